import { MoveList } from "./board/move-code.js";
import type { Position } from "./board/position.js";
import { listPlays, makePlay } from "./play.js";
import type { Program } from "./rules/program.js";
import { inspect } from "./table.js";
import type { ChessState } from "./types/state.js";

const MAX_DEPTH = 64;

function countLeaves(
  program: Program,
  pos: Position,
  lists: readonly MoveList[],
  depth: number,
): number {
  const list = lists[depth - 1];
  listPlays(pos, list);
  if (depth === 1) return list.count;
  const mark = pos.mark();
  let leaves = 0;
  for (let index = 0; index < list.count; index++) {
    makePlay(program, pos, list.codes[index], null);
    leaves += countLeaves(program, pos, lists, depth - 1);
    pos.undo(mark);
  }
  return leaves;
}

/** Counts the ways to play `depth` moves, ignoring draws by rule. Answers count as moves. */
export function perft(state: ChessState, depth: number): number {
  if (!Number.isInteger(depth) || depth < 0 || depth > MAX_DEPTH) {
    throw new RangeError(`A perft depth is a whole number from 0 to ${MAX_DEPTH}, not ${depth}.`);
  }
  const lists = Array.from({ length: depth }, () => new MoveList());
  return depth === 0
    ? 1
    : inspect(state, (pos, program) => countLeaves(program, pos, lists, depth));
}
