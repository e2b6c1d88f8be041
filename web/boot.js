// The page's one script. It loads the program, and shows a message if it cannot or if the program stops.
// It takes the place of go-app's app.js, whose loader covers the page and never starts on some phones.
import { dropSecondClicks } from "./page/doubles.js";
import { compileProgram, fetchFile, refetchSmallFiles } from "./page/download.js";
import { handOver, restoreHandover } from "./page/handover.js";
import { readLink } from "./page/link.js";
import { adoptShell, openTabsFromSandbox, showFailure, showProgress } from "./page/shell.js";
import { embedded, sandboxed } from "./page/site.js";
import { fillText } from "./page/text.js";
import { followTheme } from "./page/theme.js";
import { installForOffline, prepareWorkers, reload } from "./page/workers.js";

// 12 MiB, which the program soon needs. Growing in the middle of an event can take a frame.
const spareMemoryPages = 192;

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

/** Keeps data-pen set while the pointer is a pen. A pen hovers before it touches, so the styles learn of it in time. */
function followPen() {
  /** @param {boolean} on */
  const set = (on) => document.documentElement.toggleAttribute("data-pen", on);
  /** @param {PointerEvent} event */
  const note = (event) => set(event.pointerType === "pen");
  // After a drawing, Chromium reports a mouse over the pen's place. So only a mouse that moves counts.
  addEventListener("pointerover", (event) => event.pointerType !== "mouse" && note(event), true);
  addEventListener("pointermove", note, true);
  addEventListener("pointerout", (event) => event.pointerType === "pen" && !event.relatedTarget && set(false), true);
}

// A policy can also forbid WebAssembly, so this tries the empty module.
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
    go.env.GOGC = "300"; // the heap is small, and each collection holds the page up
  } catch (error) {
    console.error(error);
    // A sandbox can download only from a host that allows every origin, so a retry would not help.
    if (sandboxed) return showFailure("sandboxed");
    return showFailure("download-failed", () => refetchSmallFiles().then(reload));
  }
  const instance = await WebAssembly.instantiate(program, go.importObject);
  /** @type {WebAssembly.Memory} */ (instance.exports.mem).grow(spareMemoryPages);

  const updateReady = new Promise((resolve) => {
    // Plain http and blocked storage allow no service worker; the page then works online only.
    if (!embedded) installForOffline(() => resolve(undefined)).catch(() => {});
  });
  // The calls of app/internal/ui/browser. A test also compares readLink with the program's own reader.
  Object.assign(window, { wallgame: { fetchFile, fillText, handOver, readLink, reload, startWorker, updateReady } });

  // A panic ends the program. A trap, such as running out of memory, only throws.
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
