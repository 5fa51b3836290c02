import { KIND_BITS, withType } from "../chess/board/cell.js";
import { MAX_SQUARES, NO_SQUARE } from "../chess/board/geometry.js";
import { victimOf } from "../chess/board/make.js";
import { fromOf, hasMover, MoveList, moveTypeOf, toOf } from "../chess/board/move-code.js";
import { NO_TYPE } from "../chess/board/piece-types.js";
import type { Position } from "../chess/board/position.js";
import type { Evaluation } from "./evaluation.js";
import { losesExchange } from "./tactics.js";

export const MAX_PLY = 64;

const BEST = 1 << 29;
export const WINS_MATERIAL = 1 << 26;
const KILLER = 1 << 22;
/** A capture that seems to lose comes after the quiet moves that have done well. */
const DOUBTFUL = 200;
const MAX_HISTORY = 1 << 14;

/** The plays of one node, handed out most promising first. */
export class Candidates {
  readonly list = new MoveList();
  priorities = new Int32Array(256);

  /** Brings the best of those from `index` on to that place, and returns it. */
  next(index: number): number {
    const { priorities } = this;
    const { codes, count } = this.list;
    let best = index;
    for (let other = index + 1; other < count; other++)
      if (priorities[other] > priorities[best]) best = other;
    const play = codes[best];
    const priority = priorities[best];
    codes[best] = codes[index];
    priorities[best] = priorities[index];
    codes[index] = play;
    priorities[index] = priority;
    return play;
  }
}

/** What a move takes or promotes to, at face value. */
export function gainOf(pos: Position, evaluation: Evaluation, play: number): number {
  if (play < 0 || !hasMover(play)) return 0;
  const victim = victimOf(pos, play);
  const taken =
    victim === NO_SQUARE
      ? 0
      : pos.isRoyal(pos.mem[victim])
        ? 5000
        : Math.max(1, evaluation.worth(pos, pos.mem[victim]));
  if (moveTypeOf(play) === NO_TYPE) return taken;
  return (
    taken +
    Math.max(1, evaluation.worth(pos, withType(pos.mem[fromOf(play)], moveTypeOf(play))) - 100)
  );
}

/** Remembers which quiet moves have refuted others. */
export class Ordering {
  private readonly killers = new Int32Array(2 * MAX_PLY);
  private readonly history = new Int16Array(2 << 16);
  /** The same by the move before, hashed. */
  private readonly replies = new Int16Array(1 << 16);
  /** By ply, which piece went where to get there. */
  private readonly arrivals = new Int32Array(MAX_PLY + 1);

  /** Notes the play that is about to be made. */
  enter(pos: Position, play: number, ply: number): void {
    this.arrivals[ply + 1] = play < 0 ? 0 : Math.imul(arrivalOf(pos, play), 40503);
  }

  rank(
    pos: Position,
    evaluation: Evaluation,
    candidates: Candidates,
    ply: number,
    best: number,
    doubtsCaptures: boolean,
  ): void {
    const { codes, count } = candidates.list;
    if (candidates.priorities.length < count) candidates.priorities = new Int32Array(2 * count);
    const { priorities } = candidates;
    for (let index = 0; index < count; index++) {
      const play = codes[index];
      const gain = gainOf(pos, evaluation, play);
      if (play === best) priorities[index] = BEST;
      else if (gain > 0 && doubtsCaptures && losesExchange(pos, evaluation, play, gain))
        priorities[index] = DOUBTFUL + gain;
      else if (gain > 0)
        priorities[index] =
          WINS_MATERIAL + gain * 64 - (evaluation.worth(pos, pos.mem[fromOf(play)]) >> 4) + 512;
      else if (play === this.killers[2 * ply]) priorities[index] = KILLER + 1;
      else if (play === this.killers[2 * ply + 1]) priorities[index] = KILLER;
      else if (play < 0) priorities[index] = 0;
      else
        priorities[index] =
          this.history[slotOf(pos, play)] +
          this.replies[this.replySlot(pos, play, ply)] +
          4 * this.improvement(pos, evaluation, play);
    }
  }

  reward(pos: Position, play: number, ply: number, depth: number): void {
    if (this.killers[2 * ply] !== play) {
      this.killers[2 * ply + 1] = this.killers[2 * ply];
      this.killers[2 * ply] = play;
    }
    this.nudge(pos, play, ply, Math.min(1600, 150 * depth));
  }

  punish(pos: Position, play: number, ply: number, depth: number): void {
    this.nudge(pos, play, ply, -Math.min(1200, 100 * depth));
  }

  private nudge(pos: Position, play: number, ply: number, amount: number): void {
    if (play < 0) return;
    nudge(this.history, slotOf(pos, play), amount);
    nudge(this.replies, this.replySlot(pos, play, ply), amount);
  }

  private replySlot(pos: Position, play: number, ply: number): number {
    return (this.arrivals[ply] + arrivalOf(pos, play)) & 0xffff;
  }

  private improvement(pos: Position, evaluation: Evaluation, play: number): number {
    if (!hasMover(play)) return 0;
    const { early } = evaluation.tables.of(pos, pos.mem[fromOf(play)]);
    return early[toOf(play)] - early[fromOf(play)];
  }
}

function slotOf(pos: Position, play: number): number {
  return ((pos.turn - 1) << 16) | (play & 0xffff);
}

function arrivalOf({ mem }: Position, play: number): number {
  return (mem[fromOf(play)] & KIND_BITS) * MAX_SQUARES + toOf(play);
}

/** The nearer a count is to the limit, the less it grows. */
function nudge(counts: Int16Array, slot: number, amount: number): void {
  counts[slot] += amount - (counts[slot] * Math.abs(amount)) / MAX_HISTORY;
}

/** In plies of depth, how much a quiet play's record speaks for it. */
export function promiseOf({ priorities }: Candidates, index: number): number {
  return Math.max(-1, Math.min(1, priorities[index] / 6000));
}
