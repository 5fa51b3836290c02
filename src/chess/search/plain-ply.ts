import { inCheck } from "../board/attacks.js";
import { otherSide } from "../board/cell.js";
import { advanceCount } from "../board/counting.js";
import {
  CASTLE,
  DOUBLE_STEP,
  DROP,
  EN_PASSANT,
  hasThirdSquare,
  kindOf,
  moveTypeOf,
  PASS,
  thirdSquareOf,
  toOf,
} from "../board/encoded-move.js";
import { endIfRoyalLost } from "../board/endings.js";
import { beginPly, carryOut, passTurn, stopOf } from "../board/make-move.js";
import { NO_TYPE } from "../board/piece-types.js";
import { checksSlot, PLY, type Position } from "../board/position.js";
import { HAZARD } from "../board/terrain.js";
import type { Program } from "../rules/compiler/program.js";
import type { Outlook } from "./outlook.js";

// Under most rules most plies set nothing off. Those need no interpreter, which takes several times
// as long as the move. A property test holds this short cut equal to `makeMove`.

/** Whether no trigger hears the move, no marker meets it, and nothing expires with it. */
export function isPlainPly(pos: Position, outlook: Outlook, move: number): boolean {
  const { influence, nextExpiry, namesPieces } = outlook;
  const { mem, terrain } = pos;
  if (move < 0 || influence.everyPly || mem[PLY] + 1 >= nextExpiry) return false;
  if (pos.extras.turnChanges || pos.extras.refused) return false;
  const kind = kindOf(move);
  if (kind === PASS) return true;
  if (hasThirdSquare(move) && terrain.at[thirdSquareOf(move)] !== 0) return false;
  if (kind === CASTLE) return terrain.any === 0;
  if (kind > DOUBLE_STEP && kind !== EN_PASSANT && kind !== DROP) return false;
  if (terrain.at[toOf(move)] !== 0) return false;
  if (terrain.any & HAZARD && kind !== DROP && stopOf(pos, move) !== toOf(move)) return false;
  if (influence.hearsPromotions && moveTypeOf(move) !== NO_TYPE) return false;
  // A death may end a grant, or have to be remembered.
  return (
    !(influence.hearsCaptures || namesPieces) || (mem[toOf(move)] === 0 && kind !== EN_PASSANT)
  );
}

export function makePlainPly(program: Program, pos: Position, move: number): void {
  beginPly(pos);
  carryOut(pos, move, null);
  endIfRoyalLost(pos);
  passTurn(pos);
  if (pos.rules.game.counting.length > 0 && !pos.extras.ended) advanceCount(pos);
  const countsChecks = pos.rules.checkLimit !== null || program.readsChecks;
  if (countsChecks && !pos.extras.ended && inCheck(pos, pos.turn))
    pos.add(checksSlot(otherSide(pos.turn)), 1);
}
