// The service worker stores all the files of one release of the site, so that it works offline. The constant release
// lists them, and globals.d.ts describes it.
import { canInflateBrotli } from "./brotli.js";

const serviceWorker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = serviceWorker.registration;

// Other apps, and other copies of this one, may share the origin's caches.
const cachePrefix = `wallgame ${scope} `;
const cacheName = cachePrefix + release.id;

const page = "./";
// Only one copy of the program is stored, under this name, and it answers a request for either copy.
// So the page still opens offline after the browser is updated and starts to ask for brotli.
const program = "program";
const allFiles = [page, program, ...release.unhashed, ...release.hashed];
/** @param {string} file */
const addressOf = (file) => new URL(file, scope).href;

/**
 * Returns the response in a form that can be stored. Rejects if the download failed, if the program is cut short, or if
 * the page is from another release.
 * @param {string} file
 * @param {Response} response
 * @returns {Promise<Response>}
 */
async function verify(file, response) {
  if (!response.ok) throw new Error(`${response.status} for ${file}`);
  // Reading the body frees the connection. A new Response also forgets that it was redirected, which matters because
  // browsers refuse a redirected response for a page.
  const body = await response.blob();
  if (file === program && !release.programSizes.includes(body.size)) throw new Error(`${file} is cut`);
  if (file === page && !(await body.text()).includes(release.id)) throw new Error("the host has another release");
  return new Response(body, { headers: response.headers });
}

/**
 * If a file's name holds a hash, the HTTP cache cannot have an old version of it, so the cache is tried first.
 * The cache may still hold an error, and then the file is downloaded again.
 * @param {string} file
 * @returns {Promise<Response>}
 */
function download(file) {
  /** @type {(source: string, cache: RequestCache) => Promise<Response>} */
  const from = async (source, cache) => verify(file, await fetch(addressOf(source), { cache }));
  if (file === program) {
    // The page tries the same two downloads, so the first try usually finds the page's copy in the HTTP cache.
    const preferred = canInflateBrotli() ? release.brotli : release.gzip;
    return from(preferred, "force-cache").catch(() => from(release.gzip, "reload"));
  }
  const mayUseCache = release.hashed.includes(file) && file !== release.worker;
  return mayUseCache ? from(file, "force-cache").catch(() => from(file, "reload")) : from(file, "reload");
}

/**
 * Stores all of the files or none.
 * @param {string[]} files
 */
async function store(files) {
  const responses = await Promise.all(files.map(download));
  const cache = await caches.open(cacheName);
  await Promise.all(files.map((file, i) => cache.put(addressOf(file), responses[i])));
}

/** @param {string} address */
const storedCopy = (address) => caches.match(address, { cacheName, ignoreVary: true });

// The page sends a "renew" message on each visit. This then downloads any file that the browser or another app has
// deleted. It also downloads the page and the worker again, since their headers carry the host's security policy, which
// may change.
async function renew() {
  const copies = await Promise.all(allFiles.map(addressOf).map(storedCopy));
  await store(allFiles.filter((file, i) => !copies[i] || file === page || file === release.worker));
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(cachePrefix) && name !== cacheName);
  await Promise.all(older.map((name) => caches.delete(name)));
  await serviceWorker.clients.claim();
}

/**
 * @param {FetchEvent} event
 * @returns {Promise<Response>}
 */
async function respond(event) {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  const address = origin + pathname === `${scope}index.html` ? scope : origin + pathname;
  const isProgram = [release.gzip, release.brotli].map(addressOf).includes(address);
  // The page asks for the program with the cache mode "reload" when the stored copy has failed to load. But a browser
  // whose cache is disabled asks in the same way, so the stored copy may be fine. It is replaced only by a complete
  // download, and is still used if the download fails.
  if (request.cache === "reload" && isProgram) {
    const response = await fetch(request).catch(() => {});
    if (response?.ok) {
      event.waitUntil(replaceProgram(response.clone()).catch(() => {}));
      return response;
    }
  }
  return (await storedCopy(isProgram ? addressOf(program) : address)) ?? fetch(request);
}

/** @param {Response} response */
async function replaceProgram(response) {
  const verified = await verify(program, response);
  await (await caches.open(cacheName)).put(addressOf(program), verified);
}

serviceWorker.addEventListener("install", (event) => event.waitUntil(store(allFiles)));
serviceWorker.addEventListener("activate", (event) => event.waitUntil(activate()));
serviceWorker.addEventListener("message", (event) => {
  if (event.data === "take over") serviceWorker.skipWaiting();
  if (event.data === "renew") event.waitUntil(renew().catch(() => {})); // if offline, the next visit retries
});
serviceWorker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "GET" && request.url.startsWith(scope)) event.respondWith(respond(event));
});
