// The shell is the body of index.html. It is on screen while the program loads, and again if the program stops.
import { showPreview } from "./preview.js";
import { embedded, find, sandboxed } from "./site.js";
import { reload } from "./workers.js";

const stallMilliseconds = 8000;

/** @type {HTMLElement} The program removes the shell from the document when it starts, so it is kept here. */
let shell;
let stallTimer = 0;

/** @param {string} id */
const part = (id) => find(shell, `#${id}`, HTMLElement);

/** @param {string} id names a template that holds the message in each language */
function messageText(id) {
  const { content } = find(shell, `#${id}`, HTMLTemplateElement);
  return find(content, `[data-${document.documentElement.lang}]`, HTMLElement).textContent;
}

function showAddress() {
  showPreview(shell);
  const links = /** @type {NodeListOf<HTMLAnchorElement>} */ (shell.querySelectorAll("a.full-page"));
  for (const link of links) {
    link.href = location.origin + location.pathname + location.hash;
    link.hidden = !embedded && !sandboxed;
  }
}

/** @param {() => void} [retry] is what the retry button does; if it is left out, the button is hidden */
function offerRetry(retry) {
  part("retry").hidden = !retry;
  part("retry").onclick = retry ?? null;
}

function showStall() {
  part("stall").textContent = messageText("stalled");
  offerRetry(reload);
}

function clearStall() {
  clearTimeout(stallTimer);
  part("stall").textContent = "";
  offerRetry();
}

/** Finds the shell, and keeps its preview and links up to date with the address. The body must have been parsed. */
export function adoptShell() {
  shell = find(document, ".shell", HTMLElement);
  part("no-loader").remove();
  showAddress();
  addEventListener("hashchange", () => shell.isConnected && showAddress());
}

/** @param {number} fraction how much of the program has arrived */
export function showProgress(fraction) {
  find(shell, "#progress", HTMLProgressElement).value = fraction;
  clearStall();
  if (fraction < 1) stallTimer = setTimeout(showStall, stallMilliseconds);
}

/**
 * @param {"unsupported" | "download-failed" | "sandboxed" | "crashed"} message
 * @param {() => void} [retry]
 */
export function showFailure(message, retry) {
  document.body.replaceChildren(shell);
  showAddress();
  clearStall();
  part("loading").hidden = true;
  part("problem").textContent = messageText(message);
  offerRetry(retry);
  if (!embedded) part("retry").focus();
}

/**
 * A sandboxed frame may not be allowed to open a tab, and its links then do nothing at all.
 * So this opens the link to the full page by script, and offers the address to copy if that fails.
 * The dialog is part of the shell, so this must be called before the program replaces the shell.
 */
export function openTabsFromSandbox() {
  const { content } = find(document, "#address-dialog", HTMLTemplateElement);
  const dialog = find(content, "dialog", HTMLDialogElement);
  const field = find(dialog, "textarea", HTMLTextAreaElement);
  find(dialog, "button", HTMLButtonElement).addEventListener("click", () => dialog.close());
  dialog.addEventListener("close", () => dialog.remove());

  addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a.full-page");
    if (!(link instanceof HTMLAnchorElement)) return;
    event.preventDefault();
    // A tab that was opened from a sandboxed frame can be sandboxed too, and so would any tab that it opens. So only a
    // frame tries to open one.
    if (embedded && window.open(link.href)) return;
    field.value = link.href;
    document.body.append(dialog);
    dialog.showModal();
    field.select();
  });
}
