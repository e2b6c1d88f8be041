// This module starts the page's workers: those that solve boards (../worker.js), and the service worker (../sw.js).
import { embedded, files, sandboxed } from "./site.js";

/**
 * Returns the address of a blob that runs the script. A sandboxed frame can start a worker only from a blob.
 * @param {string} script
 */
function throughBlob(script) {
  const source = `importScripts(${JSON.stringify(new URL(script, location.href))})`;
  return URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
}

/**
 * Returns the function that gives the page a worker. The first worker starts
 * now, so that it is ready by the time the page asks for it.
 * @param {Promise<WebAssembly.Module>} compiled
 * @returns {() => Worker}
 */
export function prepareWorkers(compiled) {
  let address = files.worker;
  /** @type {Worker | undefined} */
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

/** @param {() => void} onUpdateReady is called when a reload would bring a newer version */
export async function installForOffline(onUpdateReady) {
  // Wait until the page is idle, as storing the release would slow the first drawing.
  await new Promise((idle) =>
    "requestIdleCallback" in window ? requestIdleCallback(idle, { timeout: 2000 }) : setTimeout(idle),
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
export async function reload() {
  if (embedded || sandboxed) return location.reload();
  const registration = await navigator.serviceWorker?.getRegistration().catch(() => undefined);
  const ours = registration?.scope === new URL(".", location.href).href;
  const waiting = ours && registration.waiting;
  if (!waiting) return location.reload();
  waiting.addEventListener("statechange", () => waiting.state !== "activating" && location.reload());
  waiting.postMessage("take over");
}
