// Carries the last change across a reload, through sessionStorage. The browser's history can
// miss it: writes are delayed, and one that is made after a reload has begun is lost. So the page
// saves its history entry as it is left, and the next page in the tab restores it before the program starts.
(() => {
  /**
   * @typedef {object} Handover
   * @property {number} entry
   * @property {string} fragment
   * @property {string} kept the state that the history entry should have
   * @property {string} outdated the state that it has, if a write was waiting
   * @property {number} [at]
   */
  const key = "wallgame.handover";
  const clockBlurMilliseconds = 2;

  /** A framed page stores nothing. Where storage is blocked or full, only the history is used. */
  function tryInTopWindow(action) {
    try {
      if (window.self === window.top) action();
    } catch {}
  }

  /** @param {Handover} place */
  window.wallgame.handOver = (place) =>
    tryInTopWindow(() => sessionStorage.setItem(key, JSON.stringify({ ...place, at: Date.now() })));

  /** @param {Handover} place */
  function isReloadOf(place) {
    const reloaded = performance.getEntriesByType("navigation")[0]?.type === "reload";
    const leftSinceItBegan = Date.now() - place.at <= performance.now() + clockBlurMilliseconds;
    return reloaded && leftSinceItBegan && (!history.state || JSON.parse(history.state).Entry === place.entry);
  }

  tryInTopWindow(() => {
    /** @type {Handover | null} */
    const place = JSON.parse(sessionStorage.getItem(key));
    sessionStorage.removeItem(key);
    if (place && (history.state === place.outdated || isReloadOf(place))) {
      history.replaceState(place.kept, "", `#${place.fragment}`);
    }
  });
  // A page that comes back from the back-forward cache has lost nothing.
  addEventListener("pageshow", ({ persisted }) => persisted && tryInTopWindow(() => sessionStorage.removeItem(key)));
})();
