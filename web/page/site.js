// This module says where the page is running and what its files are called, and it finds the page's elements.

export const embedded = window.self !== window.top;

/** A sandboxed frame has no origin, so the browser treats even the site's own files as cross-origin. */
export const sandboxed = window.origin === "null";

/**
 * The addresses of the built files, which index.html has on this script's tag. gzip and brotli are the two copies of
 * the program. programSizes is JSON that gives its size in bytes with each kind of compression.
 */
export const files =
  /** @type {Record<"gzip" | "brotli" | "programSizes" | "worker" | "runtime" | "stylesheet", string>} */ (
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
