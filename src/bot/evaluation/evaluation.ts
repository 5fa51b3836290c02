import {
  BLACK,
  checksSlot,
  handSizeSlot,
  handSlot,
  IS_PAWN,
  IS_ROYAL,
  KIND_BITS,
  listOccupied,
  MAX_SQUARES,
  makeCell,
  NO_SQUARE,
  otherSide,
  type Position,
  pieceNumber,
  type Side,
  sideOf,
  WHITE,
} from "../../chess/search/index.js";
import { Activity } from "./activity.js";
import type { Goals } from "./goals.js";
import { scorePawn, scoreShelter } from "./pawn-structure.js";
import { centrality, type PieceTables } from "./piece-tables.js";
import { Survey } from "./survey.js";
import { earlyOf, lateOf } from "./weights.js";

/** The officers' worth, both sides together, at which the game is wholly in its early stage. */
const EARLY_FORCE = 6000;
/** What having the move is worth. A fit gives more, which only makes the search less steady. */
const TEMPO = 20;
/** The finer terms seldom add up to more than this. */
const DETAIL = 260;
const UNLIMITED = 1 << 28;
/** No lesser force than this wins without pawns. */
const MATING_FORCE = 400;

/** Scores a position for White, in hundredths of a pawn. It allocates nothing. */
export class Evaluation {
  readonly tables: PieceTables;
  readonly goals: Goals;
  private readonly survey: Survey;
  private readonly activity: Activity;
  private readonly pieces = new Uint8Array(MAX_SQUARES);
  private pieceCount = 0;
  // These are indexed by side.
  private readonly early = new Int32Array(3);
  private readonly late = new Int32Array(3);
  private readonly force = new Int32Array(3);
  private readonly pawnCount = new Int32Array(3);

  constructor(pos: Position, tables: PieceTables, goals: Goals) {
    this.tables = tables;
    this.goals = goals;
    this.survey = new Survey(pos);
    this.activity = new Activity(this.survey, tables, tables.weights);
  }

  /** Far outside the scores from `low` to `high`, the answer comes from material and placement alone. */
  score(pos: Position, low = -UNLIMITED, high = UNLIMITED): number {
    this.countPieces(pos);
    const { force } = this;
    const stage = Math.min(1, (force[WHITE] + force[BLACK]) / EARLY_FORCE);
    const rough =
      this.holdings(pos, WHITE, stage) -
      this.holdings(pos, BLACK, stage) +
      (pos.turn === WHITE ? TEMPO : -TEMPO);
    const scaled = this.scaled(pos, rough);
    if (scaled < low - DETAIL || scaled > high + DETAIL) return scaled;
    // Good placing is worth nothing where pieces are a burden.
    const { materialSign } = this.goals;
    if (materialSign[WHITE] < 0 && materialSign[BLACK] < 0) return scaled;
    return this.scaled(pos, rough + blend(this.finerTerms(pos), stage));
  }

  private countPieces(pos: Position): void {
    const { mem } = pos;
    const { survey, pieces, early, late, force, pawnCount } = this;
    const { roles, hasDamage } = pos.rules;
    for (let side = WHITE; side <= BLACK; side++)
      early[side] = late[side] = force[side] = pawnCount[side] = 0;
    survey.clear();
    this.pieceCount = listOccupied(pos.sets, pos.setsLength, pieces);
    for (let index = 0; index < this.pieceCount; index++) {
      const square = pieces[index];
      const cell = mem[square];
      const side = sideOf(cell);
      const transpositions = this.tables.of(pos, cell);
      const role = roles[cell & KIND_BITS];
      const lives = hasDamage ? Math.min(5, pieceNumber(pos, "Hp", cell, square) ?? 1) : 1;
      const spare = ((lives - 1) * transpositions.worth) >> 1;
      early[side] += transpositions.early[square] + spare;
      late[side] += transpositions.late[square] + spare;
      if (role & IS_ROYAL) survey.royal[side] = square;
      else if (role & IS_PAWN) {
        survey.pawns[survey.pawnCount++] = square;
        pawnCount[side]++;
      } else {
        survey.officers[survey.officerCount++] = square;
        force[side] += transpositions.worth;
      }
    }
  }

  private holdings(pos: Position, side: Side, stage: number): number {
    const onBoard = this.early[side] * stage + this.late[side] * (1 - stage);
    return (
      (onBoard + this.inHand(pos, side)) * this.goals.materialSign[side] +
      this.herding(pos, side) * (1 - stage) +
      this.towardsGoals(pos, side)
    );
  }

  private finerTerms(pos: Position): number {
    const { survey } = this;
    const { weights } = this.tables;
    survey.chartPawns(pos);
    let score = this.activity.score(pos);
    for (let index = 0; index < survey.pawnCount; index++) {
      const own = scorePawn(pos, survey, weights, survey.pawns[index]);
      score = (pos.mem[survey.pawns[index]] & WHITE ? score + own : score - own) | 0;
    }
    if (survey.royal[WHITE] !== NO_SQUARE) score += scoreShelter(pos, survey, weights, WHITE);
    if (survey.royal[BLACK] !== NO_SQUARE) score -= scoreShelter(pos, survey, weights, BLACK);
    return score | 0;
  }

  /** With a winning force, the other royal should be driven to the edge and closed in on. */
  private herding(pos: Position, side: Side): number {
    const { survey, force } = this;
    const enemy = otherSide(side);
    const prey = survey.royal[enemy];
    if (prey === NO_SQUARE || force[side] < force[enemy] + MATING_FORCE) return 0;
    if (this.pawnCount[enemy] > 1) return 0;
    return 90 * (2 - centrality(pos.geometry, prey)) - 12 * survey.stepsToRoyal(side, prey);
  }

  private inHand(pos: Position, side: Side): number {
    let worth = 0;
    for (let type = 0; pos.mem[handSizeSlot(side)] > 0 && type < pos.types.length; type++) {
      worth +=
        pos.mem[handSlot(side, type)] * (this.tables.of(pos, makeCell(type, side, 0)).worth + 25);
    }
    return worth;
  }

  private towardsGoals(pos: Position, side: Side): number {
    const { checkLimit, endings } = pos.rules;
    const checks = pos.mem[checksSlot(side)];
    let score =
      checkLimit === null
        ? 0
        : (700 * checks) / checkLimit + (300 * checks * checks) / (checkLimit * checkLimit);
    for (let index = 0; endings.length > 0 && index < this.pieceCount; index++) {
      const cell = pos.mem[this.pieces[index]];
      if (cell & side) score += this.goals.pull[cell & KIND_BITS]?.[this.pieces[index]] ?? 0;
    }
    return score;
  }

  /** A lead that cannot mate counts for little. */
  private scaled(pos: Position, score: number): number {
    const { rules } = pos;
    const leader = score > 0 ? WHITE : BLACK;
    const isHardToWin =
      this.pawnCount[leader] === 0 &&
      this.force[leader] - this.force[otherSide(leader)] < MATING_FORCE &&
      rules.endings.length === 0 &&
      rules.checkLimit === null &&
      rules.quiet &&
      pos.mem[handSizeSlot(leader)] === 0;
    return Math.round(isHardToWin ? score / 6 : score) | 0;
  }
}

function blend(pair: number, stage: number): number {
  return earlyOf(pair) * stage + lateOf(pair) * (1 - stage);
}
