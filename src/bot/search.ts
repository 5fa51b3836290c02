import { inCheck } from "../chess/board/attacks.js";
import type { Side } from "../chess/board/cell.js";
import { beginPly, passTurn } from "../chess/board/make.js";
import { HALFMOVES } from "../chess/board/position.js";
import { drawByCount, endingByRule, endingWithoutMoves } from "../chess/verdict.js";
import { WINS_MATERIAL } from "./candidates.js";
import { MAX_PLY } from "./ordering.js";
import { QUIESCENCE_DEPTH, Quiescence, type SearchSetting } from "./quiescence.js";
import { fromRoot, SURE_WIN, UNBOUNDED } from "./scores.js";
import { gainOf, losesExchange, mayGiveCheck } from "./tactics.js";
import { boundOf } from "./transpositions.js";

const LOGARITHMS = Float32Array.from({ length: 64 }, (_, number) => Math.log(number));

/** The later a move comes and the deeper the search, the less deep that move is tried at first. */
export function reductionFor(depth: number, index: number, doubt: number): number {
  const lateness = LOGARITHMS[Math.min(depth, 63)] * LOGARITHMS[Math.min(index, 63)];
  return Math.max(0, (0.9 + lateness / 2.2 + doubt) | 0);
}

/** Principal-variation search. */
export class Search extends Quiescence {
  /** While false, no move is passed over on a guess. */
  prunes = false;
  /** By ply, how the line's positions were judged before any move. */
  private readonly standings = new Int32Array(MAX_PLY).fill(UNBOUNDED);
  /** The game's keys, then those of the line being searched. */
  private readonly keys: Float64Array;
  /** The ply that the line's last pass led to. */
  private passedInto = 0;
  private bestPlay = 0;

  constructor(setting: SearchSetting) {
    super(setting);
    this.keys = new Float64Array(setting.seen.length + MAX_PLY);
    this.keys.set(setting.seen);
  }

