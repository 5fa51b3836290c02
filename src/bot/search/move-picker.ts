import { fromOf, hasMover, MoveList, type Position, toOf } from "../../chess/search/index.js";
import type { PieceTables } from "../evaluation/piece-tables.js";
import type { Ordering } from "./ordering.js";
import { gainOf, losesStaticExchange } from "./static-exchange.js";

const HASH_MOVE = 1 << 29;
export const WINS_MATERIAL = 1 << 26;
const KILLER = 1 << 22;
/** A capture that seems to lose comes after the quiet moves that have done well. */
const DOUBTFUL = 200;

/** The moves of one node, handed out most promising first. Most nodes need only a few, so they are ranked late. */
export class MovePicker {
  readonly list = new MoveList();
  priorities = new Int32Array(256);
  private hashMove = 0;
  private doubtsCaptures = false;
  /** The moves before this place have priorities. */
  private ranked = 0;
  private hasFoundGains = false;

  constructor(
    private readonly pos: Position,
    private readonly tables: PieceTables,
    private readonly ordering: Ordering,
    private readonly ply: number,
  ) {}

  /** Starts on a new list. `hashMove` is the move to try first, if it is there. */
  begin(hashMove: number, doubtsCaptures: boolean): void {
    const { count } = this.list;
    if (this.priorities.length < count) this.priorities = new Int32Array(2 * count);
    this.hashMove = hashMove;
    this.doubtsCaptures = doubtsCaptures;
    this.ranked = 0;
    this.hasFoundGains = false;
  }

  /** Keeps the captures and promotions. Returns whether there was nothing else. */
  keepGains(): boolean {
    const { list } = this;
    const { count } = list;
    this.rankGains();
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
      if (!this.doubtsCaptures) return move;
      const gain = gainOf(pos, tables, move);
      if (!losesStaticExchange(pos, tables, move, gain)) return move;
      priorities[index] = DOUBTFUL + gain;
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
      else priorities[index] = ordering.recordOf(pos, move, ply) + 4 * this.improvement(move);
    }
    this.ranked = count;
  }

  private improvement(move: number): number {
    if (!hasMover(move)) return 0;
    const { early } = this.tables.of(this.pos, this.pos.mem[fromOf(move)]);
    return early[toOf(move)] - early[fromOf(move)];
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
