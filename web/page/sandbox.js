// A sandboxed frame may not be allowed to open a tab, and its links then do nothing at all.
// So this opens the link to the full page itself, and offers the address to copy if that fails.
(() => {
  if (window.origin !== "null") return;

  /** @type {HTMLDialogElement} It is taken from the loading screen before the program replaces that. */
  let dialog;
  function prepareDialog() {
    dialog = document.getElementById("address-dialog").content.firstElementChild;
    dialog.querySelector("button").addEventListener("click", () => dialog.close());
    dialog.addEventListener("close", () => dialog.remove());
  }

  /** @param {MouseEvent} event */
  function openFullPage(event) {
    const link = event.target.closest?.("a.full-page");
    if (!link) return;
    event.preventDefault();
    // A tab can inherit the sandbox. From there, another tab would fare no better.
    const tab = window.self !== window.top && window.open(link.href);
    if (tab) return;
    const field = dialog.querySelector("textarea");
    field.value = link.href;
    document.body.append(dialog);
    dialog.showModal();
    field.select();
  }

  document.addEventListener("readystatechange", prepareDialog, { once: true });
  addEventListener("click", openFullPage);
})();
