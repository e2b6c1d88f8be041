// The history alone can miss the last change. A write may be waiting as the page
// is left, and one that is made after a reload has begun goes nowhere. So a page
// hands its place to the next in its tab, which takes it before anything else can happen.
(() => {
  /**
   * @typedef {object} Handover
   * @property {number} entry
   * @property {string} fragment
   * @property {string} kept what the entry should keep
   * @property {string} outdated what it does keep, if a write was waiting
   * @property {number} [at]
   */
  const key = "wallgame.handover";
  const clockBlurMilliseconds = 2;

  /** Storage may be blocked or full. The history then has to do. */
  function attempt(action) {
    try {
      if (window.self === window.top) action();
    } catch {}
  }

  /** @param {Handover} place */
  window.wallgame.handOver = (place) =>
    attempt(() => sessionStorage.setItem(key, JSON.stringify({ ...place, at: Date.now() })));

  /** @param {Handover} place */
  function isReloadOf(place) {
    const reloaded = performance.getEntriesByType("navigation")[0]?.type === "reload";
    const leftSinceItBegan = Date.now() - place.at <= performance.now() + clockBlurMilliseconds;
    return reloaded && leftSinceItBegan && (!history.state || JSON.parse(history.state).Entry === place.entry);
  }

  attempt(() => {
    /** @type {Handover | null} */
    const place = JSON.parse(sessionStorage.getItem(key));
    sessionStorage.removeItem(key);
    if (place && (history.state === place.outdated || isReloadOf(place))) {
      history.replaceState(place.kept, "", `#${place.fragment}`);
    }
  });
  // A page that comes back from the browser's memory still has its place.
  addEventListener("pageshow", ({ persisted }) => persisted && attempt(() => sessionStorage.removeItem(key)));
})();