  /** The score for `side` of the position that it has just played into. */
  after(
    side: Side,
    depth: number,
    alpha: number,
    beta: number,
    ply: number,
    expectsRefutation: boolean,
  ): number {
    if (this.game.actor === side) return this.node(depth, alpha, beta, ply, false);
    return 0 - this.node(depth, 0 - beta, 0 - alpha, ply, expectsRefutation);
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

  /** `expectsCut` says that some play here is thought to be good enough to end the search. */
  private node(
    wanted: number,
    lowest: number,
    beta: number,
    ply: number,
    expectsCut: boolean,
  ): number {
    const { pos, game, table } = this;
    const choosing = pos.extras.suspended !== null;
    const checked = !choosing && inCheck(pos, pos.turn);
    const depth = checked && ply < MAX_PLY / 2 ? Math.max(1, wanted) : wanted;
    if (depth <= 0 && ply > 1) return this.quiesce(0, lowest, beta, ply, checked);
    const ending = choosing ? null : endingByRule(pos);
    if (ending) return this.scoreOf(ending, ply);
    const key = choosing ? 0 : game.key();
    if (!choosing && (this.isRepetition(key, ply) || (!checked && drawByCount(game.program, pos))))
      return 0;
    if (depth <= 0 || ply >= MAX_PLY - QUIESCENCE_DEPTH - 2)
      return this.quiesce(0, lowest, beta, ply, checked);
    this.setting.budget.spendNode(game.runsRules);

    const onMainLine = beta - lowest > 1;
    const known = !choosing && table.find(key);
    const hint = known ? table.move : 0;
    const recalled = known ? fromRoot(table.score, ply) : 0;
    if (known && !onMainLine && table.depth >= depth && table.settles(recalled, lowest, beta))
      return recalled;
    const mayPrune = this.prunes && !checked && !choosing && this.isOrthodox;
    const judged = mayPrune ? this.judge(lowest - 90 * depth, beta + 80 * depth) : UNBOUNDED;
    const standing = mayPrune && known && table.refines(recalled, judged) ? recalled : judged;
    this.standings[ply] = judged;
    this.ordering.killers[ply + 1] = 0;
    if (mayPrune && !onMainLine && Math.abs(beta) < SURE_WIN) {
      const guess = this.guess(depth, standing, beta, ply, expectsCut);
      if (guess !== UNBOUNDED) return guess;
    }
    // With no play to try first, a shallower search finds one cheaply for the next visit.
    const planned = hint === 0 && depth > 3 && (onMainLine || expectsCut) ? depth - 1 : depth;
    const best = this.tryPlays(planned, lowest, beta, ply, expectsCut, hint, checked);
    if (!choosing) {
      const play = best > lowest ? this.bestPlay : 0;
      table.store(key, play, fromRoot(best, 0 - ply), planned, boundOf(best, lowest, beta));
    }
    return best;
  }

  /** Whether the mover stands better than a turn ago. */
  private isImproving(ply: number): boolean {
    const before = ply < 2 ? UNBOUNDED : this.standings[ply - 2];
    return before === UNBOUNDED || this.standings[ply] > before;
  }

  /** A score that spares trying the plays of a position far from `beta`, or else UNBOUNDED. */
  private guess(
    depth: number,
    standing: number,
    beta: number,
    ply: number,
    expectsCut: boolean,
  ): number {
    const lead = standing - beta;
    if (depth <= 3 && lead < -100 - 160 * depth) {
      const score = this.quiesce(0, beta - 1, beta, ply, false);
      if (score < beta) return score;
    }
    if (depth <= 7 && lead >= 70 * depth - (this.isImproving(ply) ? 50 : 0))
      return beta + (lead >> 1);
    if (lead < 0 || depth < 3 || ply === this.passedInto || !this.game.moverHasOfficers)
      return UNBOUNDED;
    const reduction = 4 + (depth >> 2) + Math.min(2, (lead / 160) | 0);
    return this.holdsAfterPassing(depth - reduction, beta, ply, expectsCut) ? beta : UNBOUNDED;
  }

  /** A position that is good enough even after giving up the move need not be searched in full. */
  private holdsAfterPassing(
    depth: number,
    beta: number,
    ply: number,
    expectsCut: boolean,
  ): boolean {
    const { pos, passedInto } = this;
    const mark = pos.mark();
    this.ordering.enter(pos, -1, ply);
    this.passedInto = ply + 1;
    beginPly(pos);
    passTurn(pos);
    pos.write(HALFMOVES, 0);
    const score = 0 - this.node(depth, 0 - beta, 1 - beta, ply + 1, !expectsCut);
    pos.undo(mark);
    this.passedInto = passedInto;
    return score >= beta;
  }

  /** Whether a play that wins no material looks too poor to try. `deficit` is how far the mover is behind. */
  private isHopeless(play: number, depth: number, deficit: number): boolean {
    const { pos, tables } = this;
    const gain = gainOf(pos, tables, play);
    if (gain > 0) return losesExchange(pos, tables, play, gain + 70 * depth);
    if (deficit >= 90 + 80 * depth && !mayGiveCheck(pos, play)) return true;
    return losesExchange(pos, tables, play, 25 * depth * depth);
  }

  /** Returns the best score, and leaves its play in `bestPlay`. */
  private tryPlays(
    depth: number,
    lowest: number,
    beta: number,
    ply: number,
    expectsCut: boolean,
    hint: number,
    checked: boolean,
  ): number {
    const { pos, game } = this;
    const candidates = this.listAt(ply);
    const { count } = candidates.list;
    this.bestPlay = 0;
    if (count === 0) return this.scoreOf(endingWithoutMoves(pos), ply);
    candidates.begin(hint, this.isOrthodox);
    const side = game.actor;
    const mark = pos.mark();
    const next = count === 1 && ply < 8 ? depth : depth - 1;
    const onMainLine = beta - lowest > 1;
    const standing = this.standings[ply];
    const isImproving = this.isImproving(ply);
    const maySkip = standing !== UNBOUNDED && pos.laws.endings.length === 0;
    const worthTrying = isImproving ? 6 + 2 * depth * depth : 5 + 1.5 * depth * depth;
    const wariness = onMainLine ? -1 : 0;
    let alpha = lowest;
    let best = -UNBOUNDED;
    let bestPlay = 0;
    for (let index = 0; index < count && alpha < beta; index++) {
      const play = candidates.next(index);
      const priority = candidates.priorities[index];
      const isQuiet = play >= 0 && priority < WINS_MATERIAL;
      // In plies of depth, how much the play's record speaks for it.
      const promise = Math.max(-1.5, Math.min(1.5, priority / 7000));
      let reduction = isQuiet && index > 0 ? reductionFor(depth, index + 1, wariness - promise) : 0;
      if (maySkip && isQuiet && best > -SURE_WIN) {
        if (index >= worthTrying) break;
        const left = Math.max(0, next - reduction);
        if (left <= 6 && this.isHopeless(play, left, alpha - standing)) continue;
      }
      this.ordering.enter(pos, play, ply);
      game.make(play);
      reduction = checked || !this.prunes ? 0 : Math.max(0, Math.min(next - 1, reduction));
      let score = UNBOUNDED;
      if (reduction > 0)
        score = this.after(side, next - reduction, alpha, alpha + 1, ply + 1, true);
      if (score > alpha && (index > 0 || !onMainLine))
        score = this.after(side, next, alpha, alpha + 1, ply + 1, !expectsCut);
      if (onMainLine && (index === 0 || (score > alpha && score < beta)))
        score = this.after(side, next, alpha, beta, ply + 1, false);
      pos.undo(mark);
      if (score <= best) continue;
      best = score;
      bestPlay = play;
      alpha = Math.max(alpha, score);
      if (alpha >= beta) this.credit(candidates.list.codes, index, ply, depth);
    }
    this.bestPlay = bestPlay;
    return best;
  }

  /** The play at `index` has refuted the line, where those before it did not. */
  private credit(plays: Int32Array, index: number, ply: number, depth: number): void {
    const { pos, tables, ordering } = this;
    if (plays[index] < 0 || gainOf(pos, tables, plays[index]) > 0) return;
    ordering.reward(pos, plays[index], ply, depth);
    for (let earlier = 0; earlier < index; earlier++)
      if (gainOf(pos, tables, plays[earlier]) === 0)
        ordering.punish(pos, plays[earlier], ply, depth);
  }
}
