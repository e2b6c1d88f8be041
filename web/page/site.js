// Where this copy of the page runs, what its files are called, and how to find its elements.

export const embedded = window.self !== window.top;

/** A sandboxed frame has no origin, so the browser takes the site's own files for another site's. */
export const sandboxed = window.origin === "null";

/** The addresses of the built files, and the program's size in bytes. index.html has them on this script's tag. */
export const files =
  /** @type {Record<"program" | "worker" | "runtime" | "stylesheet" | "size" | "gzippedSize", string>} */ (
    document.currentScript?.dataset
  );

/**
 * Returns an element that index.html must have.
 * @template {Element} T
 * @param {ParentNode} parent
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
export function find(parent, selector, type) {
  const element = parent.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`the page has no ${type.name} at ${selector}`);
  return element;
}
