import { inCheck } from "../chess/board/attacks.js";
import type { Side } from "../chess/board/cell.js";
import { beginPly, passTurn } from "../chess/board/make.js";
import { HALFMOVES } from "../chess/board/position.js";
import { drawByCount, endingByRule, endingWithoutMoves } from "../chess/verdict.js";
import { gainOf, MAX_PLY, promiseOf, WINS_MATERIAL } from "./ordering.js";
import { QUIESCENCE_DEPTH, Quiescence, type SearchSetting } from "./quiescence.js";
import { fromRoot, SURE_WIN, UNBOUNDED } from "./scores.js";
import { mayGiveCheck } from "./tactics.js";
import { AT_LEAST, AT_MOST, EXACT } from "./transpositions.js";

const LOGARITHMS = Float32Array.from({ length: 64 }, (_, number) => Math.log(number));

/** The later a move comes and the deeper the search, the less deep that move is tried at first. */
export function reductionFor(depth: number, index: number, doubt: number): number {
  const lateness = LOGARITHMS[Math.min(depth, 63)] * LOGARITHMS[Math.min(index, 63)];
  return Math.max(0, Math.floor(0.9 + lateness / 2.1 + doubt));
}

/** Principal-variation search. */
export class Search extends Quiescence {
  /** While false, no move is passed over on a guess. */
  prunes = false;
  /** By ply, how the line's positions were judged before any move. */
  private readonly standings = new Int32Array(MAX_PLY).fill(UNBOUNDED);
  /** The game's keys, then those of the line being searched. */
  private readonly keys: Float64Array;

  constructor(setting: SearchSetting) {
    super(setting);
    this.keys = new Float64Array(setting.seen.length + MAX_PLY);
    this.keys.set(setting.seen);
  }

  /** The score for `side` of the position that it has just played into. */
  after(side: Side, depth: number, alpha: number, beta: number, ply: number): number {
    if (this.game.actor === side) return this.node(depth, alpha, beta, ply, true);
    return 0 - this.node(depth, 0 - beta, 0 - alpha, ply, true);
  }

  private isRepetition(key: number, ply: number): boolean {
    const here = this.setting.seen.length + ply - 1;
    this.keys[here] = key;
    const earliest = this.game.program.usesHands
      ? 0
      : Math.max(0, here - this.pos.mem[HALFMOVES] - 1);
    for (let at = here - 2; at >= earliest; at--) if (this.keys[at] === key) return true;
    return false;
  }

