import { shown } from "../files/nearest-name.js";
import { findMove } from "../notation/find-move.js";
import { moveToText } from "../notation/move-text.js";
import { type ChessStep, NULL_MOVE, playNullMove, playStep } from "../storage/follow-move.js";
import type { Problem } from "../types/basics.js";
import type { ChessState } from "../types/state.js";
import {
  type Annotated,
  annotated,
  branchesOf,
  joined,
  type Line,
  mapLine,
  type Remarks,
  type WrittenMove,
} from "./annotations.js";
import { clockIn, withClock } from "./comments.js";
import type { GameRecord } from "./record.js";

/** A move with the states round it. The step keeps its identity through every edit of the tree. */
export interface Played {
  readonly step: ChessStep;
}

export type TreeNode = Annotated<Played>;

export interface GameTree {
  /** Before the first move. */
  readonly comments?: readonly string[];
  readonly line: Line<Played>;
}

const LOST_LINE = "record.illegal-variation";

/** Whether a record with these problems still has its whole main line. */
export function isMainLineWhole(problems: readonly Problem[]): boolean {
  return problems.every(({ code }) => code === LOST_LINE);
}

/** Makes a move, or gives null if there is none to make. */
type Player<From, To> = (before: ChessState, move: From) => readonly [To, ChessState] | null;

/** As far as its moves can be played. A variation of the move that stops it goes on in its place. */
export function playLine<From, To extends object>(
  first: ChessState,
  line: Line<From>,
  play: Player<From, To>,
): Line<To> {
  const played: Annotated<To>[] = [];
  let state = first;
  for (const move of line) {
    const made = play(state, move);
    const variations = playVariations(state, move, play);
    if (!made) return [...played, ...joined(variations)];
    played.push(annotated(made[0], move, variations));
    state = made[1];
  }
  return played;
}

export function playVariations<From, To extends object>(
  before: ChessState,
  { variations = [] }: Annotated<From>,
  play: Player<From, To>,
): Line<To>[] {
  return variations.flatMap((line) => branchesOf(playLine(before, line, play)));
}

export function stepFor(before: ChessState, { text, notation }: WrittenMove): ChessStep | null {
  const move = findMove(before, text);
  if (move) return playStep(before, move);
  return (notation ?? text) === NULL_MOVE ? playNullMove(before) : null;
}

export function writtenMove({ step: { before, move, notation } }: Played): WrittenMove {
  return { text: moveToText(before, move), ...(notation && { notation }) };
}

/** A record's clocks stand apart from its moves. In a tree each is in its move's comments, as in PGN. */
function withClocks<T>(line: Line<T>, clocks: GameRecord["clocks"] = []): Line<T> {
  return line.map((move, at) => {
    const ms = clocks[at] ?? null;
    const isKnown = ms === null || ms === clockIn(move.comments);
    return isKnown ? move : { ...move, comments: withClock(move.comments, ms) };
  });
}

/** The clocks of a line, and its moves without the comments that `withClocks` would put back. */
export function clocksApart<T extends Remarks>(
  line: readonly T[],
): Pick<GameRecord, "clocks"> & { moves: readonly T[] } {
  const clocks = line.map(({ comments }) => (comments ? (clockIn(comments) ?? null) : null));
  if (clocks.every((ms) => ms === null)) return { moves: line };
  const moves = line.map((move, at) => {
    const { comments = [], ...rest } = move;
    const [ms, earlier] = [clocks[at], comments.slice(0, -1)];
    const isPlain = ms !== null && withClock(earlier, ms).join() === comments.join();
    return isPlain ? ({ ...rest, ...annotated({}, { comments: earlier }) } as T) : move;
  });
  return { clocks, moves };
}

/** A game's steps with the annotations of its written moves. A line ends before a move that is not legal. */
export function treeOf(
  history: readonly ChessStep[],
  {
    moves,
    comments,
    clocks,
  }: { moves: Line<WrittenMove> } & Pick<GameRecord, "comments" | "clocks">,
): { readonly tree: GameTree; readonly problems: readonly Problem[] } {
  const problems: Problem[] = [];
  const line = history.map((step, at) => {
    const play: Player<WrittenMove, Played> = (before, move) => {
      const made = stepFor(before, move);
      if (made) return [{ step: made }, made.after];
      const message = `A variation of move ${at + 1} ends before ${shown(move.text)}, which is not legal there.`;
      problems.push({ code: LOST_LINE, path: `moves[${at}].variations`, message });
      return null;
    };
    return annotated({ step }, moves[at], playVariations(step.before, moves[at], play));
  });
  return { tree: { ...annotated({}, { comments }), line: withClocks(line, clocks) }, problems };
}

/** A record of the tree's main line, with all else that the tree holds. */
export function withTree(record: GameRecord, { comments, line }: GameTree): GameRecord {
  const { moves: written, ...clocks } = clocksApart(mapLine(line, writtenMove));
  const moves = record.moves.map((move, at) =>
    annotated(move, written[at], written[at].variations),
  );
  return { ...record, ...annotated({}, { comments }), ...clocks, moves };
}
