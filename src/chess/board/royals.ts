import { CROWN_BITS, colorOf, SIDES, type Side, typeOf, UNCROWNED } from "./cell.js";
import type { CompiledRules } from "./compiled-rules.js";
import { NO_SQUARE } from "./geometry.js";
import { firstSquare, ROYALS, SETS } from "./occupancy.js";
import type { Position } from "./position.js";

/** Where a piece is royal only as the last of its type, the others wear no crown. */
export function recrown(pos: Position, before: CompiledRules = pos.rules): void {
  for (const side of SIDES) {
    const holds = (pos.rules.spareRoyals & side) !== 0;
    if (!holds && !(before.spareRoyals & side)) continue;
    const { types, onlyLast } = (holds ? pos.rules : before).royalty[colorOf(side)];
    for (const type of types) {
      // A promoted side counts with the type that it is written as.
      const alike = types.filter((other) => pos.types[other].letter === pos.types[type].letter);
      const crown = holds && pos.countOf(side, alike) > onlyLast ? UNCROWNED : 0;
      for (const square of pos.geometry.squares) {
        const cell = pos.mem[square];
        if (cell & side && typeOf(cell) === type && (cell & CROWN_BITS) !== crown)
          pos.write(square, (cell & ~CROWN_BITS) | crown);
      }
    }
  }
}

/** The pieces that are in check only when all of them are attacked. */
export function jointRoyals(pos: Position, side: Side): number[] {
  const { types, checkTogether } = pos.rules.royalty[colorOf(side)];
  if (!checkTogether) return [];
  return pos.geometry.squares.filter(
    (square) => pos.mem[square] & side && types.includes(typeOf(pos.mem[square])),
  );
}

export function royalsOf({ sets, setsLength }: Position, side: Side): number[] {
  const squares: number[] = [];
  for (let at = 0; at < setsLength; at += SETS) {
    for (let bits = sets[at + ROYALS] & sets[at + side]; bits !== 0; bits &= bits - 1)
      squares.push(firstSquare(at, bits));
  }
  return squares;
}

export function firstRoyal({ sets, setsLength }: Position, side: Side): number {
  for (let at = 0; at < setsLength; at += SETS) {
    const bits = sets[at + ROYALS] & sets[at + side];
    if (bits !== 0) return firstSquare(at, bits);
  }
  return NO_SQUARE;
}
