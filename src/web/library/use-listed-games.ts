import { useEffect, useState } from "react";
import { roomAddress } from "../setup/proposal.js";
import { type Attempt, games } from "./game-store.js";
import { t } from "./list-messages.js";
import { OpenGame } from "./open-game.js";
import { forgetSeat, type KeptSeat, keptSeats } from "./seats.js";
import { addressOf, type GameEntry, type Summary } from "./stored-game.js";

/** A line of the list: a game of the library, or a seat in a room. */
export interface ListedGame extends Summary {
  readonly address: string;
  readonly changedAt: number;
  /** An ISO time. */
  readonly date: string | undefined;
  readonly isCopy?: boolean;
  readonly isOnline?: boolean;
  rename?(name: string): Promise<void>;
  remove(): Promise<unknown>;
}

async function rename(id: string, name: string): Promise<void> {
  const [{ kindOf }, { value }] = await Promise.all([import("./any-game.js"), games.read(id)]);
  if (value) new OpenGame(kindOf(value.entry.game), value).rename(name);
}

function listedGame(entry: GameEntry): ListedGame {
  const { id, name, summary, changedAt, isCopy } = entry;
  return {
    ...summary,
    ...(name && {
      title: name,
      details: [summary.title, summary.details].filter(Boolean).join(", "),
    }),
    address: addressOf(entry),
    changedAt,
    date: summary.isAnalysis ? new Date(changedAt).toJSON() : (entry.playedAt ?? entry.startedAt),
    isCopy,
    rename: (next) => rename(id, next),
    remove: () => games.remove(id),
  };
}

function seatStatus({ isOver, result, isMyTurn }: KeptSeat): string {
  if (isOver) return result ?? t("online.over");
  if (isMyTurn === undefined) return t("online.playing");
  return t(isMyTurn ? "online.own" : "online.theirs");
}

function listedSeat(seat: KeptSeat, onRemoved: () => void): ListedGame {
  const { code, title, isOver, savedAt, opponent } = seat;
  return {
    address: roomAddress(code),
    title,
    opponent: opponent ? t("online.opponent", { name: opponent }) : t("online"),
    status: seatStatus(seat),
    details: code,
    isOver,
    isOnline: true,
    changedAt: savedAt || 0,
    date: new Date(savedAt).toJSON() ?? undefined,
    async remove() {
      forgetSeat(code);
      onRemoved();
    },
  };
}

/** A restore changes hundreds of games, and the list is read again only this often. */
const QUIET_MS = 150;

/**
 * Every game of this browser, the latest first, following every tab. Null while it is first read.
 * `refreshSeats` asks the server how the online ones stand.
 */
export function useListedGames(
  refreshSeats: () => Promise<unknown>,
): Attempt<readonly ListedGame[]> | null {
  const [listed, setListed] = useState<Attempt<readonly ListedGame[]> | null>(null);
  useEffect(() => {
    const wanted = new AbortController();
    const { signal } = wanted;
    let timer: ReturnType<typeof setTimeout> | undefined;
    async function load(): Promise<void> {
      timer = undefined;
      const { value, fault } = await games.list();
      const all = [...value.map(listedGame), ...keptSeats().map((seat) => listedSeat(seat, soon))];
      all.sort((one, other) => other.changedAt - one.changedAt);
      if (!signal.aborted) setListed({ value: all, fault });
    }
    function soon(): void {
      timer ??= setTimeout(load, QUIET_MS);
    }
    signal.addEventListener("abort", games.subscribe(soon));
    window.addEventListener("storage", soon, { signal });
    document.addEventListener("visibilitychange", soon, { signal });
    void load();
    // Without the server, a seat is listed as it last stood.
    if (keptSeats().length > 0) refreshSeats().then(soon, soon);
    return () => {
      wanted.abort();
      clearTimeout(timer);
    };
  }, [refreshSeats]);
  return listed;
}