  private node(
    wanted: number,
    lowest: number,
    beta: number,
    ply: number,
    mayPass: boolean,
  ): number {
    const { pos, game, setting } = this;
    const { table } = setting.memory;
    const choosing = pos.extras.suspended !== null;
    const checked = !choosing && inCheck(pos, pos.turn);
    const depth = checked && ply < MAX_PLY / 2 ? wanted + 1 : wanted;
    if (depth <= 0 && ply > 1) return this.quiesce(0, lowest, beta, ply, checked);
    const ending = choosing ? null : endingByRule(pos);
    if (ending) return this.scoreOf(ending, ply);
    const key = choosing ? 0 : game.key();
    if (!choosing && (this.isRepetition(key, ply) || (!checked && drawByCount(game.program, pos))))
      return 0;
    if (depth <= 0 || ply >= MAX_PLY - QUIESCENCE_DEPTH - 2)
      return this.quiesce(0, lowest, beta, ply, checked);
    setting.budget.spendNode(game.runsRules);

    const onMainLine = beta - lowest > 1;
    const known = !choosing && table.find(key);
    const hint = known ? table.move : 0;
    const recalled = known ? fromRoot(table.score, ply) : 0;
    const bound = known ? table.bound : 0;
    if (known && !onMainLine && table.depth >= depth) {
      if (bound === EXACT || (bound === AT_LEAST ? recalled >= beta : recalled <= lowest))
        return recalled;
    }
    const mayPrune = this.prunes && !checked && !choosing && this.isOrthodox;
    const judged = mayPrune ? this.judge(lowest - 90 * depth, beta + 80 * depth) : UNBOUNDED;
    // What an earlier search found is a better guess than a look at the board.
    const knowsBetter =
      mayPrune &&
      known &&
      Math.abs(recalled) < SURE_WIN &&
      bound !== (recalled > judged ? AT_MOST : AT_LEAST);
    const standing = knowsBetter ? recalled : judged;
    const isImproving =
      ply < 2 || this.standings[ply - 2] === UNBOUNDED || judged > this.standings[ply - 2];
    this.standings[ply] = judged;
    if (mayPrune && !onMainLine && standing >= beta && Math.abs(beta) < SURE_WIN) {
      if (depth <= 6 && standing - 80 * depth + (isImproving ? 40 : 0) >= beta) return standing;
      const mayHold = mayPass && depth >= 2 && this.evaluation.hasOfficers(pos.turn);
      const reduction = 3 + (depth >> 2) + Math.min(2, ((standing - beta) / 200) | 0);
      if (mayHold && this.holdsAfterPassing(depth - reduction, beta, ply)) return beta;
    }

    const candidates = this.listAt(ply);
    const { count, codes } = candidates.list;
    if (count === 0) return this.scoreOf(endingWithoutMoves(pos), ply);
    this.ordering.rank(pos, this.evaluation, candidates, ply, hint, this.isOrthodox);
    const side = game.actor;
    const mark = pos.mark();
    const next =
      count === 1 ? depth - (ply < 8 ? 0 : 1) : depth - (hint === 0 && depth > 4 ? 2 : 1);
    const hasGoals = pos.laws.endings.length > 0;
    let alpha = lowest;
    let best = -UNBOUNDED;
    let bestPlay = 0;
    for (let index = 0; index < count && alpha < beta; index++) {
      const play = candidates.next(index);
      const quiet = !choosing && candidates.priorities[index] < WINS_MATERIAL;
      const mayBeSkipped = mayPrune && quiet && depth <= 5 && best > -SURE_WIN && !hasGoals;
      if (mayBeSkipped && index > (4 + depth * depth) * (isImproving ? 1.6 : 0.9)) break;
      const isFutile = mayBeSkipped && standing + 70 + 80 * depth <= alpha;
      if (isFutile && !mayGiveCheck(pos, play)) continue;
      this.ordering.enter(pos, play, ply);
      game.make(play);
      if (isFutile && !(pos.extras.suspended === null && inCheck(pos, pos.turn))) {
        pos.undo(mark);
        continue;
      }
      const late = quiet && !checked && depth >= 3 && index >= 2;
      const doubt = (onMainLine ? -1 : 0) + (isImproving ? 0 : 0.5) - promiseOf(candidates, index);
      const reduction = late ? Math.min(next - 1, reductionFor(depth, index, doubt)) : 0;
      let score =
        index === 0 ? UNBOUNDED : this.after(side, next - reduction, alpha, alpha + 1, ply + 1);
      if (score > alpha && reduction > 0) score = this.after(side, next, alpha, alpha + 1, ply + 1);
      if (index === 0 || (score > alpha && score < beta))
        score = this.after(side, next, alpha, beta, ply + 1);
      pos.undo(mark);
      if (score <= best) continue;
      best = score;
      bestPlay = play;
      alpha = Math.max(alpha, score);
      if (alpha < beta || choosing || gainOf(pos, this.evaluation, play) > 0) continue;
      this.ordering.reward(pos, play, ply, depth);
      for (let earlier = 0; earlier < index; earlier++)
        this.ordering.punish(pos, codes[earlier], ply, depth);
    }
    if (!choosing)
      table.store(
        key,
        best > lowest ? bestPlay : hint,
        fromRoot(best, 0 - ply),
        depth,
        best >= beta ? AT_LEAST : best > lowest ? EXACT : AT_MOST,
      );
    return best;
  }

  /** A position that is good enough even after giving up the move need not be searched in full. */
  private holdsAfterPassing(depth: number, beta: number, ply: number): boolean {
    const { pos } = this;
    const mark = pos.mark();
    this.ordering.enter(pos, -1, ply);
    beginPly(pos);
    passTurn(pos);
    pos.write(HALFMOVES, 0);
    const score = 0 - this.node(depth, 0 - beta, 1 - beta, ply + 1, false);
    pos.undo(mark);
    return score >= beta;
  }
}
