import {
  createHost,
  type GameEvent,
  type GameSetup,
  type Host,
  type HostStorage,
} from "../../kit/index.js";
import { download } from "../ui/download.js";
import { freshKey } from "../ui/fresh-key.js";
import { notify } from "../ui/notices.js";
import { type GameStore, games, type StorageFault } from "./game-store.js";
import { t, unreadableSummary } from "./messages.js";
import type { GameEntry, GameFacts, GameKind, Save, StoredGame } from "./stored-game.js";
import { descends, incremented } from "./version-vector.js";

const SAVE_KEY = "save";

export function downloadSave(text: string): void {
  download("houserules-save.json", text);
}

export function newGame(game: string, facts: Partial<GameFacts> = {}): StoredGame {
  const now = new Date();
  const time = now.toISOString();
  const summary = { title: "", status: "", isOver: false };
  const entry = { id: freshKey() + freshKey(), game, revision: {}, summary };
  return {
    entry: { ...entry, startedAt: time, playedAt: time, changedAt: now.getTime(), ...facts },
    save: { text: "", originals: [] },
  };
}

/** A game of the library in a host. Each change is stored, and other tabs' changes are followed. */
export class OpenGame<S, M, E extends GameEvent, U extends GameSetup> {
  readonly host: Host<S, M, E, U>;
  /** Whether the last change came from another tab. */
  isFollowing = false;
  private entry: GameEntry;
  private save: Save;
  private storedText: string;
  private fault: StorageFault | undefined;
  private readonly writer = freshKey();
  private readonly listeners = new Set<() => void>();

  constructor(
    private readonly kind: GameKind<S, M, E, U>,
    { entry, save }: StoredGame,
    private readonly store: GameStore = games,
  ) {
    this.entry = entry;
    this.save = save;
    this.storedText = save.text;
    const isNew = Object.keys(entry.revision).length === 0;
    this.host = createHost(kind.game, { storage: this.hostStorage(isNew), key: SAVE_KEY });
    this.host.subscribe(() => this.keepUp());
    if (!isNew) this.keepUp();
  }

  readonly getEntry = (): GameEntry => this.entry;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  get text(): string {
    return this.save.text;
  }

  rename(name: string): void {
    this.write({ name: name.trim() || undefined });
  }

  /** Takes in what another tab has played. If both have played, this tab's line becomes a copy instead. */
  async refresh(): Promise<void> {
    const { value: stored } = await this.store.read(this.entry.id);
    if (!stored) return;
    const [theirs, ours] = [stored.entry.revision, this.entry.revision];
    if (!descends(theirs, ours) || descends(ours, theirs)) return;
    const isChanged = stored.save.text !== this.save.text;
    this.save = stored.save;
    this.storedText = stored.save.text;
    this.publish(stored.entry);
    if (!isChanged) return;
    this.isFollowing = true;
    this.host.reload();
  }

  /** A save that cannot be read stays as it is, so the host's removal of it is ignored. */
  private hostStorage(isNew: boolean): HostStorage {
    return {
      getItem: (key) => (key === SAVE_KEY && (this.save.text || !isNew) ? this.save.text : null),
      setItem: (key, text) => {
        if (key === SAVE_KEY) this.save = { ...this.save, text };
      },
      removeItem: () => undefined,
    };
  }

  private keepUp(): void {
    const { match, change, notices } = this.host.getSnapshot();
    const original = this.storedText;
    if (!match) {
      const summary = unreadableSummary(notices.at(-1)?.reason, this.entry.summary.title);
      if (summary.problem !== this.entry.summary.problem) this.write({ summary });
      return;
    }
    if (this.save.text === original && !this.entry.summary.problem) return;
    const summary = this.kind.summarize(match);
    if (change === "opened") {
      if (this.save.text !== original)
        this.save = { ...this.save, originals: [...this.save.originals, original] };
      if (notices.some(({ key }) => key === "host.history-lost"))
        notify(t("history-lost"), { label: t("save.download"), run: () => downloadSave(original) });
      this.write({ summary });
      return;
    }
    const now = new Date();
    const isPlay = change !== "started" && change !== "other";
    this.isFollowing = false;
    this.write({
      summary,
      changedAt: now.getTime(),
      ...(isPlay && { playedAt: now.toISOString() }),
    });
  }

  private write(change: Partial<GameEntry>): void {
    const { writer, save } = this;
    const entry = { ...this.entry, ...change, revision: incremented(this.entry.revision, writer) };
    this.storedText = save.text;
    const writing = this.store.write({ entry, save, writer });
    this.publish(entry);
    void writing.then(({ value: id, fault }) => {
      if (fault && fault !== this.fault) notify(t(`storage.${fault}`), "backup");
      this.fault = fault;
      if (id === entry.id || id === this.entry.id) return;
      notify(t("copied"));
      this.publish({ ...this.entry, id, isCopy: true });
    });
  }

  private publish(entry: GameEntry): void {
    this.entry = entry;
    for (const listener of [...this.listeners]) listener();
  }
}
