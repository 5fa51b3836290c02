// It is built as a script of its own, so it imports nothing of the page's.
import { clientsClaim } from "workbox-core";
import { PrecacheFallbackPlugin, precache } from "workbox-precaching";
import { NavigationRoute, registerRoute } from "workbox-routing";
import { NetworkOnly } from "workbox-strategies";

/** scripts/offline-plugin.ts puts this in front, so that each build is a new worker. */
declare const BUILD: { readonly id: string; readonly paths: readonly string[] };

// TypeScript's library for workers cannot be loaded beside the DOM's.
interface WorkerEvent {
  readonly data?: unknown;
  readonly notification?: Notification;
  waitUntil(work: Promise<unknown>): void;
}
interface Tab {
  readonly url: string;
  focus(): Promise<unknown>;
}
declare const self: {
  readonly clients: {
    matchAll(options: { includeUncontrolled: boolean }): Promise<readonly Tab[]>;
    openWindow(url: string): Promise<unknown>;
  };
  skipWaiting(): Promise<void>;
  addEventListener(
    type: "activate" | "message" | "notificationclick",
    listener: (event: WorkerEvent) => void,
  ): void;
};

const PAGE = "/";
const PATIENCE_SECONDS = 8;
/** The first release kept its files in caches of its own. */
const OLD_CACHE_PREFIX = "houserules:";

// Workbox deletes an earlier release's files when this worker takes over, and it does not take over
// while a tab may still need them.
precache([
  { url: PAGE, revision: BUILD.id },
  ...BUILD.paths.map((url) => ({ url, revision: null })),
]);
clientsClaim();

/** A proxy answers for a server that is down with an error page of its own. */
async function refuseServerErrors({
  response,
}: {
  readonly response: Response;
}): Promise<Response> {
  if (response.status >= 500) throw new Error(`The server answered ${response.status}.`);
  return response;
}

// The page itself comes from the server whenever it can, so a new release shows at once.
const page = new NetworkOnly({
  networkTimeoutSeconds: PATIENCE_SECONDS,
  plugins: [
    { fetchDidSucceed: refuseServerErrors },
    new PrecacheFallbackPlugin({ fallbackURL: PAGE }),
  ],
});
registerRoute(new NavigationRoute(page, { denylist: [/^\/api\//, /^[^?]*\.\w+(\?|$)/] }));

// A file's name holds its hash, so any release's copy will do: a tab may be newer than this worker.
registerRoute(
  ({ sameOrigin, url }) => sameOrigin && url.pathname.startsWith("/assets/"),
  async ({ request, url }) =>
    (await caches.match(url.pathname, { ignoreVary: true })) ?? fetch(request),
);

async function deleteOldCaches(): Promise<void> {
  const old = (await caches.keys()).filter((name) => name.startsWith(OLD_CACHE_PREFIX));
  await Promise.all(old.map((name) => caches.delete(name)));
}

/** A tab that is only ever reloaded would keep the old worker for good. It sends its script's path. */
async function takeOverIfAlone(script: unknown): Promise<void> {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  if (tabs.length === 1 && BUILD.paths.some((path) => path === script)) await self.skipWaiting();
}

/** A notification of a player's turn carries its room's path. */
async function openRoom({ notification }: WorkerEvent): Promise<void> {
  notification?.close();
  const path = String(notification?.data);
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  await (tabs.find(({ url }) => url.endsWith(path))?.focus() ?? self.clients.openWindow(path));
}

self.addEventListener("notificationclick", (event) => event.waitUntil(openRoom(event)));
self.addEventListener("activate", (event) => event.waitUntil(deleteOldCaches()));
self.addEventListener("message", (event) => event.waitUntil(takeOverIfAlone(event.data)));
