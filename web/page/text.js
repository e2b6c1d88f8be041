// After each drawing, fillText gives each element the text in its data-text attribute. go-app does not write the text
// itself, because a browser that translates the page replaces the text nodes with its own <font> elements, and go-app
// would go on updating the old nodes that are no longer shown.

/** @type {Map<Element, string>} The text that each element was last given. */
const filled = new Map();

export function fillText() {
  for (const element of filled.keys()) {
    if (element.isConnected && element.hasAttribute("data-text")) continue;
    filled.delete(element);
    // The element no longer has a text. go-app may have reused it to hold other elements, so only the text is removed.
    for (const node of [...element.childNodes]) {
      if (node.nodeType === Node.TEXT_NODE || node.nodeName.toLowerCase() === "font") node.remove();
    }
  }
  for (const element of document.querySelectorAll("[data-text]")) {
    const text = element.getAttribute("data-text") ?? "";
    if (filled.get(element) === text) continue;
    element.textContent = text;
    filled.set(element, text);
  }
}
