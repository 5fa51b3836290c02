import { identity, subscribeToIdentity } from "../player/identity.js";

type Schedule = typeof import("./schedule.js");

let schedule: Promise<Schedule | null> | null = null;

/** Loaded only in a browser that has a player, to keep the front page's script small. */
export async function syncIfPlayer(): Promise<void> {
  if (!identity()) return;
  schedule ??= import("./schedule.js").then(
    (loaded) => {
      loaded.syncFromNowOn();
      return loaded;
    },
    () => {
      // The script could not be fetched, and is asked for again next time.
      schedule = null;
      return null;
    },
  );
  await (await schedule)?.syncNow();
}

export function keepInStep(): void {
  subscribeToIdentity(syncIfPlayer);
  void syncIfPlayer();
}
