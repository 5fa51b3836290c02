import { pieceNumber } from "../chess/board/attributes.js";
import {
  BLACK,
  KIND_BITS,
  makeCell,
  otherSide,
  SIDES,
  type Side,
  sideOf,
  WHITE,
} from "../chess/board/cell.js";
import { MAX_SQUARES, NO_SQUARE } from "../chess/board/geometry.js";
import { IS_PAWN, IS_ROYAL } from "../chess/board/laws.js";
import { toOf } from "../chess/board/move-code.js";
import { listOccupied } from "../chess/board/occupancy.js";
import { checksSlot, handSizeSlot, handSlot, type Position } from "../chess/board/position.js";
import { profileOf } from "../chess/board/profile.js";
import { walkMoves, walkSlot } from "../chess/board/walk.js";
import type { Goals } from "./goals.js";
import { PawnStructure, ranksAhead } from "./pawn-structure.js";
import { centrality, type PieceTables } from "./piece-tables.js";

/** The officers' worth, both sides together, at which the game is wholly in its early stage. */
const EARLY_FORCE = 6000;
const TEMPO = 12;
/** Mobility, pawn structure and the royals' safety seldom add up to more than this. */
const DETAIL = 220;
const UNLIMITED = 1 << 28;
/** By ranks still to go. */
const PASSED_PAWN = [0, 110, 66, 38, 20, 8];
/** No lesser force than this wins without pawns. */
const MATING_FORCE = 400;

/** Scores a position for White, in hundredths of a pawn. It allocates nothing. */
export class Evaluation {
  readonly tables: PieceTables;
  readonly goals: Goals;
  private readonly pawns = new PawnStructure();
  private readonly pieces = new Uint8Array(MAX_SQUARES);
  private pieceCount = 0;
  /** By square: the sides with a pawn diagonally behind it. */
  private readonly guarded = new Uint8Array(MAX_SQUARES);
  private readonly reached = new Int32Array(16 * MAX_SQUARES);
  private readonly files: Uint8Array;
  private readonly ranks: Uint8Array;
  // These are indexed by side.
  private readonly early = new Int32Array(3);
  private readonly late = new Int32Array(3);
  private readonly force = new Int32Array(3);
  private readonly pawnCount = new Int32Array(3);
  private readonly royal = new Int32Array(3);
  private readonly pressure = new Int32Array(3);

  constructor({ geometry }: Position, tables: PieceTables, goals: Goals) {
    this.tables = tables;
    this.goals = goals;
    this.files = Uint8Array.from(geometry.names, (_, square) => geometry.fileOf(square));
    this.ranks = Uint8Array.from(geometry.names, (_, square) => geometry.rankOf(square));
  }

  worth(pos: Position, cell: number): number {
    return this.tables.of(pos, cell).worth;
  }

  /** Whether the side had more than pawns in the position last scored. */
  hasOfficers(side: Side): boolean {
    return this.force[side] > 0;
  }

  /** Far outside the scores from `low` to `high`, the answer comes from material and placement alone. */
  score(pos: Position, low = -UNLIMITED, high = UNLIMITED): number {
    const { pieces } = this;
    const { roles } = pos.laws;
    this.survey(pos);
    const rough = this.total(pos);
    if (rough < low - DETAIL || rough > high + DETAIL) return rough;
    for (let index = 0; index < this.pieceCount; index++) {
      const square = pieces[index];
      const role = roles[pos.mem[square] & KIND_BITS];
      if (role === IS_PAWN) this.scorePawn(pos, square);
      else if (role === 0) this.scoreOfficer(pos, square);
    }
    this.scoreRoyal(pos, WHITE);
    this.scoreRoyal(pos, BLACK);
    return this.total(pos);
  }

  private total(pos: Position): number {
    const { early, late, force } = this;
    const stage = Math.min(1, (force[WHITE] + force[BLACK]) / EARLY_FORCE);
    let score = pos.turn === WHITE ? TEMPO : -TEMPO;
    for (let index = 0; index < SIDES.length; index++) {
      const own = SIDES[index];
      const material =
        (early[own] * stage + late[own] * (1 - stage) + this.inHand(pos, own)) *
        this.goals.materialSign[own];
      score += (material + this.towardsGoals(pos, own)) * (own === WHITE ? 1 : -1);
    }
    return Math.round(this.isHardToWin(pos, score > 0 ? WHITE : BLACK) ? score / 6 : score) | 0;
  }

  private survey(pos: Position): void {
    const { mem } = pos;
    const { roles, hasDamage } = pos.laws;
    for (let side = WHITE; side <= BLACK; side++) {
      this.early[side] =
        this.late[side] =
        this.force[side] =
        this.pawnCount[side] =
        this.pressure[side] =
          0;
      this.royal[side] = NO_SQUARE;
    }
    this.pawns.clear();
    this.guarded.fill(0);
    const count = listOccupied(pos.sets, pos.setsLength, this.pieces);
    const { files, size } = pos.geometry;
    for (let index = 0; index < count; index++) {
      const square = this.pieces[index];
      const cell = mem[square];
      const side = sideOf(cell);
      const table = this.tables.of(pos, cell);
      const role = roles[cell & KIND_BITS];
      const spareLives = hasDamage
        ? Math.min(4, (pieceNumber(pos, "Hp", cell, square) ?? 1) - 1)
        : 0;
      this.early[side] += table.early[square] + ((spareLives * table.worth) >> 1);
      this.late[side] += table.late[square] + ((spareLives * table.worth) >> 1);
      if (role & IS_ROYAL) this.royal[side] = square;
      else if (role & IS_PAWN) {
        this.pawns.add(side, this.files[square], this.ranks[square]);
        this.pawnCount[side]++;
        const ahead = square + (side === WHITE ? files : -files);
        if (ahead < 0 || ahead >= size) continue;
        if (this.files[square] > 0) this.guarded[ahead - 1] |= side;
        if (this.files[square] < files - 1) this.guarded[ahead + 1] |= side;
      } else this.force[side] += table.worth;
    }
    this.pieceCount = count;
  }

