// Serves one whole release from the cache. The build puts FILES, each path with its SHA-256, above,
// and MEMORY, the name under which the page keeps the imported game, and LANGUAGES, the folder of the packs.
//
// Files are stored under path and checksum, so releases share what is unchanged and never overwrite
// each other. A release whose files cannot all be stored does not install.
const ROOT = new URL("./", location).href;
// Every project on a Pages domain shares the list of caches. Ours is the one named after our path.
const CACHE = `tumblewell-1:${new URL(ROOT).pathname}`;
const PAGE = "index.html";
const NAMED_BY_CONTENT = /^(game|languages|live|page|runtime)-[0-9a-f]{12}\b/;

const keyOf = (path) => (NAMED_BY_CONTENT.test(path) ? ROOT + path : `${ROOT}${path}?sha256=${FILES[path]}`);

function pathOf(url) {
  const { origin, pathname } = new URL(url);
  const address = origin + pathname;
  return address.startsWith(ROOT) ? address.slice(ROOT.length) || PAGE : "";
}

const openPages = async () =>
  (await clients.matchAll({ includeUncontrolled: true })).filter((client) => pathOf(client.url) === PAGE);

/** Stores `response` and returns true, provided that it is this release's `path`. */
async function keep(path, response) {
  if (!response.ok) return false;
  const body = await response.arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  if (Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") !== FILES[path]) return false;
  const headers = { "Content-Type": response.headers.get("Content-Type") };
  const stored = path.endsWith(".wasm.gzip") ? await unpackedRuntime(body) : new Response(body, { headers });
  await (await caches.open(CACHE)).put(keyOf(path), stored);
  return true;
}

async function unpackedRuntime(packed) {
  const stream = new Response(packed).body.pipeThrough(new DecompressionStream("gzip"));
  const headers = { "Content-Type": "application/wasm", "X-Unpacked": "1" };
  return new Response(await new Response(stream).arrayBuffer(), { headers });
}

async function store(path) {
  if (await caches.match(keyOf(path), { cacheName: CACHE })) return;
  // The page has usually just loaded the file, and the browser still has it under the address it used.
  const url = path === PAGE ? ((await openPages())[0]?.url ?? ROOT) : ROOT + path;
  for (const cache of ["force-cache", "reload"]) {
    if (await keep(path, await fetch(url, { cache }))) return;
  }
  throw new Error(`${path} is missing or belongs to another release`);
}

async function removeOldFiles() {
  // Another tab may still be loading the old release, and a newer one may be on its way.
  if ((await openPages()).length > 1 || registration.installing || registration.waiting) return;
  const wanted = new Set([...Object.keys(FILES).map(keyOf), ROOT + MEMORY]);
  const cache = await caches.open(CACHE);
  const old = (await cache.keys()).filter(({ url }) => !wanted.has(url) && !url.startsWith(ROOT + LANGUAGES));
  await Promise.all(old.map((request) => cache.delete(request)));
}

/** That of a later release, which has been stored since ours was lost. */
async function newestStoredPage() {
  const cache = await caches.open(CACHE);
  const pages = await cache.matchAll(ROOT + PAGE, { ignoreSearch: true });
  return pages.at(-1);
}

/** The page keeps the languages that the player uses. An update must not take them away. */
async function storeLanguages() {
  const cache = await caches.open(CACHE);
  const names = (await cache.keys()).map(({ url }) => pathOf(url).match(/^languages-\w+(\/.+)/)?.[1]);
  for (const name of new Set(names.filter(Boolean))) {
    const url = ROOT + LANGUAGES + name;
    if (await cache.match(url)) continue;
    const response = await fetch(url);
    if (response.ok) await cache.put(url, response);
    else if (response.status !== 404) throw new Error(`${url}: HTTP ${response.status}`);
  }
}

/** The page goes last, so a stored page means a whole release. */
async function storeRelease() {
  await Promise.all(Object.keys(FILES).map((path) => path === PAGE || store(path)));
  await storeLanguages();
  await store(PAGE);
}

async function answer(event, path) {
  const stored = await caches.match(keyOf(path), { cacheName: CACHE }).catch(() => undefined);
  if (stored) return stored;
  // The browser or another project has emptied our cache. Fill it again as the page loads.
  const response = await fetch(event.request).catch(async (error) => {
    const other = path === PAGE && (await newestStoredPage());
    if (other) return other;
    throw error;
  });
  if (Object.hasOwn(FILES, path)) event.waitUntil(keep(path, response.clone()).catch(() => {}));
  return response;
}

addEventListener("install", (event) => event.waitUntil(storeRelease()));

addEventListener("activate", (event) => event.waitUntil(Promise.all([clients.claim(), removeOldFiles()])));

addEventListener("message", (event) => {
  if (event.data === "activate") skipWaiting();
  if (event.data === "refill") event.waitUntil(storeRelease().catch(() => {}));
});

addEventListener("fetch", (event) => {
  const path = pathOf(event.request.url);
  if (event.request.method === "GET" && (Object.hasOwn(FILES, path) || NAMED_BY_CONTENT.test(path))) {
    event.respondWith(answer(event, path));
  }
});
