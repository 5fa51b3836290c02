import { isAttacked } from "../chess/board/attacks.js";
import { otherSide } from "../chess/board/cell.js";
import { fromOf, hasMover, toOf } from "../chess/board/move-code.js";
import { ON_SQUARE } from "../chess/board/movement.js";
import { firstSquare, ROYALS, SETS } from "../chess/board/occupancy.js";
import type { Position } from "../chess/board/position.js";
import { profileOf } from "../chess/board/profile.js";
import type { Evaluation } from "./evaluation.js";

// Guesses about a move that are quicker than making it. They only order and prune.

/** Whether a piece worth more than what it takes can be taken back. */
export function losesExchange(
  pos: Position,
  evaluation: Evaluation,
  play: number,
  gain: number,
): boolean {
  const stake = evaluation.worth(pos, pos.mem[fromOf(play)]);
  return stake > gain + 60 && isAttacked(pos, toOf(play), otherSide(pos.turn));
}

/** False when the piece could not attack a royal from its target even on an empty board. */
export function mayGiveCheck(pos: Position, play: number): boolean {
  if (!hasMover(play)) return true;
  const { sets, geometry } = pos;
  const { threatens } = profileOf(pos, pos.mem[fromOf(play)], fromOf(play));
  for (let at = 0; at < pos.setsLength; at += SETS) {
    for (let bits = sets[at + ROYALS] & ~sets[at + pos.turn]; bits !== 0; bits &= bits - 1)
      if (threatens[firstSquare(at, bits) * geometry.size + toOf(play)] & ON_SQUARE) return true;
  }
  return false;
}