  private scorePawn(pos: Position, square: number): void {
    const { pawns, early, late, royal } = this;
    const { geometry, mem } = pos;
    const side = sideOf(mem[square]);
    const file = this.files[square];
    const rank = this.ranks[square];
    const doubled = (pawns.on(side, file) & ranksAhead(side, rank)) !== 0;
    const supported =
      (this.guarded[square] & side) !== 0 || (pawns.beside(side, file) & (1 << rank)) !== 0;
    const shape = (doubled ? -12 : 0) + (pawns.beside(side, file) === 0 ? -12 : supported ? 6 : 0);
    early[side] += shape;
    late[side] += shape;
    const toGo = side === WHITE ? geometry.ranks - 1 - rank : rank;
    if (doubled || toGo === 0 || !pawns.isPassed(side, file, rank)) return;
    const ahead = square + (side === WHITE ? geometry.files : -geometry.files);
    const bonus = (toGo < PASSED_PAWN.length ? PASSED_PAWN[toGo] : 5) >> (mem[ahead] === 0 ? 0 : 1);
    early[side] += bonus >> 1;
    late[side] += bonus;
    if (royal[WHITE] === NO_SQUARE || royal[BLACK] === NO_SQUARE) return;
    const lead =
      2 * geometry.distance(ahead, royal[otherSide(side)]) -
      geometry.distance(ahead, royal[side]) -
      3;
    late[side] += (lead * bonus) >> 3;
  }

  /** Counts the squares that it reaches and enemy pawns do not guard, and those beside the enemy's royal. */
  private scoreOfficer(pos: Position, from: number): void {
    const { mem, geometry } = pos;
    const { pawns, files, guarded, reached } = this;
    const cell = mem[from];
    const side = sideOf(cell);
    const enemy = otherSide(side);
    const royal = this.royal[enemy];
    const { walks, walkStarts } = profileOf(pos, cell, from).movement;
    const first = walkStarts[walkSlot(cell, from)];
    const count = walkMoves(mem, pos.laws.entry[side], walks, first, reached, 0);
    let reach = 0;
    let pressure = 0;
    for (let index = 0; index < count; index++) {
      const to = toOf(reached[index]);
      reach += (guarded[to] & enemy) === 0 ? 1 : 0;
      pressure += royal !== NO_SQUARE && geometry.areNeighbours(royal, to) ? 1 : 0;
    }
    const { mobility, worth, colourBound } = this.tables.of(pos, cell);
    const freedom =
      ((Math.min(reach, 1.6 * mobility) - 0.75 * mobility) * 27) / Math.max(5, mobility);
    const isHeavy = mobility > 6.8 && mobility < 10;
    const openFile =
      isHeavy && pawns.on(side, files[from]) === 0
        ? pawns.on(enemy, files[from]) === 0
          ? 28
          : 14
        : 0;
    const harried = guarded[from] & enemy ? 30 : 0;
    this.early[side] += freedom + openFile - harried;
    this.late[side] += freedom * 1.2 - harried;
    if (pressure > 0) this.pressure[side] += pressure + (worth > 700 ? 3 : 2);
    // Two pieces of a kind that keeps to one shade cover both.
    if (colourBound && this.hasTwin(pos, from)) {
      this.early[side] += 14;
      this.late[side] += 22;
    }
  }

  private hasTwin({ mem }: Position, square: number): boolean {
    for (let index = 0; index < this.pieceCount; index++) {
      const other = this.pieces[index];
      if (other !== square && !((mem[other] ^ mem[square]) & KIND_BITS)) return true;
    }
    return false;
  }

  private scoreRoyal(pos: Position, side: Side): void {
    const { geometry } = pos;
    const { royal, force, pawnCount } = this;
    const enemy = otherSide(side);
    if (royal[side] === NO_SQUARE) return;
    const danger = Math.min(
      400,
      this.pressure[enemy] * this.pressure[enemy] * (force[enemy] > 1200 ? 1.1 : 0.4),
    );
    this.early[side] += this.pawns.shelter(geometry, side, royal[side]) - danger;
    if (
      royal[enemy] === NO_SQUARE ||
      force[side] < force[enemy] + MATING_FORCE ||
      pawnCount[enemy] > 1
    )
      return;
    // With a winning force, herd the other royal to the edge and close in.
    this.late[side] +=
      90 * (1 - centrality(geometry, royal[enemy])) -
      12 * geometry.distance(royal[side], royal[enemy]);
  }

  private inHand(pos: Position, side: Side): number {
    let worth = 0;
    for (let type = 0; pos.mem[handSizeSlot(side)] > 0 && type < pos.types.length; type++) {
      worth += pos.mem[handSlot(side, type)] * (this.worth(pos, makeCell(type, side, 0)) + 25);
    }
    return worth;
  }

  private towardsGoals(pos: Position, side: Side): number {
    const { checkLimit, endings } = pos.laws;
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

  private isHardToWin(pos: Position, leader: Side): boolean {
    const { laws } = pos;
    const byMateAlone =
      laws.endings.length === 0 &&
      laws.checkLimit === null &&
      laws.quiet &&
      pos.mem[handSizeSlot(leader)] === 0;
    return (
      byMateAlone &&
      this.pawnCount[leader] === 0 &&
      this.force[leader] - this.force[otherSide(leader)] < MATING_FORCE
    );
  }
}
