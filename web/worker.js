// Runs the page's compiled program a second time, as the engine.
// The first message brings the program; null back means that it has ended.
self.onmessage = async ({ data: { program, runtime } }) => {
  /** @type {MessageEvent | undefined} */
  let latest;
  self.onmessage = (request) => {
    latest = request;
  };
  try {
    importScripts(runtime);
    const go = new Go();
    go.env.GOGC = "20"; // by default, garbage could grow as large as the table
    const ended = go.run(await WebAssembly.instantiate(program, go.importObject));
    if (latest) self.onmessage(latest); // the program has set its own handler by now
    await ended;
  } finally {
    postMessage(null);
  }
};
