import {
  checksSlot,
  firstSquare,
  fromOf,
  hasMover,
  KIND_BITS,
  MoveList,
  moveTypeOf,
  NO_SQUARE,
  otherSide,
  type Position,
  ROYALS,
  SETS,
  type Side,
  thirdSquareOf,
  toOf,
} from "../../chess/search/index.js";
import { type PieceTables, wouldAttack } from "../evaluation/piece-tables.js";
import { PLACEMENT_FIELDS } from "../evaluation/placement.js";
import type { Judge } from "../judge/judge.js";
import type { Ordering } from "./ordering.js";
import { gainOf, losesStaticExchange, moverOf } from "./static-exchange.js";

const HASH_MOVE = 1 << 29;
export const WINS_MATERIAL = 1 << 26;
const KILLER = 1 << 22;
/** A capture that seems to lose comes after the quiet moves that have done well. */
const DOUBTFUL = 200;
const MANY_STEPS = 99;
const CHECK = 4000;
/** Where checks matter most, and for a step towards a square that wins. */
const URGENT = 30_000;

function royalOf({ sets, setsLength }: Position, side: Side): number {
  for (let at = 0; at < setsLength; at += SETS) {
    const bits = sets[at + ROYALS] & sets[at + side];
    if (bits !== 0) return firstSquare(at, bits);
  }
  return NO_SQUARE;
}

/** The moves of one node, handed out most promising first. Most nodes need only a few, so they are ranked late. */
export class MovePicker {
  readonly list = new MoveList();
  priorities = new Int32Array(256);
  private hashMove = 0;
  private doubtsCaptures = false;
  /** The moves before this place have priorities. */
  private ranked = 0;
  private hasFoundGains = false;
  private isEvading = false;
  private enemyRoyal = NO_SQUARE;
  private readonly tables: PieceTables;
  private readonly isSharp: boolean;

  constructor(
    private readonly pos: Position,
    private readonly judge: Judge,
    private readonly ordering: Ordering,
    private readonly ply: number,
  ) {
    this.tables = judge.tables;
    this.isSharp = judge.isSharp;
  }

  /** Starts on a new list. `hashMove` is the move to try first, if it is there. */
  begin(hashMove: number, doubtsCaptures: boolean, isEvading: boolean): void {
    const { count } = this.list;
    if (this.priorities.length < count) this.priorities = new Int32Array(2 * count);
    this.hashMove = hashMove;
    this.doubtsCaptures = doubtsCaptures;
    this.isEvading = isEvading;
    this.enemyRoyal = royalOf(this.pos, otherSide(this.pos.turn));
    this.ranked = 0;
    this.hasFoundGains = false;
  }

  /**
   * Where each move also places a wall, most of its many squares are alike. This keeps one for every
   * move, and those next to the piece that moves or to its royal, which close the lines to them.
   */
  thinWalls(): void {
    const { pos, list } = this;
    const { geometry } = pos;
    const royal = royalOf(pos, pos.turn);
    let last = 0;
    list.removeIf((move) => {
      const wall = move < 0 ? NO_SQUARE : thirdSquareOf(move);
      const isFirst =
        fromOf(move) !== fromOf(last) ||
        toOf(move) !== toOf(last) ||
        moveTypeOf(move) !== moveTypeOf(last);
      last = move;
      if (wall === NO_SQUARE || isFirst || geometry.areNeighbours(wall, toOf(move))) return false;
      return royal === NO_SQUARE || !geometry.areNeighbours(wall, royal);
    });
  }

  /** Whether the piece that moves would attack the enemy's royal. Discovered checks are missed. */
  givesCheck(move: number): boolean {
    const { pos, enemyRoyal } = this;
    const cell = move < 0 || enemyRoyal === NO_SQUARE ? 0 : moverOf(pos, move);
    return cell !== 0 && wouldAttack(pos, this.tables.of(pos, cell), toOf(move), enemyRoyal);
  }

  /** Whether the move may win, or all but win, whatever it loses in material. */
  scoresAtOnce(move: number): boolean {
    const { pos } = this;
    const { checkLimit } = pos.rules;
    if (this.stepsToGoalAfter(move) <= 1) return true;
    const isClose = checkLimit !== null && checkLimit - pos.mem[checksSlot(pos.turn)] <= 2;
    return isClose && this.givesCheck(move);
  }

