// Large files are stored compressed and are inflated here, because many hosts neither compress them nor know
// their type.
import { canInflateBrotli } from "../brotli.js";
import { files } from "./site.js";

/** @typedef {"gzip" | "brotli" | "none"} Compression */

const refetchMilliseconds = 5000;

/**
 * Tells a file's compression from its first byte, because its name can mislead. Some hosts make the browser inflate
 * the file, and the service worker answers with whichever copy of the program it has stored.
 * @param {number} firstByte
 * @returns {Compression}
 */
function compressionOf(firstByte) {
  if (firstByte === 0x1f) return "gzip";
  // Brotli has no signature, but its first four bits give the window size that cmd/build always uses.
  return (firstByte & 0x0f) === 0x0d ? "brotli" : "none";
}

/**
 * @param {string} address
 * @param {RequestCache} [cache]
 * @param {(received: number, compression: Compression) => void} [report] is told how many bytes have arrived
 * @returns {Promise<ReadableStream>}
 */
async function fetchInflated(address, cache, report) {
  const response = await fetch(address, { cache });
  if (!response.ok || !response.body) throw new Error(`${response.status} for ${address}`);
  const [probe, body] = response.body.tee();
  const reader = probe.getReader();
  const { value: firstChunk } = await reader.read();
  if (!firstChunk) throw new Error(`${address} is empty`);
  reader.cancel().catch(() => {}); // a failed download is reported through body

  const compression = compressionOf(firstChunk[0]);
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, next) {
      received += chunk.length;
      report?.(received, compression);
      next.enqueue(chunk);
    },
  });
  const counted = body.pipeThrough(counter);
  if (compression === "none") return counted;
  return counted.pipeThrough(new DecompressionStream(/** @type {CompressionFormat} */ (compression)));
}

/** @type {(address: string, type: string) => Promise<Blob>} */
export const fetchFile = async (address, type) =>
  new Response(await fetchInflated(address), { headers: { "Content-Type": type } }).blob();

/**
 * Downloads and compiles the program. A cache may hold an error or a cut copy, so a second try bypasses it.
 * That try takes the gzip copy, in case the trouble was that the host or the browser mishandles brotli.
 * @param {(fraction: number) => void} report is told how much has arrived
 * @returns {Promise<WebAssembly.Module>}
 */
export function compileProgram(report) {
  const sizes = JSON.parse(files.programSizes);
  /** @type {(address: string, cache: RequestCache) => Promise<WebAssembly.Module>} */
  async function compile(address, cache) {
    report(0);
    const wasm = await fetchInflated(address, cache, (received, compression) => report(received / sizes[compression]));
    return WebAssembly.compileStreaming(new Response(wasm, { headers: { "Content-Type": "application/wasm" } }));
  }
  return compile(canInflateBrotli() ? files.brotli : files.gzip, "default").catch(() => compile(files.gzip, "reload"));
}

/** Downloads Go's runtime and the styles again, since a plain reload would reuse a cached error for either. */
export function refetchSmallFiles() {
  const refetches = [files.runtime, files.stylesheet].map(async (address) => {
    const response = await fetch(address, { cache: "reload", signal: AbortSignal.timeout(refetchMilliseconds) });
    await response.blob();
  });
  return Promise.allSettled(refetches);
}
