// This worker runs a second copy of the page's program, which solves boards. The page's first message is the address of
// Go's runtime, and a later one brings the compiled program. Other messages are requests, and the latest is kept until
// the program has started. The worker posts null if the program ends.
self.onmessage = async ({ data: runtime }) => {
  /** @type {MessageEvent | undefined} */
  let lastRequest;
  /** @type {Promise<WebAssembly.Module>} */
  const program = new Promise((resolve) => {
    self.onmessage = (message) => {
      if (message.data.program) resolve(message.data.program);
      else lastRequest = message;
    };
  });
  try {
    importScripts(runtime);
    const go = new Go();
    go.env.GOGC = "20"; // by default, garbage could grow as large as the solver's table itself
    const ended = go.run(await WebAssembly.instantiate(await program, go.importObject));
    if (lastRequest) self.onmessage?.(lastRequest); // the program has set its own handler by now
    await ended;
  } finally {
    postMessage(null);
  }
};
