import { isStorageFull } from "../../kit/storage.js";
import { requestPersistence, storedUnder } from "../ui/browser-storage.js";
import { markUnsaved } from "../ui/unsaved-work.js";
import { Database } from "./database.js";
import { appendToJournal, readJournal, type Waiting } from "./journal.js";
import {
  type GameEntry,
  type Placement,
  place,
  type StoredGame,
  type Write,
} from "./stored-game.js";
import { descends } from "./version-vector.js";

/** Where the first release kept its saves, in localStorage. */
export const OLD_SAVE_PREFIXES = ["houserules:autosave:", "houserules:game:"];

export type StorageFault = "full" | "blocked";

/** With a fault, `value` is as much as could be had without the database. */
export interface Attempt<T> {
  readonly value: T;
  readonly fault?: StorageFault;
}

export interface GameChange {
  /** Absent after an import. */
  readonly id?: string;
  readonly isDeleted?: boolean;
}

async function attempt<T>(work: Promise<T>, fallback: T): Promise<Attempt<T>> {
  try {
    return { value: await work };
  } catch (error) {
    return { value: fallback, fault: isStorageFull(error) ? "full" : "blocked" };
  }
}

/**
 * The library of games, shared by every tab. What the database will not take waits in the journal,
 * or failing that in memory, and is listed, opened and backed up all the same.
 */
export class GameStore {
  private readonly database = new Database();
  private readonly inMemory = new Set<Waiting>();
  private readonly listeners = new Set<(change: GameChange) => void>();
  private readonly channel = new BroadcastChannel("houserules:games");
  private queue: Promise<unknown> = Promise.resolve();

  constructor() {
    this.channel.onmessage = ({ data }: MessageEvent<GameChange>) => this.tell(data);
  }

  /** Hears of changes made in any tab. */
  readonly subscribe = (listener: (change: GameChange) => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** The latest changed first. */
  list(): Promise<Attempt<GameEntry[]>> {
    return this.inTurn(async () => {
      const behind = await this.catchUp();
      const { value, fault } = await attempt(this.database.entries(), []);
      const entries = [
        ...value.filter(({ id }) => !behind.has(id)),
        ...[...behind.values()].map(({ entry }) => entry),
      ];
      return { value: entries.sort((one, other) => other.changedAt - one.changedAt), fault };
    });
  }

  read(id: string): Promise<Attempt<StoredGame | undefined>> {
    return this.inTurn(async () => {
      const value = (await this.catchUp()).get(id);
      return value ? { value } : attempt(this.database.read(id), undefined);
    });
  }

  /** The write is in the journal when this returns. Gives the id that it is kept under. */
  write(write: Write): Promise<Attempt<string>> {
    const { id, revision } = write.entry;
    const isOutdated = ({ write: { entry } }: Waiting): boolean =>
      entry.id === id && descends(revision, entry.revision);
    const outdated = [...readJournal(), ...this.inMemory].filter(isOutdated);
    const logged = appendToJournal(write);
    for (const old of outdated) if (logged || this.inMemory.has(old)) old.release();
    const waiting = logged ?? this.holdInMemory(write);
    requestPersistence();
    return this.inTurn(async () => {
      const { value, fault } = await this.commit(waiting);
      if (fault) this.announce({ id });
      return { value: value?.id ?? id, fault };
    });
  }

  /**
   * For a game from a file: it replaces nothing, and does not wait if there is no room. A backup
   * brings hundreds, so lists hear of them only through `announce`.
   */
  add(write: Write): Promise<Attempt<Placement | null>> {
    requestPersistence();
    return this.inTurn(async () => {
      await this.catchUp();
      return attempt<Placement | null>(this.database.commit(write, false), null);
    });
  }

  remove(id: string): Promise<Attempt<void>> {
    return this.inTurn(async () => {
      await this.catchUp((waiting, keptAs) => keptAs === id && waiting.release());
      const removed = await attempt(this.database.remove(id), undefined);
      this.announce({ id, isDeleted: true });
      return removed;
    });
  }

  announce(change: GameChange): void {
    this.channel.postMessage(change);
    this.tell(change);
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const turn = this.queue.then(work, work);
    this.queue = turn;
    return turn;
  }

  private holdInMemory(write: Write): Waiting {
    const release = (): void => {
      this.inMemory.delete(waiting);
      markUnsaved(waiting, false);
    };
    const waiting = { write, release };
    this.inMemory.add(waiting);
    markUnsaved(waiting, true);
    return waiting;
  }

  private async commit({ write, release }: Waiting): Promise<Attempt<Placement | null>> {
    const committed = await attempt<Placement | null>(this.database.commit(write), null);
    if (committed.value) release();
    if (committed.value?.put) this.announce({ id: committed.value.id });
    return committed;
  }

  /** Commits all that waits, from any tab or release. Gives the games that the database would not take. */
  private async catchUp(
    onRefused?: (waiting: Waiting, id: string) => void,
  ): Promise<Map<string, StoredGame>> {
    const old = OLD_SAVE_PREFIXES.flatMap(storedUnder);
    const oldSaves = old.length > 0 ? (await import("./old-saves.js")).oldSaves(old) : [];
    const behind = new Map<string, StoredGame>();
    const find = async (id: string): Promise<StoredGame | undefined> =>
      behind.get(id) ?? (await attempt(this.database.read(id), undefined)).value;
    for (const waiting of [...oldSaves, ...readJournal(), ...this.inMemory]) {
      if (!(await this.commit(waiting)).fault) continue;
      const { id, put } = await place(waiting.write, find);
      if (put) behind.set(id, put);
      onRefused?.(waiting, id);
    }
    return behind;
  }

  private tell(change: GameChange): void {
    for (const listener of [...this.listeners]) listener(change);
  }
}

export const games = new GameStore();
