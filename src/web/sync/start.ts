import { identity, subscribeToIdentity } from "../player/identity.js";

let schedule: Promise<(() => Promise<void>) | null> | null = null;

/** Loaded only in a browser that has a player, to keep the front page's script small. */
export async function syncIfPlayer(): Promise<void> {
  if (!identity()) return;
  schedule ??= import("./schedule.js").then(
    ({ syncFromNowOn, syncNow }) => {
      syncFromNowOn();
      return syncNow;
    },
    () => {
      // The script could not be fetched, and is asked for again next time.
      schedule = null;
      return null;
    },
  );
  await (await schedule)?.();
}

export function keepInStep(): void {
  subscribeToIdentity(syncIfPlayer);
  void syncIfPlayer();
}
