import { setTimeout as sleep } from "node:timers/promises";
import type { Bus } from "./cluster/bus.js";
import { BEAT_MS, Uptime } from "./cluster/uptime.js";
import { Gallery } from "./gallery/gallery.js";
import { Documents } from "./log/documents.js";
import { Referee } from "./referee/referee.js";
import { Rooms } from "./rooms/rooms.js";
import { type Connection, Store } from "./store/store.js";

export interface Storage {
  /** The folder for SQLite, used when there is no `databaseUrl`. */
  readonly data: string;
  readonly databaseUrl?: string;
  readonly redisUrl?: string;
}

/** One server's share of the rooms, and the chores that keep it in step with the store. */
export interface RoomNode {
  readonly rooms: Rooms;
  readonly gallery: Gallery;
  readonly store: Store;
  readonly uptime: Uptime;
  report(error: unknown): void;
  stop(): Promise<void>;
}

const DEADLINES_MS = 100;
const POLL_MS = 500;
const TIDY_MS = 500;
const UPGRADE_MS = 200;

// Each driver is loaded only where it is used.
async function connect(storage: Storage, report: RoomNode["report"]): Promise<Connection> {
  const { data, databaseUrl } = storage;
  if (!databaseUrl) return (await import("./store/sqlite.js")).connectSqliteAlone(data);
  return (await import("./store/postgres.js")).connectPostgres(databaseUrl, report);
}

export async function startNode(storage: Storage, report: RoomNode["report"]): Promise<RoomNode> {
  const store = await Store.open(await connect(storage, report));
  const uptime = new Uptime(store);
  const referee = new Referee(report);
  const gallery = new Gallery(store.gallery, referee, report);
  let bus: Bus | null = null;
  const announce: Bus["announce"] = (code, head) => bus?.announce(code, head);
  const rooms = new Rooms({
    store,
    uptime,
    referee,
    documents: new Documents(store),
    gameOfDesign: (ref, client) => gallery.gameOf(ref, client),
    announce,
    report,
  });
  try {
    // With a store of its own, a node knows that all before it have gone.
    if (!store.shared) await store.retire();
    await uptime.beat();
    if (storage.redisUrl) {
      const { connectBus } = await import("./cluster/bus.js");
      bus = connectBus(storage.redisUrl, (code, head) => rooms.notice(code, head), report);
    }
  } catch (error) {
    await store.close();
    throw error;
  }

  gallery.warmUp();

  const stopping = new AbortController();
  async function repeat(everyMs: number, chore: () => Promise<void> | void): Promise<void> {
    const { signal } = stopping;
    while (!signal.aborted) {
      try {
        await sleep(everyMs, null, { signal });
        await chore();
      } catch (error) {
        if (!signal.aborted) report(error);
      }
    }
  }
  let hasCheckedListed = false;
  async function beat(): Promise<void> {
    if (await uptime.beat()) {
      hasCheckedListed = false;
      rooms.wakeAll();
    } else if (!hasCheckedListed) {
      await rooms.checkListed();
      hasCheckedListed = true;
    }
  }
  const chores = [
    repeat(BEAT_MS, beat),
    repeat(DEADLINES_MS, () => rooms.fireDeadlines()),
    repeat(TIDY_MS, () => rooms.tidy()),
    repeat(UPGRADE_MS, () => rooms.upgradeNext()),
    ...(store.shared ? [repeat(POLL_MS, () => rooms.poll())] : []),
  ];

  async function stop(): Promise<void> {
    stopping.abort();
    await Promise.all(chores);
    await rooms.close();
    await uptime
      .beat()
      .then(() => store.retire(uptime.node))
      .catch(report);
    bus?.close();
    await gallery.close();
    await referee.close();
    await store.close();
  }
  return { rooms, gallery, store, uptime, report, stop };
}
