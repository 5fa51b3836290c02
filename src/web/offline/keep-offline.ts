import { FILE_LIST_PATH, SERVICE_WORKER_PATH } from "./paths.js";

/** The files' names hold their hashes, so the browser's cache serves them without asking again. */
async function fillBrowserCache(): Promise<void> {
  const paths: string[] = await (await fetch(FILE_LIST_PATH)).json();
  for (const path of paths) await (await fetch(path, { priority: "low" })).blob();
}

/** A new release's worker waits for the old one's tabs to close, unless this is the only tab and is new too. */
function inviteNewWorker(registration: ServiceWorkerRegistration): void {
  const invite = (): void => registration.waiting?.postMessage(new URL(import.meta.url).pathname);
  const watch = (): void => registration.installing?.addEventListener("statechange", invite);
  registration.addEventListener("updatefound", watch);
  watch();
  invite();
}

/** Plain HTTP on a LAN has no service workers, and some private windows refuse them. */
async function fetchEverything(): Promise<void> {
  try {
    await navigator.serviceWorker.register(SERVICE_WORKER_PATH);
    void navigator.serviceWorker.ready.then(inviteNewWorker);
  } catch {
    await fillBrowserCache();
  }
}

function attempt(): void {
  fetchEverything().catch(() => window.addEventListener("online", attempt, { once: true }));
}

/** Once the page has loaded, fetches the screens and workers that it has not needed yet. */
export function keepOffline(): void {
  window.addEventListener("load", attempt, { once: true });
}
