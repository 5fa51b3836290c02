// It is built as a script of its own, so it imports nothing.

/** scripts/offline-plugin.ts puts this in front, so that each build is a new worker. */
declare const BUILD: { readonly id: string; readonly paths: readonly string[] };

// TypeScript's library for workers cannot be loaded beside the DOM's.
interface LastingEvent {
  waitUntil(work: Promise<unknown>): void;
}
interface FetchEvent {
  readonly request: Request;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  readonly clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: "install" | "activate", listener: (event: LastingEvent) => void): void;
  addEventListener(type: "fetch", listener: (event: FetchEvent) => void): void;
};

const CACHE_PREFIX = "houserules:";
const CACHE = CACHE_PREFIX + BUILD.id;
const PAGE = "/";
const ADDRESSES = new Set(BUILD.paths.map((path) => location.origin + path));

async function install(): Promise<void> {
  await (await caches.open(CACHE)).addAll([PAGE, ...BUILD.paths]);
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  const older = (await caches.keys()).filter(
    (key) => key.startsWith(CACHE_PREFIX) && key !== CACHE,
  );
  await Promise.all(older.map((key) => caches.delete(key)));
  await self.clients.claim();
}

async function keptOrFetched(request: Request, address = request.url): Promise<Response> {
  return (await caches.match(address, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  // The page itself comes from the server whenever it can, so a new release shows at once.
  if (request.mode === "navigate") {
    event.respondWith(fetch(request).catch(() => keptOrFetched(request, PAGE)));
  } else if (ADDRESSES.has(request.url.split("#")[0])) event.respondWith(keptOrFetched(request));
});

export {};
