import {
  type CompiledRules,
  KING,
  makeCell,
  type Position,
  SIDES,
  typeOf,
  USUAL_TYPES,
  WHITE,
} from "../../chess/search/index.js";
import type { PieceTables } from "../evaluation/piece-tables.js";
import type { Mechanics } from "../evaluation/weights.js";

// The network has learnt from ordinary chess alone. Each way in which a game strays from that takes
// some of its say, and gives it to the terms. A rule that ends within a few plies takes none.

const SIDE_LENGTH = 8;
/** By type, the most that the network has often seen a side have. */
const USUAL_COUNTS = [8, 2, 2, 2, 1, 1];
/** With a greater lead it matters only to win soon, and the network's samples end there. */
const DECISIVE_LEAD = 900;

function isOtherGame(pos: Position, rules: CompiledRules, mechanics: Mechanics): boolean {
  const { files, ranks, hasHoles } = pos.geometry;
  const { white, black } = rules.royalty;
  return (
    files !== SIDE_LENGTH ||
    ranks !== SIDE_LENGTH ||
    hasHoles ||
    mechanics.drops + mechanics.burden > 0 ||
    rules.oddCaptures ||
    rules.game.checkmate !== "loss" ||
    [white, black].some(({ types }) => types.length !== 1 || types[0] !== KING)
  );
}

/** The network's share of the judgement: 1, a half or 0. `rules` are those that last for ever. */
export function trustIn(
  pos: Position,
  rules: CompiledRules,
  tables: PieceTables,
  mechanics: Mechanics,
): number {
  if (isOtherGame(pos, rules, mechanics)) return 0;
  const cells = pos.geometry.squares.map((square) => pos.mem[square]).filter((cell) => cell !== 0);
  if (cells.some((cell) => typeOf(cell) >= USUAL_TYPES.length)) return 0;
  const altered = USUAL_TYPES.filter((_, type) =>
    SIDES.some((side) => !tables.of(pos, makeCell(type, side, 0)).isUsual),
  );
  const extras = SIDES.flatMap((side) =>
    USUAL_COUNTS.map((usual, type) =>
      Math.max(0, cells.filter((cell) => cell & side && typeOf(cell) === type).length - usual),
    ),
  ).reduce((sum, count) => sum + count);
  const lead = cells.reduce(
    (sum, cell) => sum + (cell & WHITE ? 1 : -1) * tables.of(pos, cell).worth,
    0,
  );
  const doubts =
    altered.length +
    Math.floor((extras + 1) / 3) +
    (Math.abs(lead) > DECISIVE_LEAD ? 2 : 0) +
    (rules.obligations.some(({ testIn }) => testIn(pos)) ? 1 : 0);
  return Math.max(0, 1 - doubts / 2);
}
