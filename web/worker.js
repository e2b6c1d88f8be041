// Runs the page's compiled program a second time, as the engine.
// The first message names Go's runtime, and a later one brings the program.
// Requests are strings. Null back means that the program has ended.
self.onmessage = async ({ data: runtime }) => {
  /** @type {MessageEvent | undefined} */
  let latest;
  const program = new Promise((arrived) => {
    self.onmessage = (message) => {
      if (message.data.program) arrived(message.data.program);
      else latest = message;
    };
  });
  try {
    importScripts(runtime);
    const go = new Go();
    go.env.GOGC = "20"; // by default, garbage could grow as large as the table
    const ended = go.run(await WebAssembly.instantiate(await program, go.importObject));
    if (latest) self.onmessage(latest); // the program has set its own handler by now
    await ended;
  } finally {
    postMessage(null);
  }
};
