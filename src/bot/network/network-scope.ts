import {
  CROWN_BITS,
  handSizeSlot,
  KING,
  PAWN,
  type Position,
  SIDES,
  typeOf,
  USUAL_TYPES,
} from "../../chess/search/index.js";
import type { Evaluation } from "../evaluation/evaluation.js";
import { type Network, networkOf } from "./network.js";
import weights from "./network-weights.json" with { type: "json" };

// The network has learnt from ordinary chess alone, so it judges only searches that stay within it.

const SIDE_LENGTH = 8;
const MOST_PIECES = 16;
const MOST_PAWNS = 8;
/** With a greater lead it matters only to win soon, and the network's samples end there. */
const DECISIVE_LEAD = 900;

// Made on first use: the bot is bundled with the engine, which must load where `atob` is missing.
let network: Network | undefined;

function hasUsualArmies({ geometry, mem, types }: Position): boolean {
  return SIDES.every((side) => {
    const own = geometry.squares.filter((square) => mem[square] & side);
    const of = (type: number): number[] => own.filter((square) => typeOf(mem[square]) === type);
    const isUsual = (cell: number): boolean =>
      types[typeOf(cell)] === USUAL_TYPES[typeOf(cell)] && !(cell & CROWN_BITS);
    return (
      mem[handSizeSlot(side)] === 0 &&
      own.length <= MOST_PIECES &&
      own.every((square) => isUsual(mem[square])) &&
      of(KING).length === 1 &&
      of(PAWN).length <= MOST_PAWNS &&
      of(PAWN).every((square) => geometry.rankOf(square) % (SIDE_LENGTH - 1) !== 0)
    );
  });
}

/** The network, if it knows positions like this one and all that can follow. */
export function networkFor(pos: Position, evaluation: Evaluation): Network | null {
  const { files, ranks, hasHoles } = pos.geometry;
  const { rules, grants, markers, suspended } = pos.extras;
  const isOrdinary =
    files === SIDE_LENGTH &&
    ranks === SIDE_LENGTH &&
    !hasHoles &&
    rules.length + grants.length + markers.length === 0 &&
    suspended === null &&
    hasUsualArmies(pos);
  if (!isOrdinary || Math.abs(evaluation.score(pos)) > DECISIVE_LEAD) return null;
  network ??= networkOf(weights);
  return network;
}
