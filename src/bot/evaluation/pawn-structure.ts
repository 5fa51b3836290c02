import { otherSide, type Position, type Side, sideOf, WHITE } from "../../chess/search/index.js";
import { anyOf, ranksAhead, type Survey } from "./survey.js";
import { PAWN_LIKE, type Weights } from "./weights.js";

// These give an early and late pair, for the side that the piece belongs to.

export function scorePawn(pos: Position, survey: Survey, w: Weights, square: number): number {
  const side = sideOf(pos.mem[square]);
  const enemy = otherSide(side);
  const file = survey.files[square];
  const rank = survey.ranks[square];
  const step = survey.rankSteps[side][square];
  const attackers = survey.attackers[square];
  const ahead = ranksAhead(side, rank);
  const beside = survey.pawnsBeside(side, file);
  const isDoubled = (survey.pawnsOn(side, file) & ahead) !== 0;
  const isOpposed = (survey.pawnsOn(enemy, file) & ahead) !== 0;
  let score = isDoubled ? w.doubled[0] : 0;
  if (beside === 0) score += w.isolated[0];
  if ((beside & ~ahead) === 0 && !isOpposed) score += w.weakOnOpenFile[0];
  if (attackers & side) score += w.supported[step];
  if (beside & (1 << rank)) score += w.abreast[step];
  if (attackers !== 0 && !(attackers & anyOf(side))) score += w.undefendedAttacked[PAWN_LIKE];
  if (isDoubled || isOpposed || survey.pawnsBeside(enemy, file) & ahead) return score;
  const next = square + (side === WHITE ? pos.geometry.files : -pos.geometry.files);
  if (next < 0 || next >= pos.geometry.size) return score;
  return (
    score +
    w.passed[step] +
    (pos.mem[next] === 0 ? 0 : w.passedButBlocked[step]) +
    Math.imul(w.passedStepFromOwnRoyal[step], Math.min(5, survey.stepsToRoyal(side, next))) +
    Math.imul(w.passedStepFromEnemyRoyal[step], Math.min(5, survey.stepsToRoyal(enemy, next)))
  );
}

/** How well the pawns on and beside a royal's file cover it. */
export function scoreShelter(pos: Position, survey: Survey, w: Weights, side: Side): number {
  const square = survey.royal[side];
  const rank = survey.ranks[square];
  const middle = Math.max(1, Math.min(pos.geometry.files - 2, survey.files[square]));
  const near = side === WHITE ? 3 << rank : (3 << rank) >> 1;
  const far = side === WHITE ? 4 << rank : (1 << rank) >> 2;
  let score = 0;
  for (let file = middle - 1; file <= middle + 1; file++) {
    const own = survey.pawnsOn(side, file);
    score += w.shelter[own & near ? 0 : own & far ? 1 : own ? 2 : 3];
  }
  return score;
}
