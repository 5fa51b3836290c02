import type { Game, GameEvent, GameSetup } from "./contract.js";
import {
  adoptMatch,
  type Match,
  type Notes,
  type Options,
  optionsOf,
  type Played,
  replay,
  type Step,
  withContinue,
  withMove,
  withUndo,
} from "./match.js";
import { readSave, writeSave } from "./save.js";
import { type HostStorage, isStorageFull, memoryStorage, setAside } from "./storage.js";

export const NOTICE_KEYS = [
  "host.save-damaged",
  "host.save-too-new",
  "host.save-migrated",
  "host.history-lost",
  "host.storage-full",
  "host.storage-blocked",
] as const;
export type NoticeKey = (typeof NOTICE_KEYS)[number];

export interface Notice {
  readonly key: NoticeKey;
  /** The storage key under which the save was kept as it was. */
  readonly keptAs?: string;
  /** What is wrong with a damaged save, as a sentence. */
  readonly reason?: string;
}

export type HostedMatch<S, M, E, U> = Match<S, M, E, U> & Options<M>;

/** What made a snapshot, so an interface can animate a move and not an undo. */
export type Change = "opened" | "started" | "moved" | "undone" | "continued" | "other";

export interface HostSnapshot<S, M, E, U> {
  /** Null until a game is started or resumed. */
  readonly match: HostedMatch<S, M, E, U> | null;
  readonly change: Change;
  readonly notices: readonly Notice[];
}

/** No member uses `this`, so each can be passed on its own, as `useSyncExternalStore` wants. */
export interface Host<S, M, E, U> {
  /** The same object until something changes. */
  getSnapshot(): HostSnapshot<S, M, E, U>;
  subscribe(listener: () => void): () => void;
  /** Begins a game, and plays `moves` in it. If either throws, the game before it stays. */
  start(setup: U, moves?: readonly M[], notes?: Notes): void;
  /** Takes over a game that was played elsewhere, such as a record's, without playing it again. */
  adopt(played: Played<S, M, E, U>, notes?: Notes): void;
  /** Replaces the notes that are saved with the game. */
  annotate(notes: Notes | undefined): void;
  /** Throws `RangeError` for a move that is not listed. */
  play(move: M): Step<S, M, E>;
  /** These three do nothing, and say so, when the game's policy does not allow them now. */
  undo(): boolean;
  hint(): M | null;
  continueRun(): boolean;
  /** Forgets the game and its save. */
  clear(): void;
  /** Reads the save again, as after another tab has written it. */
  reload(): void;
  dismiss(key: NoticeKey): void;
}

export interface HostOptions {
  /** Without it, the game is kept in memory only. */
  readonly storage?: HostStorage;
  /** `houserules.<game id>` by default. */
  readonly key?: string;
}

const NOTICE_FOR = {
  damaged: "host.save-damaged",
  "too-new": "host.save-too-new",
  migrated: "host.save-migrated",
  "history-lost": "host.history-lost",
} as const;

/** Runs any game of the contract. It resumes the stored game, if there is one. */
export function createHost<S, M, E extends GameEvent, U extends GameSetup>(
  game: Game<S, M, E, U>,
  { storage = memoryStorage(), key = `houserules.${game.identity.id}` }: HostOptions = {},
): Host<S, M, E, U> {
  const listeners = new Set<() => void>();
  let snapshot: HostSnapshot<S, M, E, U>;
  let match: Match<S, M, E, U> | null = null;
  let notices: readonly Notice[] = [];
  let storageFault: NoticeKey | null = null;
  /** A save that must be copied before anything is written over it. */
  let toKeep: { readonly text: string; readonly notice: Notice } | null = null;

  function dropNotice(noticeKey: NoticeKey | null): void {
    notices = notices.filter((notice) => notice.key !== noticeKey);
  }

  function addNotice(notice: Notice): void {
    dropNotice(notice.key);
    notices = [...notices, notice];
  }

  /** A fault is reported once, not at every move, and withdrawn when storage works again. */
  function withStorage(action: () => void): void {
    let fault: NoticeKey | null = null;
    try {
      action();
    } catch (error) {
      fault = isStorageFull(error) ? "host.storage-full" : "host.storage-blocked";
    }
    if (fault === storageFault) return;
    dropNotice(storageFault);
    if (fault) addNotice({ key: fault });
    storageFault = fault;
  }

  function store(): void {
    if (toKeep) addNotice({ ...toKeep.notice, keptAs: setAside(storage, key, toKeep.text) });
    toKeep = null;
    if (match) storage.setItem(key, writeSave(game, match));
    else storage.removeItem(key);
  }

  function publish(change: Change): void {
    snapshot = { match: match && { ...match, ...optionsOf(game, match) }, change, notices };
    for (const listener of [...listeners]) listener();
  }

  function commit(next: Match<S, M, E, U> | null, change: Change): void {
    match = next;
    withStorage(store);
    publish(change);
  }

  function reload(): void {
    withStorage(() => {
      const text = storage.getItem(key);
      const reading = text === null ? null : readSave(game, text);
      match = reading && "match" in reading ? reading.match : null;
      if (text === null || !reading || reading.kind === "intact") return;
      const why = "reason" in reading && { reason: reading.reason };
      toKeep = { text, notice: { key: NOTICE_FOR[reading.kind], ...why } };
      addNotice(toKeep.notice);
      store();
    });
    publish("opened");
  }

  function commitIfAllowed(next: Match<S, M, E, U> | null, change: Change): boolean {
    if (next) commit(next, change);
    return next !== null;
  }

  reload();
  return {
    getSnapshot: () => snapshot,
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    start(setup, moves = [], notes = undefined) {
      const begun = replay(game, game.resolveSetup?.(setup) ?? setup, moves);
      commit(notes ? { ...begun, notes } : begun, "started");
    },
    adopt: (played, notes) => commit({ ...adoptMatch(played), ...(notes && { notes }) }, "started"),
    annotate: (notes) => void commitIfAllowed(match && { ...match, notes }, "other"),
    play(move) {
      if (!match) throw new RangeError("No game has been started.");
      const next = withMove(game, match, move);
      commit(next, "moved");
      return next.history[next.history.length - 1];
    },
    undo: () => commitIfAllowed(match && withUndo(game, match), "undone"),
    continueRun: () => commitIfAllowed(match && withContinue(game, match), "continued"),
    hint() {
      if (!match || !snapshot.match?.canHint) return match?.hint ?? null;
      const hint = game.hints?.suggest(match.state) ?? null;
      if (hint !== null) commit({ ...match, hint, hintsUsed: match.hintsUsed + 1 }, "other");
      return hint;
    },
    clear: () => commit(null, "other"),
    reload,
    dismiss(noticeKey) {
      dropNotice(noticeKey);
      snapshot = { ...snapshot, notices };
      for (const listener of [...listeners]) listener();
    },
  };
}
