import { useEffect, useState, useSyncExternalStore } from "react";
import { useLocation } from "wouter";
import type { GameEvent, GameSetup } from "../../kit/index.js";
import { notify } from "../ui/notices.js";
import { games } from "./game-store.js";
import { t } from "./messages.js";
import { OpenGame } from "./open-game.js";
import { addressOf, type GameKind } from "./stored-game.js";

let justStarted: { readonly id: string; readonly game: unknown } | null = null;

/** Gives a new game's address. Its page shows it at once, without waiting for the database. */
export function handOver<S, M, E extends GameEvent, U extends GameSetup>(
  game: OpenGame<S, M, E, U>,
): string {
  justStarted = { id: game.getEntry().id, game };
  return addressOf(game.getEntry());
}

const NEVER = (): (() => void) => () => undefined;

/** The first release had one address for each layout. It now leads to that layout's latest game. */
async function otherAddress(id: string): Promise<string | null> {
  const { value: entries } = await games.list();
  const entry =
    entries.find((one) => one.id === id) ?? entries.find((one) => one.summary.start === id);
  return entry ? addressOf(entry) : null;
}

/** The game with this id, or null while it loads. Without one, it goes to the front page and says why. */
export function useOpenGame<S, M, E extends GameEvent, U extends GameSetup>(
  kind: GameKind<S, M, E, U>,
  id: string | undefined,
): OpenGame<S, M, E, U> | null {
  type Open = OpenGame<S, M, E, U>;
  const [, navigate] = useLocation();
  const [opened, setOpened] = useState<typeof justStarted>(null);
  if (justStarted && justStarted.id === id && opened !== justStarted) setOpened(justStarted);
  const game = opened && opened.id === id ? (opened.game as Open) : null;

  useEffect(() => {
    if (id === undefined) return undefined;
    const wanted = new AbortController();
    const { signal } = wanted;
    const leave = (address: string): void => navigate(address, { replace: true });
    async function load(id: string): Promise<void> {
      const { value: stored, fault } = await games.read(id);
      const isHere = stored?.entry.game === kind.game.identity.id;
      const elsewhere = isHere ? null : await otherAddress(id);
      if (signal.aborted) return;
      if (stored && isHere) setOpened({ id, game: new OpenGame(kind, stored) });
      else {
        if (!elsewhere) notify(t(fault ? "storage.unreadable" : "no-game"));
        leave(elsewhere ?? "/");
      }
    }
    if (game) {
      justStarted = null;
      const refresh = (): void => void game.refresh();
      // A tab that the browser has frozen hears no messages.
      document.addEventListener("visibilitychange", refresh, { signal });
      const unsubscribe = games.subscribe((change) => {
        if (change.id !== id) return;
        if (!change.isDeleted) return refresh();
        notify(t("deleted-elsewhere"));
        leave("/");
      });
      signal.addEventListener("abort", unsubscribe);
      refresh();
    } else void load(id);
    return () => wanted.abort();
  }, [kind, id, game, navigate]);

  const entry = useSyncExternalStore(game?.subscribe ?? NEVER, () => game?.getEntry());
  const copyAddress = entry && entry.id !== id ? addressOf(entry) : null;
  useEffect(() => {
    if (copyAddress) navigate(copyAddress, { replace: true });
  }, [copyAddress, navigate]);
  return game;
}
