import { attackersOf, attacks } from "./attacks.js";
import { idOf, otherSide, type Side, typeOf } from "./cell.js";
import type { RepetitionRule } from "./compiled-rules.js";
import { royalsFace } from "./facing.js";
import { NO_SQUARE } from "./geometry.js";
import type { Position } from "./position.js";
import { firstRoyal } from "./royals.js";

// A chase, as xiangqi's Asian rules have it: a new threat to take a piece at a profit.

function checkersOf(pos: Position, side: Side): number {
  const royal = firstRoyal(pos, side);
  if (royal === NO_SQUARE) return 0;
  const mayNotFace = pos.rules.vetoes.some(({ refusal }) => refusal === "royals-face");
  return attackersOf(pos, royal, otherSide(side)).length + (mayNotFace && royalsFace(pos) ? 1 : 0);
}

function afterCapture(pos: Position, from: number, to: number, question: () => boolean): boolean {
  const mark = pos.mark();
  pos.write(to, pos.mem[from]);
  pos.write(from, 0);
  const answer = question();
  pos.undo(mark);
  return answer;
}

/** A check that stands already does not count against the capture, but a pin does. */
function canTake(pos: Position, side: Side, from: number, to: number, checks: number): boolean {
  return (
    attacks(pos, from, to) && afterCapture(pos, from, to, () => checkersOf(pos, side) <= checks)
  );
}

function isPinned(pos: Position, square: number, side: Side): boolean {
  const [checks, mark] = [checkersOf(pos, side), pos.mark()];
  pos.write(square, 0);
  const uncovers = checkersOf(pos, side) > checks;
  pos.undo(mark);
  return uncovers;
}

function isThreat(pos: Position, from: number, to: number, defender: Side): boolean {
  const [attacker, victim] = [from, to].map((square) => pos.types[typeOf(pos.mem[square])]);
  if (Math.floor(victim.value) > Math.floor(attacker.value)) return true;
  const checks = checkersOf(pos, defender);
  // Two of a kind that face each other are an offer to trade.
  if (victim === attacker && canTake(pos, defender, to, from, checks)) return false;
  return afterCapture(pos, from, to, () =>
    attackersOf(pos, to, defender).every((guard) => !canTake(pos, defender, guard, to, checks)),
  );
}

/** The captures that the side threatens, each as the attacker's id and the victim's. */
export function threatsOf(
  pos: Position,
  side: Side,
  { by, of }: NonNullable<RepetitionRule["chase"]>,
): [attacker: number, victim: number][] {
  const { mem, geometry } = pos;
  const enemy = otherSide(side);
  const officers = geometry.squares.filter(
    (square) => mem[square] !== 0 && !pos.isRoyal(mem[square]),
  );
  const chasers = officers.filter(
    (square) => mem[square] & side && by(pos, mem[square], square) && !isPinned(pos, square, side),
  );
  const victims = officers.filter((square) => mem[square] & enemy && of(pos, mem[square], square));
  return chasers.flatMap((from) =>
    victims
      .filter((to) => attacks(pos, from, to) && isThreat(pos, from, to, enemy))
      .map((to): [number, number] => [idOf(mem[from]), idOf(mem[to])]),
  );
}
