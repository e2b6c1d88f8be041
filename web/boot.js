// Loads the program, and shows a message if it cannot or if it stops.
// This stands in for go-app's app.js, which assumes the site is at "/".
(() => {
  const files = document.currentScript.dataset;
  const embedded = window.self !== window.top;
  // A sandboxed frame has no origin, so the browser takes the site's own files for another site's.
  const sandboxed = window.origin === "null";
  const stallMilliseconds = 8000;
  // 12 MiB, which the program soon needs. Growing in the middle of an event can take a frame.
  const spareMemoryPages = 192;

  /** @type {Element} The loading screen, which the program replaces. */
  let shell;
  const shellElement = (id) => shell.querySelector(`#${id}`);
  const messageText = (id) =>
    shellElement(id).content.querySelector(`[data-${document.documentElement.lang}]`).textContent;
  const once = (target, event) => new Promise((done) => target.addEventListener(event, done, { once: true }));

  /**
   * Where site data is blocked, merely naming localStorage throws. Go can recover
   * from a call that throws but not from a property, so a stand-in throws on use.
   * @returns {boolean} whether the storage is the real one
   */
  function ensureStorage() {
    try {
      localStorage.getItem("");
      return true;
    } catch (error) {
      const refuse = () => {
        throw error;
      };
      const value = { getItem: refuse, setItem: refuse, removeItem: refuse, key: refuse, length: 0 };
      Object.defineProperty(window, "localStorage", { value });
      return false;
    }
  }

  /** @param {string | null} saved */
  function chooseLanguage(saved) {
    const preferred = [saved ?? "", ...navigator.languages];
    const known = preferred.map((tag) => tag.split("-")[0]).find((tag) => tag === "en" || tag === "ko");
    document.documentElement.lang = known ?? "en";
  }

  /** Makes the loading screen agree with the address. */
  function showAddress() {
    window.wallgame.showPreview(shell);
    for (const link of shell.querySelectorAll(".full-page")) {
      link.href = location.origin + location.pathname + location.hash;
      link.hidden = !embedded && !sandboxed;
    }
  }

  /**
   * @param {"unsupported" | "download-failed" | "sandboxed" | "crashed"} message
   * @param {() => void} [retry]
   */
  function fail(message, retry) {
    document.body.replaceChildren(shell);
    showAddress();
    showStall(false);
    shellElement("loading").hidden = true;
    shellElement("problem").textContent = messageText(message);
    shellElement("retry").hidden = !retry;
    shellElement("retry").onclick = retry;
    if (!embedded) shellElement("retry").focus();
  }

  function showStall(stalled) {
    shellElement("stall").textContent = stalled ? messageText("stalled") : "";
    shellElement("retry").hidden = !stalled;
    shellElement("retry").onclick = reload;
  }

  // A policy can also forbid WebAssembly, so this tries the empty module.
  function isSupported() {
    try {
      new WebAssembly.Module(Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0));
      return Boolean(WebAssembly.compileStreaming && DecompressionStream);
    } catch {
      return false;
    }
  }

  /**
   * Large files ship gzipped, as many hosts neither compress them nor know their
   * type. Some hosts make the browser inflate them, so the first byte tells whether that is still to do.
   * @param {string} address
   * @param {RequestCache} [cache]
   * @param {(received: number, gzipped: boolean) => void} [report] is told how many bytes have arrived
   * @returns {Promise<ReadableStream>}
   */
  async function fetchInflated(address, cache, report) {
    const response = await fetch(address, { cache });
    if (!response.ok) throw new Error(`${response.status} for ${address}`);
    const [probe, body] = response.body.tee();
    const reader = probe.getReader();
    const gzipped = (await reader.read()).value[0] === 0x1f;
    reader.cancel().catch(() => {}); // a failed download is reported through body
    let received = 0;
    const transform = (chunk, next) => {
      received += chunk.length;
      report?.(received, gzipped);
      next.enqueue(chunk);
    };
    const counted = body.pipeThrough(new TransformStream({ transform }));
    return gzipped ? counted.pipeThrough(new DecompressionStream("gzip")) : counted;
  }

  /**
   * @param {RequestCache} cache
   * @param {(fraction: number) => void} report is told how much has arrived
   * @returns {Promise<WebAssembly.Module>}
   */
  async function download(cache, report) {
    report(0);
    const count = (received, gzipped) => report(received / (gzipped ? files.gzippedSize : files.size));
    const wasm = await fetchInflated(files.program, cache, count);
    return WebAssembly.compileStreaming(new Response(wasm, { headers: { "Content-Type": "application/wasm" } }));
  }

  /** @type {(address: string, type: string) => Promise<Blob>} */
  const fetchFile = async (address, type) =>
    new Response(await fetchInflated(address), { headers: { "Content-Type": type } }).blob();

  /** Downloads the program, showing progress. A cache may hold an error or a cut copy, so a second try bypasses it. */
  function compile() {
    let stall;
    const report = (fraction) => {
      shellElement("progress").value = fraction;
      showStall(false);
      clearTimeout(stall);
      if (fraction < 1) stall = setTimeout(showStall, stallMilliseconds, true);
    };
    return download("default", report)
      .catch(() => download("reload", report))
      .finally(() => clearTimeout(stall));
  }

  // A reload alone would take these from the cache again, even as errors.
  async function retryDownload() {
    const refetch = async (url) => (await fetch(url, { cache: "reload", signal: AbortSignal.timeout(5000) })).blob();
    await Promise.allSettled([files.runtime, files.stylesheet].map(refetch));
    reload();
  }

  /** @param {() => void} onUpdateReady is called when a reload would bring a newer version */
  async function installForOffline(onUpdateReady) {
    // Wait until the page is idle, as storing the release would slow the first drawing.
    await new Promise((idle) =>
      window.requestIdleCallback ? requestIdleCallback(idle, { timeout: 2000 }) : setTimeout(idle),
    );
    const registration = await navigator.serviceWorker.register("sw.js");
    const reportWaitingRelease = () => registration.waiting && registration.active && onUpdateReady();
    const watch = () => registration.installing?.addEventListener("statechange", reportWaitingRelease);
    reportWaitingRelease();
    watch();
    registration.addEventListener("updatefound", watch);
    registration.active?.postMessage("renew");
    document.addEventListener("visibilitychange", () => registration.update().catch(() => {}));
  }

  /** Loads the page again, in the newest version that has been stored. */
  async function reload() {
    if (embedded || sandboxed) return location.reload();
    const registration = await navigator.serviceWorker?.getRegistration().catch(() => {});
    const ours = registration?.scope === new URL(".", location.href).href;
    const waiting = ours && registration.waiting;
    if (!waiting) return location.reload();
    waiting.addEventListener("statechange", () => waiting.state !== "activating" && location.reload());
    waiting.postMessage("take over");
  }

  /**
   * Returns the address of a blob that runs the script. A sandbox can start a worker from nothing else.
   * @param {string} script
   */
  function throughBlob(script) {
    const source = `importScripts(${JSON.stringify(new URL(script, location.href))})`;
    return URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  }

  /**
   * Returns the function that gives the page a worker. The first one starts
   * now, so that it is ready by the time the page is.
   * @param {Promise<WebAssembly.Module>} compiled
   */
  function prepareWorkers(compiled) {
    let address = files.worker;
    let spareWorker;
    function startWorker() {
      const worker = new Worker(sandboxed ? throughBlob(address) : address);
      worker.postMessage(new URL(files.runtime, location.href).href);
      const discard = () => {
        if (spareWorker === worker) spareWorker = undefined;
        address = `${files.worker}?${Date.now()}`; // the cache may hold an error under the plain address
      };
      worker.addEventListener("error", discard);
      worker.addEventListener("message", ({ data }) => data === null && discard());
      compiled.then(
        (program) => worker.postMessage({ program }),
        () => worker.terminate(),
      );
      return worker;
    }
    spareWorker = startWorker();
    return () => {
      const worker = spareWorker ?? startWorker();
      spareWorker = undefined;
      return worker;
    };
  }

  async function start() {
    const scriptsRan = once(document, "DOMContentLoaded");
    await once(document, "readystatechange");
    shell = document.body.firstElementChild;
    shellElement("no-loader").remove();
    showAddress();
    addEventListener("hashchange", () => shell.isConnected && showAddress());
    if (!isSupported()) return fail("unsupported");

    const compiled = compile();
    const startWorker = prepareWorkers(compiled);
    let program, go;
    try {
      [program] = await Promise.all([compiled, scriptsRan]);
      go = new Go();
      go.env.GOGC = "300"; // the heap is small, and each collection holds the page up
    } catch (error) {
      console.error(error);
      // A sandbox can download only from a host that allows every origin, so a retry would not help.
      return sandboxed ? fail("sandboxed") : fail("download-failed", retryDownload);
    }
    const instance = await WebAssembly.instantiate(program, go.importObject);
    instance.exports.mem.grow(spareMemoryPages);
    Object.assign(window.wallgame, {
      startWorker,
      // Plain http and blocked storage allow no service worker; the page then works online only.
      updateReady: new Promise((onUpdateReady) => embedded || installForOffline(onUpdateReady).catch(() => {})),
    });
    // A panic ends the program. A trap, such as running out of memory, only throws.
    addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && fail("crashed", reload));
    await go.run(instance);
    fail("crashed", reload);
  }

  // This script runs in the head, so these attributes are set before the first paint.
  document.documentElement.toggleAttribute("data-embedded", embedded);
  document.documentElement.toggleAttribute("data-bare-address", !location.hash);
  chooseLanguage(ensureStorage() ? localStorage.getItem("wallgame.language") : null);

  window.wallgame = { reload, fetchFile };
  start().catch((error) => {
    console.error(error);
    fail("crashed", reload);
  });
})();
