import { type ChessState, type Color, findMove, listMoves, moveToText } from "../../chess/index.js";
import { UsageError } from "../io/errors.js";

export interface Limits {
  readonly ms?: number;
  readonly nodes?: number;
  readonly depth?: number;
  /** The move is held back until `stop`. */
  readonly isEndless: boolean;
}

const USUAL_MOVES_TO_GO = 30;
const INCREMENT_SPENT = 0.8;
const MOST_OF_CLOCK = 0.6;
/** The longest that a timer can run. */
const LONGEST_MS = 2 ** 30;

const KEYWORD = /^(?:ponder|[wb](?:time|inc)|movestogo|depth|nodes|mate|movetime|infinite)$/;

/** The places in `listMoves` of the moves after `searchmoves`. Undefined when none is named. */
export function searchMovesOf(words: readonly string[], state: ChessState): number[] | undefined {
  const after = words.includes("searchmoves") ? words.slice(words.indexOf("searchmoves") + 1) : [];
  const end = after.findIndex((word) => KEYWORD.test(word));
  const named = end < 0 ? after : after.slice(0, end);
  if (named.length === 0) return undefined;
  const texts = listMoves(state).map((move) => moveToText(state, move));
  const places = named.flatMap((word) => {
    const move = findMove(state, word);
    return move ? texts.indexOf(moveToText(state, move)) : [];
  });
  if (places.length === 0) throw new UsageError('None of the "searchmoves" is legal.');
  return places;
}

/** What the words after `go` allow. `overheadMs` is lost on each move outside the search. */
export function limitsOf(words: readonly string[], player: Color, overheadMs: number): Limits {
  const given = (name: string, least: number): number | undefined => {
    const at = words.indexOf(name);
    if (at < 0) return undefined;
    if (!/^-?\d+$/.test(words[at + 1] ?? ""))
      throw new UsageError(`"${name}" needs a whole number.`);
    return Math.max(least, Number(words[at + 1]));
  };
  const clock = given(`${player[0]}time`, 0);
  const increment = given(`${player[0]}inc`, 0) ?? 0;
  const movesToGo = given("movestogo", 0) || USUAL_MOVES_TO_GO;
  const ofClock =
    clock === undefined
      ? undefined
      : Math.min(clock / movesToGo + increment * INCREMENT_SPENT, clock * MOST_OF_CLOCK) -
        overheadMs;
  const times = [given("movetime", 1), ofClock].filter((time) => time !== undefined);
  const ms = times.length > 0 ? Math.max(1, Math.min(...times, LONGEST_MS)) : undefined;
  const mate = given("mate", 1);
  const depth = given("depth", 1) ?? (mate === undefined ? undefined : 2 * mate + 1);
  const nodes = given("nodes", 1);
  const isEndless =
    words.includes("infinite") || words.includes("ponder") || (ms ?? nodes ?? depth) === undefined;
  return { ms: words.includes("infinite") ? undefined : ms, nodes, depth, isEndless };
}
