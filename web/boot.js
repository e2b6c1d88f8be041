// This is the page's main script. It loads the program, and shows a message if the program fails to load or stops. It
// replaces go-app's app.js, whose loader covers the page and never starts on some phones.
import { dropSecondClicks } from "./page/doubles.js";
import { compileProgram, fetchFile, refetchSmallFiles } from "./page/download.js";
import { handOver, restoreHandover } from "./page/handover.js";
import { readLink } from "./page/link.js";
import { adoptShell, openTabsFromSandbox, showFailure, showProgress } from "./page/shell.js";
import { embedded, sandboxed } from "./page/site.js";
import { fillText } from "./page/text.js";
import { followTheme } from "./page/theme.js";
import { installForOffline, prepareWorkers, reload } from "./page/workers.js";

// The program soon needs 12 MiB more memory, which is this many WebAssembly pages of 64 KiB. The memory is grown at the
// start, because growing it in the middle of an event can delay a frame.
const spareMemoryPages = 192;

/**
 * Where site data is blocked, even reading the property localStorage throws, and Go cannot recover from that.
 * It can recover from a call that throws, so the property is replaced by an object whose methods throw.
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

/**
 * Keeps data-pen set while the pointer is a pen, so that the styles can stop its strokes from scrolling the page.
 * That must be known before a stroke begins, and it is, because a pen hovers before it touches the screen.
 */
function followPen() {
  /** @param {boolean} on */
  const set = (on) => document.documentElement.toggleAttribute("data-pen", on);
  /** @param {PointerEvent} event */
  const note = (event) => set(event.pointerType === "pen");
  // When the page changes under a pen, Chromium sends a pointerover from a mouse. So a mouse counts only if it moves.
  addEventListener("pointerover", (event) => event.pointerType !== "mouse" && note(event), true);
  addEventListener("pointermove", note, true);
  addEventListener("pointerout", (event) => event.pointerType === "pen" && !event.relatedTarget && set(false), true);
}

// A security policy can forbid WebAssembly in a browser that has it, so this tries to compile an empty module.
function isSupported() {
  try {
    new WebAssembly.Module(Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0));
    return "compileStreaming" in WebAssembly && Boolean(DecompressionStream);
  } catch {
    return false;
  }
}

/** @type {(event: string) => Promise<Event>} */
const next = (event) => new Promise((done) => document.addEventListener(event, done, { once: true }));

const showCrash = () => showFailure("crashed", reload);

async function start() {
  const runtimeLoaded = next("DOMContentLoaded"); // Go's runtime is a deferred script
  await next("readystatechange"); // the body has been parsed
  adoptShell();
  if (sandboxed) openTabsFromSandbox();
  if (!isSupported()) return showFailure("unsupported");

  const compiled = compileProgram(showProgress);
  const startWorker = prepareWorkers(compiled);
  let program, go;
  try {
    [program] = await Promise.all([compiled, runtimeLoaded]);
    go = new Go();
    go.env.GOGC = "300"; // collect less often, as the heap is small and each collection pauses the page
  } catch (error) {
    console.error(error);
    // A sandboxed frame can download only from a host that allows every origin, so trying again would not help.
    if (sandboxed) return showFailure("sandboxed");
    return showFailure("download-failed", () => refetchSmallFiles().then(reload));
  }
  const instance = await WebAssembly.instantiate(program, go.importObject);
  /** @type {WebAssembly.Memory} */ (instance.exports.mem).grow(spareMemoryPages);

  const updateReady = new Promise((resolve) => {
    // Plain http and blocked storage allow no service worker; the page then works online only.
    if (!embedded) installForOffline(() => resolve(undefined)).catch(() => {});
  });
  // Package app/internal/ui/browser calls these functions. readLink is here for a test, which compares it with the
  // program's own reader.
  Object.assign(window, { wallgame: { fetchFile, fillText, handOver, readLink, reload, startWorker, updateReady } });

  // A panic ends the program, so go.run returns. But a WebAssembly trap, such as running out of memory, only throws an
  // error, so that case needs a listener.
  addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && showCrash());
  await go.run(instance);
  showCrash();
}

// This script runs in the head, so all that follows is in place before the first paint.
document.documentElement.toggleAttribute("data-embedded", embedded);
document.documentElement.toggleAttribute("data-bare-address", !location.hash);
chooseLanguage(ensureStorage() ? localStorage.getItem("wallgame.language") : null);
followTheme();
restoreHandover();
dropSecondClicks();
followPen();

start().catch((error) => {
  console.error(error);
  showCrash();
});