  /**
   * Keeps the captures, the promotions and the moves to a goal, and `withChecks` the checks where
   * those matter most. Returns whether there was nothing else.
   */
  keepForcing(withChecks: boolean): boolean {
    const { list, priorities } = this;
    const { codes, count } = list;
    this.rankGains();
    const checks = withChecks && this.isSharp;
    for (let index = this.ranked; (checks || this.judge.goals.steps) && index < count; index++) {
      const move = codes[index];
      if (this.stepsToGoalAfter(move) > 0 && !(checks && this.givesCheck(move))) continue;
      codes[index] = codes[this.ranked];
      codes[this.ranked] = move;
      priorities[this.ranked++] = WINS_MATERIAL;
    }
    list.count = this.ranked;
    return list.count === count;
  }

  /** Brings the best of those from `index` on to that place, and returns it. */
  next(index: number): number {
    const { pos, tables, priorities, list } = this;
    if (index === 0 && this.hashMove !== 0 && this.bringHashMove()) return this.hashMove;
    if (!this.hasFoundGains) this.rankGains();
    while (index < this.ranked && this.ranked < list.count) {
      const move = this.bringBest(index);
      if (priorities[index] < WINS_MATERIAL) break;
      if (!this.doubtsCaptures || this.scoresAtOnce(move)) return move;
      const gain = gainOf(pos, tables, move);
      if (!losesStaticExchange(pos, tables, move, gain)) return move;
      priorities[index] = DOUBTFUL + gain + (this.isSharp && this.givesCheck(move) ? URGENT : 0);
    }
    if (this.ranked < list.count) this.rankQuiet();
    return this.bringBest(index);
  }

  private bringHashMove(): boolean {
    const { codes, count } = this.list;
    for (let index = 0; index < count; index++) {
      if (codes[index] !== this.hashMove) continue;
      this.swap(0, index);
      this.priorities[0] = HASH_MOVE;
      this.ranked = Math.max(1, this.ranked);
      return true;
    }
    return false;
  }

  private rankGains(): void {
    const { pos, tables, priorities } = this;
    const { codes, count } = this.list;
    let { ranked } = this;
    for (let index = ranked; index < count; index++) {
      const move = codes[index];
      const gain = gainOf(pos, tables, move);
      if (gain === 0) continue;
      codes[index] = codes[ranked];
      codes[ranked] = move;
      const stake = tables.of(pos, pos.mem[fromOf(move)]).worth;
      priorities[ranked++] = WINS_MATERIAL + gain * 64 - (stake >> 4) + 512;
    }
    this.ranked = ranked;
    this.hasFoundGains = true;
  }

  private rankQuiet(): void {
    const { pos, ordering, priorities, ply } = this;
    const { codes, count } = this.list;
    const killer = ordering.killers[ply];
    for (let index = this.ranked; index < count; index++) {
      const move = codes[index];
      if (move === killer) priorities[index] = KILLER;
      else if (move < 0) priorities[index] = 0;
      else priorities[index] = ordering.recordOf(pos, move, ply) + this.promiseOf(move);
    }
    this.ranked = count;
  }

  /** What a quiet move has going for it, whatever its record. */
  private promiseOf(move: number): number {
    const { pos, isSharp } = this;
    let promise = this.givesCheck(move) ? (isSharp ? URGENT : CHECK) : 0;
    if (this.stepsToGoalAfter(move) <= 1) promise += URGENT;
    if (isSharp && this.isEvading && losesStaticExchange(pos, this.tables, move, 0))
      promise -= URGENT;
    if (!hasMover(move)) return promise;
    const scores = this.judge.placement.of(pos, pos.mem[fromOf(move)]);
    const gain = scores[PLACEMENT_FIELDS * toOf(move)] - scores[PLACEMENT_FIELDS * fromOf(move)];
    return promise + 4 * gain;
  }

  /** Many, unless the move brings its piece nearer to a goal. */
  private stepsToGoalAfter(move: number): number {
    const { steps } = this.judge.goals;
    const own =
      steps && move >= 0 && hasMover(move) && steps[this.pos.mem[fromOf(move)] & KIND_BITS];
    return own && own[toOf(move)] < own[fromOf(move)] ? own[toOf(move)] : MANY_STEPS;
  }

  private bringBest(index: number): number {
    const { priorities, ranked } = this;
    let best = index;
    let highest = priorities[index];
    for (let other = index + 1; other < ranked; other++) {
      if (priorities[other] <= highest) continue;
      best = other;
      highest = priorities[other];
    }
    this.swap(index, best);
    return this.list.codes[index];
  }

  private swap(one: number, other: number): void {
    const { priorities } = this;
    const { codes } = this.list;
    const move = codes[one];
    const priority = priorities[one];
    codes[one] = codes[other];
    priorities[one] = priorities[other];
    codes[other] = move;
    priorities[other] = priority;
  }
}
