// Keeps one whole release for use offline. The build puts above this:
// const release = { id: string, files: string[], hashed: string[] };
const { scope } = self.registration;

// Other apps, and other copies of this one, may share the origin's caches.
const cachePrefix = `wallgame ${scope} `;
const cacheName = cachePrefix + release.id;

/**
 * @param {string} file
 * @returns {Promise<[string, Response]>}
 */
async function download(file) {
  // A name with a hash can hold only the right bytes; any other may be stale in the HTTP cache.
  const url = new URL(file, scope).href;
  let response = await fetch(url, { cache: release.hashed.includes(file) ? "force-cache" : "reload" });
  if (!response.ok) response = await fetch(url, { cache: "reload" });
  if (!response.ok) throw new Error(`${response.status} for ${url}`);
  // Reading the body frees the connection, and drops a redirect, which a navigation may not be given.
  return [url, new Response(await response.blob(), { headers: response.headers })];
}

async function install() {
  const [page, ...rest] = await Promise.all(["./", ...release.files, ...release.hashed].map(download));
  if (!(await page[1].clone().text()).includes(release.id)) throw new Error("the host is between two releases");
  const cache = await caches.open(cacheName);
  await Promise.all([page, ...rest].map(([url, response]) => cache.put(url, response)));
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(cachePrefix) && name !== cacheName);
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function respond(request) {
  const { origin, pathname } = new URL(request.url);
  const url = origin + pathname === `${scope}index.html` ? scope : origin + pathname;
  return (await caches.match(url, { cacheName, ignoreVary: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", () => self.skipWaiting());
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "GET" && request.url.startsWith(scope)) event.respondWith(respond(request));
});
