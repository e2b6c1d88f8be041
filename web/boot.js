// Loads the program, and shows a message if it cannot or if it stops.
// This stands in for go-app's app.js, which assumes the site is at "/".
(() => {
  const files = document.currentScript.dataset;
  const shell = document.body.firstElementChild;

  /** @param {"download-failed" | "crashed"} message */
  function fail(message) {
    const { content } = shell.querySelector(`#${message}`);
    const words = content.querySelector(`[data-${document.documentElement.lang}]`).textContent;
    document.body.replaceChildren(shell);
    shell.querySelector("#loading").hidden = true;
    shell.querySelector("#problem").textContent = words;
    const retry = shell.querySelector("#retry");
    retry.hidden = false;
    retry.onclick = reload;
    retry.focus();
  }

  // go-app dies reading localStorage where site data is blocked.
  function ensureStorage() {
    try {
      localStorage.getItem("");
    } catch {
      const forgetful = Object.create({ getItem: () => null, setItem() {} });
      Object.defineProperty(window, "localStorage", { value: forgetful });
    }
  }

  function chooseLanguage() {
    const wishes = [localStorage.getItem("wallgame.language") ?? "", ...navigator.languages];
    const known = wishes.map((tag) => tag.split("-")[0]).find((tag) => tag === "en" || tag === "ko");
    document.documentElement.lang = known ?? "en";
  }

  // go-app panics on an address with a stray %, such as #100%.
  function escapeStrayPercent() {
    const hash = location.hash.replace(/%(?![0-9a-f]{2})/gi, "%25");
    if (hash !== location.hash) history.replaceState(null, "", hash);
  }

  /**
   * The program ships gzipped, as many hosts neither compress wasm nor know its
   * type. Some hosts undo that themselves, so the first byte decides.
   * @returns {Promise<WebAssembly.Module>}
   */
  async function compile() {
    const response = await fetch(files.program);
    if (!response.ok) throw new Error(`${response.status} for ${files.program}`);
    const [probe, body] = response.body.tee();
    const reader = probe.getReader();
    const gzipped = (await reader.read()).value[0] === 0x1f;
    reader.cancel().catch(() => {}); // a failed download is reported through body
    const wasm = gzipped ? body.pipeThrough(new DecompressionStream("gzip")) : body;
    return WebAssembly.compileStreaming(new Response(wasm, { headers: { "Content-Type": "application/wasm" } }));
  }

  /** @type {ServiceWorkerRegistration | undefined} */
  let registration;

  /** @param {() => void} announce is called when a reload would bring a newer version */
  async function goOffline(announce) {
    const { serviceWorker } = navigator;
    registration = await serviceWorker.register("sw.js");
    const offerWaiting = () => registration.waiting && registration.active && announce();
    const watch = () => registration.installing?.addEventListener("statechange", offerWaiting);
    offerWaiting();
    watch();
    registration.addEventListener("updatefound", watch);
    document.addEventListener("visibilitychange", () => registration.update().catch(() => {}));
  }

  function reload() {
    const waiting = registration?.waiting;
    if (!waiting) return location.reload();
    waiting.addEventListener("statechange", () => waiting.state !== "activating" && location.reload());
    waiting.postMessage("take over");
  }

  async function start() {
    const program = await compile();
    const go = new Go();
    const instance = await WebAssembly.instantiate(program, go.importObject);
    window.goappGetenv = () => "";
    window.wallgame = {
      reload,
      // Plain http and blocked storage allow no service worker; the page then works online only.
      updateReady: new Promise((announce) => goOffline(announce).catch(() => {})),
      startWorker() {
        const worker = new Worker(files.worker);
        worker.postMessage({ program, runtime: new URL(files.runtime, location.href).href });
        return worker;
      },
    };
    // A panic ends the program. A trap, such as running out of memory, only throws.
    const crash = () => fail("crashed");
    addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && crash());
    go.run(instance).then(crash, crash);
  }

  ensureStorage();
  chooseLanguage();
  escapeStrayPercent();
  addEventListener("popstate", escapeStrayPercent);
  start().catch((error) => {
    console.error(error);
    fail("download-failed");
  });
})();
