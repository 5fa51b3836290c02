import { otherSide, type Position, type Side, WHITE } from "../../chess/search/index.js";
import { type AttackMap, anyOf } from "./attack-map.js";
import type { PieceTable } from "./piece-tables.js";
import { GREAT_PROMOTION } from "./placement.js";
import { ranksAhead, type Survey } from "./survey.js";
import { signOf, type Tally } from "./tally.js";
import * as Term from "./terms.js";

export function scorePawn(
  pos: Position,
  survey: Survey,
  map: AttackMap,
  tally: Tally,
  { side, promotionGain }: PieceTable,
  square: number,
): void {
  const enemy = otherSide(side);
  const sign = signOf(side);
  const file = survey.files[square];
  const rank = survey.ranks[square];
  const step = survey.rankSteps[square];
  const attackers = map.attackers[square];
  const ahead = ranksAhead(side, rank);
  const beside = survey.pawnsBeside(side, file);
  const isDoubled = (survey.pawnsOn(side, file) & ahead) !== 0;
  const isOpposed = (survey.pawnsOn(enemy, file) & ahead) !== 0;
  if (isDoubled) tally.add(Term.DOUBLED, sign);
  if (beside === 0) tally.add(Term.ISOLATED, sign);
  if ((beside & ~ahead) === 0 && !isOpposed) tally.add(Term.WEAK_ON_OPEN_FILE, sign);
  if (attackers & side) tally.add(Term.SUPPORTED + step, sign);
  if (beside & (1 << rank)) tally.add(Term.ABREAST + step, sign);
  if (!(attackers & anyOf(side)))
    tally.add(
      (attackers === 0 ? Term.UNDEFENDED : Term.UNDEFENDED_ATTACKED) + Term.PAWN_LIKE,
      sign,
    );
  if (map.pressure[square] > 0) tally.endanger(enemy, Term.RING_ATTACKER + Term.PAWN_LIKE, 1);
  if (step > 3 && survey.stepsToRoyal(enemy, square) <= 2)
    tally.endanger(enemy, Term.NEAR_ROYAL + 1, 1);
  if (isDoubled || isOpposed || survey.pawnsBeside(enemy, file) & ahead) return;
  const next = square + sign * pos.geometry.files;
  if (promotionGain < GREAT_PROMOTION || next < 0 || next >= pos.geometry.size) return;
  tally.add(Term.PASSED + step, sign);
  if (pos.mem[next] !== 0) tally.add(Term.PASSED_BUT_BLOCKED + step, sign);
  const own = Math.min(5, survey.stepsToRoyal(side, next));
  const other = Math.min(5, survey.stepsToRoyal(enemy, next));
  tally.add(Term.PASSED_STEP_FROM_OWN_ROYAL + step, sign * own);
  tally.add(Term.PASSED_STEP_FROM_ENEMY_ROYAL + step, sign * other);
}

/** How well the pawns on and beside a royal's file cover it. */
export function scoreShelter(pos: Position, survey: Survey, tally: Tally, side: Side): void {
  const square = survey.royal[side];
  const rank = survey.ranks[square];
  const middle = Math.max(1, Math.min(pos.geometry.files - 2, survey.files[square]));
  const near = side === WHITE ? 3 << rank : (3 << rank) >> 1;
  const far = side === WHITE ? 4 << rank : (1 << rank) >> 2;
  for (let file = middle - 1; file <= middle + 1; file++) {
    const own = survey.pawnsOn(side, file);
    tally.add(Term.SHELTER + (own & near ? 0 : own & far ? 1 : own ? 2 : 3), signOf(side));
    if (!(own & near)) tally.endanger(side, Term.BARE_FILE, 1);
  }
}
