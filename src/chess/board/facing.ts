import { kingLanding } from "./castling.js";
import { BLACK, otherSide, WHITE } from "./cell.js";
import {
  CASTLE,
  DOUBLE_STEP,
  EN_PASSANT,
  fromOf,
  kindOf,
  moveTypeOf,
  toOf,
} from "./encoded-move.js";
import { NO_SQUARE } from "./geometry.js";
import { afterMove } from "./make-move.js";
import { NO_TYPE } from "./piece-types.js";
import type { Position } from "./position.js";
import { royalsOf } from "./royals.js";

// Two royals face each other when they share a file or a rank with nothing between them.

const APART = 2;

/** How many squares are taken between two, up to APART, as which two off a line count too. */
function screens(pos: Position, one: number, other: number, vacated = NO_SQUARE): number {
  const { geometry, mem } = pos;
  const onFile = geometry.fileOf(one) === geometry.fileOf(other);
  if (!onFile && geometry.rankOf(one) !== geometry.rankOf(other)) return APART;
  const step = onFile ? geometry.files : 1;
  const end = Math.max(one, other);
  let count = 0;
  for (let at = Math.min(one, other) + step; at < end && count < APART; at += step) {
    if (mem[at] !== 0 ? at !== vacated : !pos.isOpen(at)) count++;
  }
  return count;
}

export function royalsFace(pos: Position): boolean {
  const black = royalsOf(pos, BLACK);
  return royalsOf(pos, WHITE).some((one) => black.some((other) => screens(pos, one, other) === 0));
}

function castlesAcross(pos: Position, move: number, enemy: number): boolean {
  const king = fromOf(move);
  const landing = kingLanding(pos, king, toOf(move));
  for (let at = Math.min(king, landing) + 1; at < Math.max(king, landing); at++)
    if (screens(pos, at, enemy, king) === 0) return true;
  return false;
}

/** The test of whether a move leaves them facing. Most moves need no simulating. */
export function facingTest(pos: Position, sparesEnPassant: boolean): (move: number) => boolean {
  const { geometry, rules } = pos;
  const [ours, theirs] = [royalsOf(pos, pos.turn), royalsOf(pos, otherSide(pos.turn))];
  if (theirs.length === 0 && rules.spareRoyals === 0) return () => false;
  const [own] = ours;
  const isPair = ours.length === 1 && theirs.length === 1 && rules.spareRoyals === 0;
  const between = isPair ? screens(pos, own, theirs[0]) : 0;
  const isPlain = pos.shortcuts && between > 0 && pos.terrain.any === 0 && !rules.oddCaptures;
  return (move) => {
    if (sparesEnPassant && kindOf(move) === EN_PASSANT) return false;
    const from = fromOf(move);
    const isRoyalCastling = kindOf(move) === CASTLE && ours.includes(from);
    if (isRoyalCastling && theirs.some((enemy) => castlesAcross(pos, move, enemy))) return true;
    if (isPlain && kindOf(move) <= DOUBLE_STEP && moveTypeOf(move) === NO_TYPE && from !== own) {
      const inLine =
        geometry.fileOf(from) === geometry.fileOf(own) ||
        geometry.rankOf(from) === geometry.rankOf(own);
      if (between === APART || !inLine) return false;
    }
    return afterMove(pos, move, royalsFace);
  };
}
