// Large files are stored gzipped and are inflated here, because many hosts neither compress them nor know their type.
import { files } from "./site.js";

const gzipFirstByte = 0x1f;
const refetchMilliseconds = 5000;

/**
 * Downloads a gzipped file and inflates it. Some hosts send a header that makes the browser inflate it first,
 * so the first byte is checked to see whether that has already happened.
 * @param {string} address
 * @param {RequestCache} [cache]
 * @param {(received: number, gzipped: boolean) => void} [report] is told how many bytes have arrived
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

  const gzipped = firstChunk[0] === gzipFirstByte;
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, next) {
      received += chunk.length;
      report?.(received, gzipped);
      next.enqueue(chunk);
    },
  });
  const counted = body.pipeThrough(counter);
  return gzipped ? counted.pipeThrough(new DecompressionStream("gzip")) : counted;
}

/** @type {(address: string, type: string) => Promise<Blob>} */
export const fetchFile = async (address, type) =>
  new Response(await fetchInflated(address), { headers: { "Content-Type": type } }).blob();

/**
 * Downloads and compiles the program. A cache may hold an error or a cut copy, so a second try bypasses it.
 * @param {(fraction: number) => void} report is told how much has arrived
 * @returns {Promise<WebAssembly.Module>}
 */
export function compileProgram(report) {
  /** @param {RequestCache} cache */
  async function compile(cache) {
    report(0);
    const wasm = await fetchInflated(files.program, cache, (received, gzipped) =>
      report(received / Number(gzipped ? files.gzippedSize : files.size)),
    );
    return WebAssembly.compileStreaming(new Response(wasm, { headers: { "Content-Type": "application/wasm" } }));
  }
  return compile("default").catch(() => compile("reload"));
}

/** Downloads Go's runtime and the styles again. If the cache holds an error for either, a reload alone reuses it. */
export function refetchSmallFiles() {
  const refetches = [files.runtime, files.stylesheet].map(async (address) => {
    const response = await fetch(address, { cache: "reload", signal: AbortSignal.timeout(refetchMilliseconds) });
    await response.blob();
  });
  return Promise.allSettled(refetches);
}
