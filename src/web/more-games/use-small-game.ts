import { useEffect, useEffectEvent, useMemo, useSyncExternalStore } from "react";
import { useLocation, useParams } from "wouter";
import {
  type Game,
  type GameEvent,
  type GameSetup,
  type Host,
  type HostedMatch,
  hashJson,
  type Intent,
} from "../../kit/index.js";
import type { Say } from "../../messages/small-games.js";
import { games } from "../library/game-store.js";
import { downloadSave, newGame, OpenGame } from "../library/open-game.js";
import { smallGameKind } from "../library/small-games.js";
import { addressOf, type GameEntry } from "../library/stored-game.js";
import { handOver, useOpenGame } from "../library/use-open-game.js";
import { notify } from "../ui/notices.js";

const FIRST_DIFFICULTY = 0;

export interface Table<S = unknown, M = unknown, E extends GameEvent = GameEvent> {
  readonly game: Game<S, M, E>;
  readonly host: Host<S, M, E, GameSetup>;
  readonly match: HostedMatch<S, M, E, GameSetup>;
  /** Plays the move that the game makes of an intent, if it makes one. */
  send(intent: Intent): void;
  start(setup: GameSetup): void;
  /** Goes back to an unfinished game with this setup, if there is one. */
  resumeOrStart(setup: GameSetup): Promise<void>;
}

export interface ScreenProps {
  readonly say: Say;
}

export function freshSetup(difficulty: number | undefined): GameSetup {
  return { seed: crypto.getRandomValues(new Uint32Array(1))[0], difficulty };
}

const NO_HOST = { subscribe: () => () => undefined, getSnapshot: () => null };

/** The game that the address names, else the latest or a new one. Null while it loads. */
export function useSmallGame<S, M, E extends GameEvent>(
  game: Game<S, M, E>,
  say: Say,
): Table<S, M, E> | null {
  const [, navigate] = useLocation();
  const { saved } = useParams<{ saved?: string }>();
  const kind = useMemo(() => smallGameKind(game), [game]);
  const open = useOpenGame(kind, saved);
  const { subscribe, getSnapshot } = open?.host ?? NO_HOST;
  const match = useSyncExternalStore(subscribe, () => getSnapshot()?.match);
  const { id } = game.identity;
  const go = (address: string): void => navigate(address, { replace: true });

  function addGame(setup: GameSetup): void {
    const added = new OpenGame(kind, newGame(id));
    added.host.start(setup);
    go(handOver(added));
  }

  const resume = useEffectEvent((entries: readonly GameEntry[]) => {
    const latest = entries.find((entry) => entry.game === id && entry.changedAt > 0);
    if (latest && !latest.summary.problem) return go(addressOf(latest));
    if (latest) notify(say("unreadable"));
    addGame(freshSetup(FIRST_DIFFICULTY));
  });
  useEffect(() => {
    if (saved !== undefined) return undefined;
    const wanted = new AbortController();
    void games.list().then(({ value }) => wanted.signal.aborted || resume(value));
    return () => wanted.abort();
  }, [saved]);

  const problem = open?.getEntry().summary.problem;
  useEffect(() => {
    if (!open || !problem) return;
    notify(problem, { label: say("download"), run: () => downloadSave(open.text) });
    navigate("/games", { replace: true });
  }, [open, problem, say, navigate]);

  if (!open || !match) return null;
  const { host } = open;

  function send(intent: Intent): void {
    const now = host.getSnapshot().match;
    const move = now && game.intentToMove(now.state, intent);
    if (move !== null) host.play(move);
  }

  /** A game with a move in it stays in the library. */
  function start(setup: GameSetup): void {
    const now = host.getSnapshot().match;
    if (now?.fromStart && now.history.length === 0) host.start(setup);
    else addGame(setup);
  }

  async function resumeOrStart(setup: GameSetup): Promise<void> {
    const { value: entries } = await games.list();
    const begun = entries.find(
      ({ summary }) => summary.start === hashJson(setup) && !summary.isOver,
    );
    if (begun) go(addressOf(begun));
    else start(setup);
  }

  return { game, host, match, send, start, resumeOrStart };
}
