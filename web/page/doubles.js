// Drops the second click of a double click or tap, which would otherwise land on
// whatever the first has put under the pointer. A control that is meant to be
// pressed in quick succession says so with data-repeats, as "true" or "touch".
(() => {
  const tapMilliseconds = 300;
  const tapPixels = 24;
  const controls = "button, a, summary, label, input[type=checkbox], #board, dialog";

  let first = { id: "", timeStamp: -Infinity, clientX: 0, clientY: 0 };
  let byFinger = false;
  let quickTap = false;

  /** @param {PointerEvent} event */
  function notePress(event) {
    const distance = Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY);
    byFinger = event.pointerType !== "mouse";
    // Safari does not count taps in detail.
    quickTap = event.timeStamp - first.timeStamp < tapMilliseconds && distance < tapPixels;
  }

  /** @param {MouseEvent} event */
  function guard(event) {
    const control = event.target.closest?.(controls);
    const isText =
      control?.localName === "dialog"
        ? control !== event.target
        : event.target.matches?.("input:not([type=checkbox]), select");
    if (!control || isText || event.detail === 0) return;
    const { id, dataset } = control;
    const repeats = id === first.id && (dataset.repeats === "true" || (dataset.repeats === "touch" && byFinger));
    if ((byFinger ? quickTap : event.detail % 2 === 0) && !repeats) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (event.type === "click") {
      first = { id, timeStamp: event.timeStamp, clientX: event.clientX, clientY: event.clientY };
    }
  }

  addEventListener("pointerdown", notePress, true);
  addEventListener("mousedown", guard, true);
  addEventListener("click", guard, true);
})();
