import { attacks, bearsOn, inCheck, isAttacked } from "../../board/attacks.js";
import { otherSide, SIDE_BITS, type Side, sideOf } from "../../board/cell.js";
import { firstSquare, SETS } from "../../board/occupancy.js";
import type { Position } from "../../board/position.js";
import { burn } from "./context.js";

// Whether a piece attacks depends on the passives, and a passive may ask what is attacked. To end
// the circle, a passive's question is answered without the passives that ask its like. So under
// "an attacked piece cannot move", two rooks that face each other are both held.

export const ASKS_NOTHING = 0;
export const ASKS_ATTACKS = 1;
/** Check is judged under the passives that ask about attacks, so it stands above them. */
export const ASKS_CHECKS = 2;

/** Roughly how many steps of fuel it is worth to look at one side's pieces for an attack. */
export const ATTACK_COST = 8;
/** The same for one pair of pieces. */
export const BEARING_COST = 2;

function asking(pos: Position, level: number, cost: number, question: () => boolean): boolean {
  if (!burn(pos, cost)) return false;
  if (pos.passivesUnderWay.length === 0) return question();
  const outer = pos.silencedFrom;
  pos.silencedFrom = Math.min(outer, level);
  const answer = question();
  pos.silencedFrom = outer;
  return answer;
}

export function askAttacked(pos: Position, square: number, by: Side): boolean {
  return asking(pos, ASKS_ATTACKS, ATTACK_COST, () => isAttacked(pos, square, by));
}

export function askInCheck(pos: Position, side: Side): boolean {
  return asking(pos, ASKS_CHECKS, ATTACK_COST, () => inCheck(pos, side));
}

/** `attacks` is about an enemy or an empty square, and `defends` about a piece of the same side. */
export type Bearing = "attacks" | "defends";

export function askBearing(
  pos: Position,
  bearing: Bearing,
  from: number,
  to: number,
  evenIfForbidden: boolean,
): boolean {
  const { mem } = pos;
  const isFriend = (mem[from] & mem[to] & SIDE_BITS) !== 0;
  if (mem[from] === 0 || from === to || isFriend !== (bearing === "defends")) return false;
  return asking(pos, ASKS_ATTACKS, BEARING_COST, () =>
    (evenIfForbidden ? bearsOn : attacks)(pos, from, to),
  );
}

/** Whether a piece that `accepts` attacks or defends the piece `cell` on a square. */
export function askBorneOn(
  pos: Position,
  bearing: Bearing,
  cell: number,
  square: number,
  evenIfForbidden: boolean,
  accepts: (cell: number, square: number) => boolean,
): boolean {
  const side = bearing === "defends" ? sideOf(cell) : otherSide(sideOf(cell));
  const reaches = evenIfForbidden ? bearsOn : attacks;
  for (let at = 0; at < pos.setsLength; at += SETS) {
    for (let bits = pos.sets[at + side]; bits !== 0; bits &= bits - 1) {
      const from = firstSquare(at, bits);
      if (from === square || !burn(pos) || !accepts(pos.mem[from], from)) continue;
      if (asking(pos, ASKS_ATTACKS, BEARING_COST, () => reaches(pos, from, square))) return true;
    }
  }
  return false;
}
