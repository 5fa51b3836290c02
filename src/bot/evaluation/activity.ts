import {
  BLACK,
  KIND_BITS,
  MAX_SQUARES,
  moveTablesOf,
  NO_SQUARE,
  otherSide,
  type Position,
  type Side,
  sideOf,
  toOf,
  WALK_CAPTURES,
  WHITE,
  walkMoves,
  walkSlot,
} from "../../chess/search/index.js";
import type { PieceTables } from "./piece-tables.js";
import { anyOf, BY_GREATEST, BY_HEAVY, BY_LIGHT, ranksAhead, type Survey } from "./survey.js";
import { HEAVY, ONE_SHADE, QUEENLY, REACH_STEPS, SIEGE_STEPS, type Weights } from "./weights.js";

/** With this, a walk also ends on a piece's own side, which it defends. */
const ANY_PIECE = new Uint8Array(KIND_BITS + 1).fill(WALK_CAPTURES);
const reached = new Int32Array(16 * MAX_SQUARES);

/** What the officers reach, attack and are attacked by. Scores are early and late pairs. */
export class Activity {
  // These are indexed by side.
  private readonly pressure = new Int32Array(3);
  private readonly hasQueenly = new Uint8Array(3);
  /** A bit for each shade that a piece of one shade covers. */
  private readonly shades = new Uint8Array(3);

  constructor(
    private readonly survey: Survey,
    private readonly tables: PieceTables,
    private readonly weights: Weights,
  ) {}

  /** For White. It also completes the survey's attackers. */
  score(pos: Position): number {
    const { officers, officerCount, royal, attackers } = this.survey;
    for (let side = WHITE; side <= BLACK; side++) {
      this.pressure[side] = this.hasQueenly[side] = this.shades[side] = 0;
      if (royal[side] === NO_SQUARE) continue;
      for (const near of pos.geometry.neighbours[royal[side]])
        attackers[near] |= side << BY_GREATEST;
    }
    let score = 0;
    for (let index = 0; index < officerCount; index++) {
      const own = this.reach(pos, officers[index]);
      score = (pos.mem[officers[index]] & WHITE ? score + own : score - own) | 0;
    }
    for (let index = 0; index < officerCount; index++) {
      const own = this.staticEval(pos, officers[index]);
      score = (pos.mem[officers[index]] & WHITE ? score + own : score - own) | 0;
    }
    return (score + this.together(WHITE) - this.together(BLACK)) | 0;
  }

  /** Counts the squares that it can go to and enemy pawns do not guard, and those by the enemy's royal. */
  private reach(pos: Position, from: number): number {
    const { mem, geometry } = pos;
    const { attackers } = this.survey;
    const cell = mem[from];
    const side = sideOf(cell);
    const enemy = otherSide(side);
    const royal = this.survey.royal[enemy];
    const { kind, reachScale } = this.tables.of(pos, cell);
    const { walks } = moveTablesOf(pos, cell, from).movement;
    const count = walkMoves(mem, 0, ANY_PIECE, walks, walks[walkSlot(cell, from)], reached, 0);
    const mark = side << (kind === QUEENLY ? BY_GREATEST : kind === HEAVY ? BY_HEAVY : BY_LIGHT);
    let reach = 0;
    let pressure = 0;
    for (let index = 0; index < count; index++) {
      const to = toOf(reached[index]);
      if (((attackers[to] & enemy) | (mem[to] & side)) === 0) reach++;
      attackers[to] |= mark;
      if (royal !== NO_SQUARE && geometry.ringBit(royal, to) !== 0) pressure++;
    }
    if (pressure > 0) this.pressure[side] += pressure + 1;
    if (kind === QUEENLY) this.hasQueenly[side] = 1;
    const step = Math.min(REACH_STEPS - 1, (reach * reachScale) >> 8);
    return this.weights.reach[kind * REACH_STEPS + step];
  }

  private staticEval(pos: Position, square: number): number {
    const { survey, weights: w } = this;
    const side = sideOf(pos.mem[square]);
    const enemy = otherSide(side);
    const { kind } = this.tables.of(pos, pos.mem[square]);
    const file = survey.files[square];
    const attackers = survey.attackers[square];
    let score =
      Math.imul(w.stepFromOwnRoyal[kind], survey.stepsToRoyal(side, square)) +
      Math.imul(w.stepFromEnemyRoyal[kind], survey.stepsToRoyal(enemy, square));
    if (survey.pawnsOn(side, file) === 0)
      score += survey.pawnsOn(enemy, file) === 0 ? w.openFile[kind] : w.halfOpenFile[kind];
    const canBeChased = survey.pawnsBeside(enemy, file) & ranksAhead(side, survey.ranks[square]);
    if (attackers & side && !canBeChased && survey.rankSteps[side][square] > 2)
      score += w.outpost[kind];
    const lesser = (enemy << BY_LIGHT) | (kind === QUEENLY ? enemy << BY_HEAVY : 0);
    if (attackers & enemy) score += w.attackedByPawn[kind];
    else if (attackers & lesser) score += w.attackedByLesser[kind];
    if (attackers !== 0 && !(attackers & anyOf(side))) score += w.undefendedAttacked[kind];
    if (kind !== ONE_SHADE) return score;
    const shade = survey.shadeOf(square);
    this.shades[side] |= 1 << shade;
    return score + Math.imul(w.pawnOnOwnShade[0], survey.pawnsOnShade[2 * side + shade]);
  }

  private together(side: Side): number {
    const { siege, pairOfShades } = this.weights;
    const step = Math.min(SIEGE_STEPS - 1, (this.pressure[side] + 1) >> 1);
    const pair = this.shades[side] === 0b11 ? pairOfShades[0] : 0;
    return siege[this.hasQueenly[side] * SIEGE_STEPS + step] + pair;
  }
}
