import { useEffect, useMemo, useSyncExternalStore } from "react";
import {
  createHost,
  type Game,
  type GameEvent,
  type GameSetup,
  type Host,
  type HostedMatch,
  type Intent,
  type Notice,
} from "../../kit/index.js";
import type { Say } from "../../messages/small-games.js";
import { browserStorage } from "../ui/browser-storage.js";

const FIRST_DIFFICULTY = 0;

export interface Table<S = unknown, M = unknown, E extends GameEvent = GameEvent> {
  readonly game: Game<S, M, E>;
  readonly host: Host<S, M, E, GameSetup>;
  readonly match: HostedMatch<S, M, E, GameSetup>;
  readonly notices: readonly Notice[];
  /** Plays the move that the game makes of an intent, if it makes one. */
  send(intent: Intent): void;
}

export interface ScreenProps {
  readonly say: Say;
}

export function freshSetup(difficulty: number | undefined): GameSetup {
  return { seed: crypto.getRandomValues(new Uint32Array(1))[0], difficulty };
}

/** The saved game, or a new one. Null only for the moment before that starts. */
export function useSmallGame<S, M, E extends GameEvent>(
  game: Game<S, M, E>,
): Table<S, M, E> | null {
  const key = `houserules:game:${game.identity.id}`;
  const host = useMemo(() => createHost(game, { storage: browserStorage, key }), [game, key]);
  const { match, notices } = useSyncExternalStore(host.subscribe, host.getSnapshot);

  useEffect(() => {
    if (!match) host.start(freshSetup(FIRST_DIFFICULTY));
  }, [host, match]);

  useEffect(() => {
    const followOtherTab = (event: StorageEvent): void => {
      if (event.key === key) host.reload();
    };
    window.addEventListener("storage", followOtherTab);
    return () => window.removeEventListener("storage", followOtherTab);
  }, [host, key]);

  if (!match) return null;
  const send = (intent: Intent): void => {
    const move = game.intentToMove(host.getSnapshot().match?.state ?? match.state, intent);
    if (move !== null) host.play(move);
  };
  return { game, host, match, notices, send };
}
