import { inCheck } from "../board/attacks.js";
import { BLACK, colorOf, otherSide, SIDES, type Side, typeOf, WHITE } from "../board/cell.js";
import { moveTablesOf } from "../board/move-tables.js";
import { handSlot, type Position } from "../board/position.js";
import { capitalised } from "../rules/language/english.js";
import type { Problem } from "../types/basics.js";

/** Material is very unequal when one side leads by this many pawns and also has twice as much. */
const GREAT_LEAD = 9;

type Warning = Omit<Problem, "path">;

function nameOf(side: Side): string {
  return capitalised(colorOf(side));
}

function squaresOf(pos: Position, side: Side): number[] {
  return pos.geometry.squares.filter((square) => pos.mem[square] & side);
}

function pawnWarnings(pos: Position, side: Side): Warning[] {
  const { geometry, mem, rules } = pos;
  const pawns = squaresOf(pos, side).filter((square) => pos.isPawn(mem[square]));
  const needsRoyal = (one: Side): boolean => rules.royalty[colorOf(one)].types.length > 0;
  // A side that plays without a royal against one is a swarm, and fills its first rank too.
  const isSwarm = !needsRoyal(side) && needsRoyal(otherSide(side));
  const warn = (code: string, where: string, squares: readonly number[]): Warning[] => {
    const what = squares.length === 1 ? "a pawn" : "pawns";
    const names = squares.map((square) => geometry.names[square]).join(", ");
    const message = `${nameOf(side)} has ${what} on ${where}: ${names}.`;
    return squares.length > 0 ? [{ code, message }] : [];
  };
  return [
    ...warn(
      "layout.pawn-on-promotion-rank",
      "the promotion rank",
      pawns.filter((square) => moveTablesOf(pos, mem[square], square).promotesOn?.[square]),
    ),
    ...warn(
      "layout.pawn-on-first-rank",
      "the first rank",
      pawns.filter((square) => !isSwarm && geometry.rankFor(side, square) === 0),
    ),
  ];
}

function material(pos: Position, side: Side): number {
  const onBoard = squaresOf(pos, side)
    .map((square) => pos.mem[square])
    .map((cell) => (pos.isRoyal(cell) ? 0 : pos.types[typeOf(cell)].value));
  const inHand = pos.types.map(({ value }, type) => value * pos.mem[handSlot(side, type)]);
  return Math.round([...onBoard, ...inHand].reduce((sum, value) => sum + value, 0));
}

function materialWarnings(pos: Position): Warning[] {
  const [white, black] = [material(pos, WHITE), material(pos, BLACK)];
  const [more, less] = [Math.max(white, black), Math.min(white, black)];
  const [strong, weak]: Side[] = white > black ? [WHITE, BLACK] : [BLACK, WHITE];
  const { turns } = pos.rules;
  const isMadeUpFor = turns[colorOf(weak)].moves > turns[colorOf(strong)].moves;
  if (more - less < GREAT_LEAD || more < 2 * less || isMadeUpFor) return [];
  const message = `${nameOf(strong)} has far more material: ${more} pawns' worth against ${less}.`;
  return [{ code: "layout.unequal-material", message }];
}

function checkWarnings(pos: Position): Warning[] {
  const waiting = otherSide(pos.turn);
  const message = `${nameOf(waiting)} is in check, but it is ${nameOf(pos.turn)}'s move.`;
  return inCheck(pos, waiting) ? [{ code: "layout.waiting-side-in-check", message }] : [];
}

/** What is odd about a starting position under its rules, but can be played. */
export function positionWarnings(pos: Position, path: string): Problem[] {
  return [
    ...SIDES.flatMap((side) => pawnWarnings(pos, side)),
    ...materialWarnings(pos),
    ...checkWarnings(pos),
  ].map(({ code, message }) => ({ code, path, message }));
}
