import { MoveList } from "../board/encoded-move.js";
import type { Position } from "../board/position.js";
import type { Program } from "../rules/compiler/program.js";
import { listEncodedMoves, makeMove } from "./encoded-moves.js";
import { type StateOrEngine, withEngine } from "./pool.js";

const MAX_DEPTH = 64;

function countLeaves(
  program: Program,
  pos: Position,
  lists: readonly MoveList[],
  depth: number,
): number {
  const list = lists[depth - 1];
  listEncodedMoves(pos, list);
  if (depth === 1) return list.count;
  const mark = pos.mark();
  let leaves = 0;
  for (let index = 0; index < list.count; index++) {
    makeMove(program, pos, list.codes[index], null);
    leaves += countLeaves(program, pos, lists, depth - 1);
    pos.undo(mark);
  }
  return leaves;
}

/** Counts the ways to play `depth` moves, ignoring draws by rule. Answers count as moves. */
export function perft(source: StateOrEngine, depth: number): number {
  if (!Number.isInteger(depth) || depth < 0 || depth > MAX_DEPTH) {
    throw new RangeError(`A perft depth is a whole number from 0 to ${MAX_DEPTH}, not ${depth}.`);
  }
  const lists = Array.from({ length: depth }, () => new MoveList());
  return depth === 0
    ? 1
    : withEngine(source, (engine) =>
        engine.inspect((pos, program) => countLeaves(program, pos, lists, depth)),
      );
}
