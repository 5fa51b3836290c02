import { BLACK, otherSide, type Position, type Side, WHITE } from "../../chess/search/index.js";
import { type AttackMap, anyOf, BY_HEAVY, BY_LIGHT } from "./attack-map.js";
import type { PieceTable, PieceTables } from "./piece-tables.js";
import { ranksAhead, type Survey } from "./survey.js";
import { signOf, type Tally } from "./tally.js";
import * as Term from "./terms.js";

/** What the officers reach, attack and are attacked by. */
export class Activity {
  // These are indexed by side.
  private readonly pressure = new Int32Array(3);
  readonly hasQueenly = new Uint8Array(3);
  /** A bit for each shade that a piece of one shade covers. */
  private readonly shades = new Uint8Array(3);

  constructor(
    private readonly survey: Survey,
    private readonly map: AttackMap,
    private readonly tables: PieceTables,
    private readonly tally: Tally,
  ) {}

  score(pos: Position): void {
    const { officers, officerCount } = this.survey;
    for (let side = WHITE; side <= BLACK; side++)
      this.pressure[side] = this.hasQueenly[side] = this.shades[side] = 0;
    for (let index = 0; index < officerCount; index++) {
      const table = this.tables.of(pos, pos.mem[officers[index]]);
      this.scoreScope(table, officers[index]);
      this.scoreSafety(table, officers[index]);
    }
    this.scoreTogether(WHITE);
    this.scoreTogether(BLACK);
  }

  private scoreScope({ side, kind, reachScale }: PieceTable, square: number): void {
    const { survey, map, tally } = this;
    const enemy = otherSide(side);
    const sign = signOf(side);
    const file = survey.files[square];
    const step = Math.min(Term.REACH_STEPS - 1, (map.reach[square] * reachScale) >> 8);
    tally.add(Term.REACH + kind * Term.REACH_STEPS + step, sign);
    const fromOwn = survey.stepsToRoyal(side, square);
    const fromEnemy = survey.stepsToRoyal(enemy, square);
    tally.add(Term.STEP_FROM_OWN_ROYAL + kind, sign * fromOwn);
    tally.add(Term.STEP_FROM_ENEMY_ROYAL + kind, sign * fromEnemy);
    if (fromEnemy <= 2) tally.endanger(enemy, Term.NEAR_ROYAL, 1);
    if (fromOwn <= 2) tally.endanger(side, Term.NEAR_ROYAL + 2, 1);
    if (survey.pawnsOn(side, file) === 0)
      tally.add((survey.pawnsOn(enemy, file) ? Term.HALF_OPEN_FILE : Term.OPEN_FILE) + kind, sign);
    if (map.pressure[square] > 0) {
      this.pressure[side] += map.pressure[square] + 1;
      tally.endanger(enemy, Term.RING_ATTACKER + kind, 1);
      tally.endanger(enemy, Term.RING_ATTACK, map.pressure[square]);
    }
    if (kind === Term.QUEENLY) this.hasQueenly[side] = 1;
    if (kind !== Term.ONE_SHADE) return;
    const shade = survey.shadeOf(square);
    this.shades[side] |= 1 << shade;
    tally.add(Term.PAWN_ON_OWN_SHADE, sign * survey.pawnsOnShade[2 * side + shade]);
  }

  private scoreSafety({ side, kind }: PieceTable, square: number): void {
    const { survey, tally } = this;
    const enemy = otherSide(side);
    const sign = signOf(side);
    const attackers = this.map.attackers[square];
    if (attackers & side && survey.rankSteps[square] > 2) {
      const chasers = survey.pawnsBeside(enemy, survey.files[square]);
      if (!(chasers & ranksAhead(side, survey.ranks[square]))) tally.add(Term.OUTPOST + kind, sign);
    }
    const lesser = (enemy << BY_LIGHT) | (kind === Term.QUEENLY ? enemy << BY_HEAVY : 0);
    if (attackers & enemy) tally.add(Term.ATTACKED_BY_PAWN + kind, sign);
    else if (attackers & lesser) tally.add(Term.ATTACKED_BY_LESSER + kind, sign);
    if (!(attackers & anyOf(side)))
      tally.add((attackers === 0 ? Term.UNDEFENDED : Term.UNDEFENDED_ATTACKED) + kind, sign);
  }

  private scoreTogether(side: Side): void {
    const step = Math.min(Term.SIEGE_STEPS - 1, (this.pressure[side] + 1) >> 1);
    this.tally.add(Term.SIEGE + this.hasQueenly[side] * Term.SIEGE_STEPS + step, signOf(side));
    if (this.shades[side] === 0b11) this.tally.add(Term.PAIR_OF_SHADES, signOf(side));
  }
}
