// This drops the second click of a double click or tap, which would otherwise land on whatever the first click has put
// under the pointer. A control that is meant to be pressed twice in quick succession sets data-repeats to "true", or to
// "touch" if that applies only to taps.

const tapMilliseconds = 300;
// When a click replaces one control with another, nobody can read the new one and mean to press it in less time than
// this.
const readingMilliseconds = 700;
const tapPixels = 24;
const controls = "button, a, summary, label, input[type=checkbox], #board, dialog";
const fields = "input:not([type=checkbox]), select";

let first = { name: "", timeStamp: -Infinity, clientX: 0, clientY: 0 };
let byFinger = false;
// This is the time in milliseconds from the first click to the latest press, or Infinity if they were far apart on
// screen.
let sinceFirst = Infinity;

/**
 * Tells controls apart. A button that keeps its id but has a new label counts as a new one.
 * @param {HTMLElement} control
 */
const nameOf = (control) => control.id + (control.localName === "button" ? control.textContent : "");

/** @param {PointerEvent} event */
function notePress(event) {
  const distance = Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY);
  byFinger = event.pointerType === "touch";
  sinceFirst = distance < tapPixels ? event.timeStamp - first.timeStamp : Infinity;
}

/** @param {MouseEvent} event */
function dropIfSecond(event) {
  const { target } = event;
  if (!(target instanceof Element) || event.detail === 0) return; // a click made by a key has a detail of 0
  const control = /** @type {HTMLElement | null} */ (target.closest(controls));
  // A double click in a field or on a dialog's text selects a word, so it is let through. A click whose target is the
  // dialog itself is on the backdrop, and counts as a click on a control.
  const isText = control?.localName === "dialog" ? control !== target : target.matches(fields);
  if (!control || isText) return;
  const name = nameOf(control);
  const repeats = control.dataset.repeats === "true" || (control.dataset.repeats === "touch" && byFinger);
  // Safari does not count taps in event.detail, so a double tap is recognised by its time and distance.
  const isDouble = byFinger ? sinceFirst < tapMilliseconds : event.detail % 2 === 0;
  const isUnmeant = name === first.name ? isDouble && !repeats : isDouble || sinceFirst < readingMilliseconds;
  if (isUnmeant) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else if (event.type === "click") {
    first = { name, timeStamp: event.timeStamp, clientX: event.clientX, clientY: event.clientY };
  }
}

/**
 * Ignores the repeats of a held Enter key, which would press whichever button gets the focus next.
 * @param {KeyboardEvent} event
 */
function dropIfHeld(event) {
  const control = event.target instanceof Element ? event.target.closest("button, a, summary") : null;
  if (event.repeat && event.key === "Enter" && control && !control.matches("[data-repeats=true]")) {
    event.preventDefault();
  }
}

export function dropSecondClicks() {
  addEventListener("keydown", dropIfHeld, true);
  addEventListener("pointerdown", notePress, true);
  addEventListener("mousedown", dropIfSecond, true);
  addEventListener("click", dropIfSecond, true);
}
