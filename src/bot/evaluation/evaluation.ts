import {
  BLACK,
  type Geometry,
  listOccupied,
  NO_SQUARE,
  otherSide,
  type Position,
  pieceNumber,
  type Side,
  WHITE,
} from "../../chess/search/index.js";
import { Activity } from "./activity.js";
import { AttackMap } from "./attack-map.js";
import type { Goals } from "./goals.js";
import { KingDanger } from "./king-danger.js";
import { scorePawn, scoreShelter } from "./pawn-structure.js";
import type { PieceTables } from "./piece-tables.js";
import { centrality, PLACEMENT_FIELDS, Placement } from "./placement.js";
import { scoreChecks, scoreHand, scoreRace } from "./rewards.js";
import { Survey } from "./survey.js";
import { costOfDanger, signOf, type Tally } from "./tally.js";
import { PAWN_LIKE, ROYAL, TEMPO } from "./terms.js";

/** The officers' worth, both sides together, at which the game is wholly in its early stage. */
const EARLY_FORCE = 6000;
/** No lesser force than this wins without pawns. */
const MATING_FORCE = 400;

/** Scores a position by the terms, for White, in hundredths of a pawn. It allocates nothing. */
export class Evaluation {
  readonly placement: Placement;
  /** Of the last position: 1 with many pieces in play, down to 0 with none. */
  stage = 1;
  private readonly survey: Survey;
  private readonly map: AttackMap;
  private readonly activity: Activity;
  private readonly danger: KingDanger;
  /** By side, the officers' worth. */
  private readonly force = new Int32Array(3);

  constructor(
    geometry: Geometry,
    private readonly tables: PieceTables,
    private readonly tally: Tally,
  ) {
    this.placement = new Placement(tables, tally.weights);
    this.survey = new Survey(geometry);
    this.map = new AttackMap(geometry, this.survey, tables);
    this.activity = new Activity(this.survey, this.map, tables, tally);
    this.danger = new KingDanger(this.survey, this.map, tables, tally);
  }

  score(pos: Position, goals: Goals): number {
    const { survey, map, tally, tables, force } = this;
    tally.clear();
    // Where both sides would be rid of their pieces, the weights say so.
    this.countPieces(pos, goals.burdened === (WHITE | BLACK) ? 0 : goals.burdened);
    map.fill(pos);
    tally.add(TEMPO, signOf(pos.turn));
    this.activity.score(pos);
    for (let index = 0; index < survey.pawnCount; index++) {
      const square = survey.pawns[index];
      scorePawn(pos, survey, map, tally, tables.of(pos, pos.mem[square]), square);
    }
    const danger = this.scoreSide(pos, goals, BLACK) - this.scoreSide(pos, goals, WHITE);
    const stage = Math.min(1, (force[WHITE] + force[BLACK]) / EARLY_FORCE);
    this.stage = stage;
    const late = tally.late + this.herding(pos, WHITE) - this.herding(pos, BLACK);
    return Math.round(tally.early * stage + late * (1 - stage) + danger) | 0;
  }

  /** Whether, in the last position, the side's lead is too small to mate with. */
  cannotMate(side: Side): boolean {
    const { survey, force } = this;
    return survey.pawnsOf(side) === 0 && force[side] - force[otherSide(side)] < MATING_FORCE;
  }

  private countPieces(pos: Position, burdened: number): void {
    const { mem } = pos;
    const { survey, tally, force } = this;
    const { hasDamage } = pos.rules;
    survey.clear();
    force[WHITE] = force[BLACK] = 0;
    survey.pieceCount = listOccupied(pos.sets, pos.setsLength, survey.pieces);
    for (let index = 0; index < survey.pieceCount; index++) {
      const square = survey.pieces[index];
      const cell = mem[square];
      const { side, kind, worth } = this.tables.of(pos, cell);
      const scores = this.placement.of(pos, cell);
      const at = PLACEMENT_FIELDS * square;
      const lives = hasDamage ? Math.min(5, pieceNumber(pos, "Hp", cell, square) ?? 1) : 1;
      const spare = ((lives - 1) * worth) >> 1;
      const sign = side & burdened ? 0 - signOf(side) : signOf(side);
      tally.early += Math.imul(sign, scores[at] + spare);
      tally.late += Math.imul(sign, scores[at + 1] + spare);
      survey.rankSteps[square] = scores[at + 2];
      if (kind === ROYAL) survey.royal[side] = square;
      else if (kind === PAWN_LIKE) survey.addPawn(side, square);
      else {
        survey.officers[survey.officerCount++] = square;
        force[side] += worth;
      }
    }
  }

  /** Adds the terms that a side has once, and returns what the danger to its royal costs. */
  private scoreSide(pos: Position, { steps }: Goals, side: Side): number {
    const { survey, tally, tables } = this;
    const { checkLimit } = pos.rules;
    this.force[side] += scoreHand(pos, tables, tally, side);
    if (checkLimit !== null) scoreChecks(pos, checkLimit, tally, side);
    if (steps) scoreRace(pos, survey, this.map, tables, steps, tally, side);
    if (survey.royal[side] === NO_SQUARE) return 0;
    scoreShelter(pos, survey, tally, side);
    this.danger.score(pos, side, this.activity.hasQueenly[otherSide(side)] === 1);
    return costOfDanger(tally.danger[side]);
  }

  /** With a winning force, the other royal should be driven to the edge and closed in on. */
  private herding(pos: Position, side: Side): number {
    const { survey, force } = this;
    const enemy = otherSide(side);
    const prey = survey.royal[enemy];
    if (prey === NO_SQUARE || force[side] < force[enemy] + MATING_FORCE) return 0;
    if (survey.pawnsOf(enemy) > 1) return 0;
    return 90 * (2 - centrality(pos.geometry, prey)) - 12 * survey.stepsToRoyal(side, prey);
  }
}
