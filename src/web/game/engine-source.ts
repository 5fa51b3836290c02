import {
  type ChessEvent,
  type ChessState,
  type Color,
  createWithEvents,
  findMove,
  type GameDetails,
  type GameRecord,
  hasSecrets,
  listMoves,
  type Move,
  pieceTypesOf,
  reachOf,
  recordOf,
  rulesOf,
  type Setup,
  view,
  whyNot,
  withoutSealedAnswer,
} from "../../chess/index.js";
import type { Match } from "../../kit/index.js";
import { historyFrom, stateFrom } from "./history-steps.js";
import type { GameSource, Perspective, Sight } from "./source.js";

type PlayedGame = Pick<
  Match<ChessState, Move, ChessEvent, Setup>,
  "setup" | "origin" | "fromStart" | "history"
> & {
  /** What happened before the first move. Only a game that was not stored may leave it out. */
  readonly opening?: readonly ChessEvent[];
  readonly details?: GameDetails & Pick<GameRecord, "tags" | "clocks">;
};

function openingOf({ opening, fromStart, setup }: PlayedGame): readonly ChessEvent[] {
  return opening ?? (fromStart ? createWithEvents(setup).events : []);
}

function publicRecord(game: PlayedGame, state: ChessState): GameRecord | null {
  const { setup, fromStart, history, details } = game;
  if (!fromStart) return null;
  return {
    ...recordOf(withoutSealedAnswer({ setup, opening: openingOf(game), history, state }), details),
    ...(details?.tags && { tags: details.tags }),
    ...(details?.clocks && { clocks: details.clocks }),
  };
}

function lastState({ history, origin }: PlayedGame): ChessState {
  return history.at(-1)?.after ?? origin;
}

/** Even the number of steps that went unnoticed is a secret while the game lasts, so `isLive` leaves them out. */
function sightOf(game: PlayedGame, perspective: Perspective, isLive: boolean): Sight {
  const { origin, history: steps } = game;
  const entries = historyFrom(perspective, origin, () => openingOf(game), steps);
  const kept = entries.flatMap((entry, at) => (entry.view || !isLive ? [at] : []));
  const state = stateFrom(perspective, lastState(game));
  function stateAt(index: number): ChessState | undefined {
    const at = kept[index];
    const found = at === 0 ? origin : steps[at - 1]?.after;
    return found && stateFrom(perspective, found);
  }
  return {
    perspective: perspective === "all" ? undefined : perspective,
    view: entries.findLast((entry) => entry.view)?.view ?? view(state),
    history: kept.map((at) => entries[at]),
    rules: rulesOf(state),
    pieceTypes: pieceTypesOf(state),
    whyNot: (from, to) => whyNot(state, from, to),
    reachOf: (square) => reachOf(state, square).map(({ to }) => to),
    stateAt,
  };
}

type Controls = Pick<GameSource, "play" | "undo" | "localSeats">;

/** The source for a game whose states are at hand, such as a host's match. It shows any secrets. */
export function engineSource(match: PlayedGame, controls: Controls): GameSource {
  const state = lastState(match);
  return {
    ...controls,
    ...sightOf(match, "all", false),
    moves: listMoves(state),
    findMove: (text) => findMove(state, text),
    record: () => publicRecord(match, state),
    ...(hasSecrets(state) && { seenBy: (player) => sightOf(match, player, false) }),
  };
}

/** The source for a game in progress, made of what one player knows, or with null of what both do. */
export function knownSource(
  match: PlayedGame,
  viewer: Color | null,
  play: GameSource["play"],
): GameSource {
  const state = lastState(match);
  const moves = listMoves(state).filter(({ player }) => player === viewer);
  return {
    ...sightOf(match, viewer ?? "spectator", true),
    localSeats: viewer ? [viewer] : [],
    moves,
    play,
    findMove(text) {
      const move = findMove(state, text);
      return move?.player === viewer ? move : null;
    },
  };
}
