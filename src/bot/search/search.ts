import {
  endingByRule,
  endingWithoutMoves,
  HALFMOVES,
  inCheck,
  type Side,
} from "../../chess/search/index.js";
import { WINS_MATERIAL } from "./move-picker.js";
import { MAX_PLY } from "./ordering.js";
import { QUIESCENCE_DEPTH, Quiescence, type SearchSetting } from "./quiescence.js";
import { fromRoot, SURE_WIN, UNBOUNDED } from "./scores.js";
import { gainOf, losesStaticExchange, mayGiveCheck } from "./static-exchange.js";
import { boundOf } from "./transposition-table.js";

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
  private readonly staticEvals = new Int32Array(MAX_PLY).fill(UNBOUNDED);
  /** The game's keys, then those of the line being searched. */
  private readonly keys: Float64Array;
  /** The ply that the line's last pass led to. */
  private nullMovePly = 0;
  private bestMove = 0;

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
    const earliest = this.game.hasDrops ? 0 : Math.max(0, here - this.pos.mem[HALFMOVES] - 1);
    for (let at = here - 2; at >= earliest; at--) if (this.keys[at] === key) return true;
    return false;
  }

  /** `expectsCut` says that some move here is thought to be good enough to end the search. */
  private node(
    wanted: number,
    lowest: number,
    beta: number,
    ply: number,
    expectsCut: boolean,
  ): number {
    const { pos, game, transpositions } = this;
    this.variations.clear(ply);
    const choosing = pos.extras.suspended !== null;
    const checked = !choosing && inCheck(pos, pos.turn);
    const depth = checked && ply < MAX_PLY / 2 ? Math.max(1, wanted) : wanted;
    if (depth <= 0 && ply > 1) return this.quiesce(0, lowest, beta, ply, checked);
    const ending = choosing ? null : endingByRule(pos);
    if (ending) return this.scoreOf(ending, ply);
    const key = choosing ? 0 : game.key();
    if (!choosing && (this.isRepetition(key, ply) || (!checked && game.isDrawnByCount))) return 0;
    if (depth <= 0 || ply >= MAX_PLY - QUIESCENCE_DEPTH - 2)
      return this.quiesce(0, lowest, beta, ply, checked);
    this.setting.budget.spendNode(game.runsRules);

    const onMainLine = beta - lowest > 1;
    const known = !choosing && transpositions.find(key);
    const hashMove = known ? transpositions.move : 0;
    const hashScore = known ? fromRoot(transpositions.score, ply) : 0;
    if (
      known &&
      !onMainLine &&
      transpositions.depth >= depth &&
      transpositions.settles(hashScore, lowest, beta)
    )
      return hashScore;
    const mayPrune = this.prunes && !checked && !choosing && this.isOrthodox;
    const judged = mayPrune ? this.evaluate(lowest - 90 * depth, beta + 80 * depth) : UNBOUNDED;
    const staticEval =
      mayPrune && known && transpositions.refines(hashScore, judged) ? hashScore : judged;
    this.staticEvals[ply] = judged;
    this.ordering.killers[ply + 1] = 0;
    if (mayPrune && !onMainLine && Math.abs(beta) < SURE_WIN) {
      const guess = this.guess(depth, staticEval, beta, ply, expectsCut);
      if (guess !== UNBOUNDED) return guess;
    }
    // With no move to try first, a shallower search finds one cheaply for the next visit.
    const planned = hashMove === 0 && depth > 3 && (onMainLine || expectsCut) ? depth - 1 : depth;
    const best = this.tryMoves(planned, lowest, beta, ply, expectsCut, hashMove, checked);
    if (!choosing) {
      const move = best > lowest ? this.bestMove : 0;
      transpositions.store(
        key,
        move,
        fromRoot(best, 0 - ply),
        planned,
        boundOf(best, lowest, beta),
      );
    }
    return best;
  }

  /** Whether the mover stands better than a turn ago. */
  private isImproving(ply: number): boolean {
    const before = ply < 2 ? UNBOUNDED : this.staticEvals[ply - 2];
    return before === UNBOUNDED || this.staticEvals[ply] > before;
  }

  /** A score that spares trying the moves of a position far from `beta`, or else UNBOUNDED. */
  private guess(
    depth: number,
    staticEval: number,
    beta: number,
    ply: number,
    expectsCut: boolean,
  ): number {
    const lead = staticEval - beta;
    if (depth <= 3 && lead < -100 - 160 * depth) {
      const score = this.quiesce(0, beta - 1, beta, ply, false);
      if (score < beta) return score;
    }
    if (depth <= 7 && lead >= 70 * depth - (this.isImproving(ply) ? 50 : 0))
      return beta + (lead >> 1);
    if (lead < 0 || depth < 3 || ply === this.nullMovePly || !this.game.moverHasOfficers)
      return UNBOUNDED;
    const reduction = 4 + (depth >> 2) + Math.min(2, (lead / 160) | 0);
    return this.nullMoveCutsOff(depth - reduction, beta, ply, expectsCut) ? beta : UNBOUNDED;
  }

  /** Null-move pruning: a position that is good enough even after giving up the move need not be searched in full. */
  private nullMoveCutsOff(depth: number, beta: number, ply: number, expectsCut: boolean): boolean {
    const { pos, nullMovePly } = this;
    const mark = pos.mark();
    this.ordering.enter(pos, -1, ply);
    this.nullMovePly = ply + 1;
    this.game.makeNullMove();
    const score = 0 - this.node(depth, 0 - beta, 1 - beta, ply + 1, !expectsCut);
    pos.undo(mark);
    this.nullMovePly = nullMovePly;
    return score >= beta;
  }

  /** Whether a move that wins no material looks too poor to try. `deficit` is how far the mover is behind. */
  private isHopeless(move: number, depth: number, deficit: number): boolean {
    const { pos, tables } = this;
    const gain = gainOf(pos, tables, move);
    if (gain > 0) return losesStaticExchange(pos, tables, move, gain + 70 * depth);
    if (deficit >= 90 + 80 * depth && !mayGiveCheck(pos, move)) return true;
    return losesStaticExchange(pos, tables, move, 25 * depth * depth);
  }

  /** Returns the best score, and leaves its move in `bestMove`. */
  private tryMoves(
    depth: number,
    lowest: number,
    beta: number,
    ply: number,
    expectsCut: boolean,
    hashMove: number,
    checked: boolean,
  ): number {
    const { pos, game } = this;
    const picker = this.listAt(ply);
    const { count } = picker.list;
    this.bestMove = 0;
    if (count === 0) return this.scoreOf(endingWithoutMoves(pos), ply);
    picker.begin(hashMove, this.isOrthodox);
    const side = game.actor;
    const mark = pos.mark();
    const next = count === 1 && ply < 8 ? depth : depth - 1;
    const onMainLine = beta - lowest > 1;
    const staticEval = this.staticEvals[ply];
    const isImproving = this.isImproving(ply);
    const maySkip = staticEval !== UNBOUNDED && pos.rules.endings.length === 0;
    const worthTrying = isImproving ? 6 + 2 * depth * depth : 5 + 1.5 * depth * depth;
    const wariness = onMainLine ? -1 : 0;
    let alpha = lowest;
    let best = -UNBOUNDED;
    let bestMove = 0;
    for (let index = 0; index < count && alpha < beta; index++) {
      const move = picker.next(index);
      const priority = picker.priorities[index];
      const isQuiet = move >= 0 && priority < WINS_MATERIAL;
      // In plies of depth, how much the move's record speaks for it.
      const promise = Math.max(-1.5, Math.min(1.5, priority / 7000));
      let reduction = isQuiet && index > 0 ? reductionFor(depth, index + 1, wariness - promise) : 0;
      if (maySkip && isQuiet && best > -SURE_WIN) {
        if (index >= worthTrying) break;
        const left = Math.max(0, next - reduction);
        if (left <= 6 && this.isHopeless(move, left, alpha - staticEval)) continue;
      }
      this.ordering.enter(pos, move, ply);
      game.make(move);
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
      bestMove = move;
      if (onMainLine && score > alpha) this.variations.extend(ply, move);
      alpha = Math.max(alpha, score);
      if (alpha >= beta) this.credit(picker.list.codes, index, ply, depth);
    }
    this.bestMove = bestMove;
    return best;
  }

  /** The move at `index` has refuted the line, where those before it did not. */
  private credit(moves: Int32Array, index: number, ply: number, depth: number): void {
    const { pos, tables, ordering } = this;
    if (moves[index] < 0 || gainOf(pos, tables, moves[index]) > 0) return;
    ordering.reward(pos, moves[index], ply, depth);
    for (let earlier = 0; earlier < index; earlier++)
      if (gainOf(pos, tables, moves[earlier]) === 0)
        ordering.punish(pos, moves[earlier], ply, depth);
  }
}
