// Carries the last change across a reload, through sessionStorage. The browser's history can
// miss it: writes are delayed, and one that is made after a reload has begun is lost. So the page
// saves its history entry as it is left, and the next page in the tab restores it before the program starts.
import { embedded } from "./site.js";

/**
 * @typedef {object} Handover
 * @property {number} entry the number of the history entry
 * @property {string} fragment
 * @property {string} kept the state that the history entry should have
 * @property {string} outdated the state that the entry still has if a write was waiting, and otherwise ""
 */
/** @typedef {Handover & {at: number}} SavedHandover the field "at" is the time when the page was left */

const key = "wallgame.handover";
const clockBlurMilliseconds = 2;

/**
 * Runs an action that uses sessionStorage, unless the page is in an iframe, where it stores nothing. If the storage is
 * blocked or full, the error is ignored and the page relies on the browser's history alone.
 * @param {() => void} action
 */
function tryInTopWindow(action) {
  try {
    if (!embedded) action();
  } catch {}
}

/** @param {SavedHandover} saved */
function isReloadOf(saved) {
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const leftSinceItBegan = Date.now() - saved.at <= performance.now() + clockBlurMilliseconds;
  if (navigation?.type !== "reload" || !leftSinceItBegan) return false;
  return !history.state || JSON.parse(history.state).Entry === saved.entry;
}

/** @param {Handover} handover */
export function handOver(handover) {
  tryInTopWindow(() => sessionStorage.setItem(key, JSON.stringify({ ...handover, at: Date.now() })));
}

export function restoreHandover() {
  tryInTopWindow(() => {
    /** @type {SavedHandover | null} */
    const saved = JSON.parse(sessionStorage.getItem(key) ?? "null");
    sessionStorage.removeItem(key);
    if (saved && (history.state === saved.outdated || isReloadOf(saved))) {
      history.replaceState(saved.kept, "", `#${saved.fragment}`);
    }
  });
  // A page that comes back from the back-forward cache has lost nothing.
  addEventListener("pageshow", ({ persisted }) => persisted && tryInTopWindow(() => sessionStorage.removeItem(key)));
}
