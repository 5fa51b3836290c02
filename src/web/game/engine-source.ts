import {
  type ChessEvent,
  type ChessState,
  type Color,
  createWithEvents,
  findMove,
  type GameDetails,
  type GameRecord,
  listMoves,
  type Move,
  moveToSan,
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
import type { GameSource, HistoryStep } from "./source.js";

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

/** By step, or by first state. It saves work, and gives each entry the lasting identity it needs. */
const entries = new WeakMap<object, HistoryStep>();

function remembered(key: object, make: () => HistoryStep): HistoryStep {
  const entry = entries.get(key) ?? make();
  entries.set(key, entry);
  return entry;
}

function historyOf(game: PlayedGame): HistoryStep[] {
  const { origin, history: steps } = game;
  const start = (): HistoryStep => ({
    move: null,
    notation: null,
    events: openingOf(game),
    view: view(origin),
  });
  const history = [remembered(origin, start)];
  for (const step of steps) {
    const { before, move, events, after } = step;
    const number = history.at(-1)?.view?.fullmoves ?? 1;
    history.push(
      remembered(step, () => ({
        move,
        notation:
          move.type === "choose"
            ? null
            : { text: step.notation ?? moveToSan(before, move), number },
        events,
        view: view(after),
      })),
    );
  }
  return history;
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

/** The source for a game whose states are at hand, such as a host's match. */
export function engineSource(
  match: PlayedGame,
  controls: Pick<GameSource, "play" | "undo"> & { readonly localSeats: readonly Color[] },
): GameSource {
  const state = match.history.at(-1)?.after ?? match.origin;
  const history = historyOf(match);
  return {
    ...controls,
    view: history.at(-1)?.view ?? view(state),
    moves: listMoves(state),
    history,
    rules: rulesOf(state),
    pieceTypes: pieceTypesOf(state),
    whyNot: (from, to) => whyNot(state, from, to),
    reachOf: (square) => reachOf(state, square).map(({ to }) => to),
    findMove: (text) => findMove(state, text),
    stateAt: (index) => (index === 0 ? match.origin : match.history[index - 1]?.after),
    record: () => publicRecord(match, state),
  };
}
