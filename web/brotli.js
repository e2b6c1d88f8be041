// The page and the service worker both use this, so that they download the same copy of the program.

/** Reports whether this browser's scripts can inflate brotli, which makes a smaller download than gzip. */
export function canInflateBrotli() {
  try {
    new DecompressionStream(/** @type {CompressionFormat} */ ("brotli"));
    return true;
  } catch {
    return false;
  }
}
