import {
  endingByRule,
  endingWithoutMoves,
  inCheck,
  isObliged,
  type Side,
} from "../../chess/search/index.js";
import { type MovePicker, WINS_MATERIAL } from "./move-picker.js";
import { MAX_PLY } from "./ordering.js";
import { QUIESCENCE_DEPTH, Quiescence } from "./quiescence.js";
import { expectationOf, fromRoot, SURE_WIN, UNBOUNDED } from "./scores.js";
import { gainOf, losesStaticExchange } from "./static-exchange.js";
import { boundOf, UNJUDGED } from "./transposition-table.js";

/** The first plies are searched in full, so that no mate in two is pruned, unless the moves are too many. */
const UNPRUNED_PLIES = 3;
const MANY_MOVES = 64;
const WINDOW = 30;
const SINGULAR_DEPTH = 6;
/** For a side whose opponent has begun a repetition that would lose. */
const FOUL = 2000;
const DRAWS_OF_ANSWER = 8;
const LAST_CHANCE_NODE = 2;
const GAMBLE_WINDOW = 800;
const EXCLUDED = -1;

const LOGARITHMS = Float32Array.from({ length: 64 }, (_, number) => Math.log(number));

/** The later a move comes and the deeper the search, the less deep that move is tried at first. */
export function reductionFor(depth: number, index: number, doubt: number): number {
  const lateness = LOGARITHMS[Math.min(depth, 63)] * LOGARITHMS[Math.min(index, 63)];
  return Math.max(0, (0.9 + lateness / 2.2 + doubt) | 0);
}

/** Principal-variation search. */
export class Search extends Quiescence {
  /** While false, no move is passed over on a guess. */
  private prunes = false;
  private rootDepth = 0;
  /** By ply, how the line's positions were judged before any move. */
  private readonly staticEvals = new Int32Array(MAX_PLY).fill(UNBOUNDED);
  /** The ply that the line's last pass led to. */
  private nullMovePly = 0;
  private bestMove = 0;

  /** Starts on another depth, with this many moves at the root. Answers are as many as drops. */
  begin(depth: number, moves: number): void {
    this.rootDepth = depth;
    this.prunes =
      depth >
      (this.isSharp || moves > MANY_MOVES || this.pos.extras.suspended ? 1 : UNPRUNED_PLIES);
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

  /** The exact score after a root move. A narrow window round the last one usually holds it, and prunes more. */
  aspire(side: Side, depth: number, expected: number): number {
    let margin = depth < UNPRUNED_PLIES ? 2 * UNBOUNDED : WINDOW;
    let low = Math.max(-UNBOUNDED, expected - margin);
    let high = Math.min(UNBOUNDED, expected + margin);
    for (;;) {
      const score = this.after(side, depth, low, high, 1, false);
      if (score > low && score < high) return score;
      margin = margin > 500 ? 2 * UNBOUNDED : 3 * margin;
      if (score <= low) low = Math.max(-UNBOUNDED, score - margin);
      else high = Math.min(UNBOUNDED, score + margin);
    }
  }

  /** The score for `side` once the captures have been played out. */
  settle(side: Side, alpha: number, beta: number): number {
    return this.after(side, 0, alpha, beta, 2, false);
  }

  /** A chance node: an answer's score over several draws. Under one, search would pick the lucky answer. */
  private gamble(move: number, depth: number, alpha: number, beta: number, ply: number): number {
    const { game, salt, setting } = this;
    const side = game.actor;
    const low = Math.max(-UNBOUNDED, alpha - GAMBLE_WINDOW);
    const high = Math.min(UNBOUNDED, beta + GAMBLE_WINDOW);
    const scores = setting.samples.slice(-DRAWS_OF_ANSWER).map((rng, sample) => {
      this.salt = sample;
      game.make(move, rng);
      const score = this.after(side, Math.max(0, depth - 3), low, high, ply + 1, false);
      game.unmake();
      return score;
    });
    this.salt = salt;
    this.variations.clear(ply + 1);
    return expectationOf(scores);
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
    // The answers that follow the root's move are part of it, so all of them are weighed.
    const isUnsettled = checked || (choosing && ply === 1);
    const depth = isUnsettled && ply < MAX_PLY / 2 ? Math.max(1, wanted) : wanted;
    if (depth <= 0 && ply > 1) return this.quiesce(0, lowest, beta, ply, checked);
    const ending = choosing ? null : endingByRule(pos);
    if (ending) return this.scoreOf(ending, ply);
    const verdict = !choosing && game.isRepetition ? game.repetitionVerdict() : null;
    if (verdict)
      return verdict.isFinal || verdict.ending.kind === "drawn"
        ? this.scoreOf(verdict.ending, ply)
        : FOUL;
    const counted = choosing || checked ? null : game.endingByCount;
    if (counted) return this.scoreOf(counted, ply);
    if (depth <= 0 || ply >= MAX_PLY - QUIESCENCE_DEPTH - 2)
      return this.quiesce(0, lowest, beta, ply, checked);
    this.setting.budget.spendNode();

    const onMainLine = beta - lowest > 1;
    const known = this.find();
    const hashMove = known ? transpositions.move : 0;
    const hashScore = known ? fromRoot(transpositions.score, ply) : 0;
    const hashDepth = known ? transpositions.depth : -1;
    if (!onMainLine && hashDepth >= depth && transpositions.settles(hashScore, lowest, beta))
      return hashScore;
    const isProven = known && transpositions.isLowerBound && hashDepth >= depth - 3;
    // A side that has to capture may be about to lose anything, so its position cannot be judged.
    const mayPrune = this.prunes && !checked && !choosing && !isObliged(pos);
    const judged = mayPrune ? this.judge(known) : UNJUDGED;
    const adjusted = mayPrune ? this.adjust(judged) : UNBOUNDED;
    const staticEval =
      mayPrune && known && transpositions.refines(hashScore, adjusted) ? hashScore : adjusted;
    this.staticEvals[ply] = adjusted;
    this.ordering.killers[ply + 1] = 0;
    if (mayPrune && !onMainLine && Math.abs(beta) < SURE_WIN) {
      const guess = this.guess(depth, staticEval, beta, ply, expectsCut);
      if (guess !== UNBOUNDED) return guess;
    }
    let extension = 0;
    if (isProven && hashMove > 0 && depth >= SINGULAR_DEPTH && ply < 2 * this.rootDepth) {
      // Singular extension: a move far better than all the others is searched deeper.
      const bar = hashScore - 2 * depth;
      const others =
        Math.abs(hashScore) < SURE_WIN
          ? this.tryMoves(
              (depth - 1) >> 1,
              bar - 1,
              bar,
              ply,
              expectsCut,
              hashMove,
              checked,
              EXCLUDED,
            )
          : UNBOUNDED;
      if (others < bar) extension = 1;
      else if (others !== UNBOUNDED && bar >= beta && !onMainLine) return bar;
    }
    // With no move to try first, a shallower search finds one cheaply for the next visit.
    const planned = hashMove === 0 && depth > 3 && (onMainLine || expectsCut) ? depth - 1 : depth;
    const best = this.tryMoves(
      planned,
      lowest,
      beta,
      ply,
      expectsCut,
      hashMove,
      checked,
      extension,
    );
    const move = best > lowest ? this.bestMove : 0;
    this.store(move, fromRoot(best, 0 - ply), judged, planned, boundOf(best, lowest, beta));
    const isTelling = best >= beta ? best > adjusted : best > lowest || best < adjusted;
    if (mayPrune && isTelling && (move === 0 || gainOf(pos, this.tables, move) === 0))
      this.corrections.learn(game.key.pawns, pos.turn, best - judged, planned);
    return best;
  }

  /** Whether the mover stands better than a turn ago. */
  private isImproving(ply: number): boolean {
    const before = ply < 2 ? UNBOUNDED : this.staticEvals[ply - 2];
    return before === UNBOUNDED || this.staticEvals[ply] > before;
  }

  /** By how much the margins of ordinary chess have to be widened, in halves. */
  private get wildness(): number {
    return this.isSharp || !this.capturesAreUsual ? 3 : 2;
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
    const { wildness } = this;
    if (depth <= 3 && lead < wildness * (-50 - 80 * depth)) {
      const score = this.quiesce(0, beta - 1, beta, ply, false);
      if (score < beta) return score;
    }
    if (depth <= 7 && lead >= wildness * (35 * depth - (this.isImproving(ply) ? 25 : 0)))
      return beta + (lead >> 1);
    if (lead < 0 || depth < 3 || ply === this.nullMovePly || !this.game.allowsNullMove)
      return UNBOUNDED;
    const reduction =
      (this.isSharp ? 3 : 4) + (depth >> 2) + Math.min(2, (lead / (80 * wildness)) | 0);
    return this.nullMoveCutsOff(depth - reduction, beta, ply, expectsCut) ? beta : UNBOUNDED;
  }

  /** Null-move pruning: a position that is good enough even after giving up the move need not be searched in full. */
  private nullMoveCutsOff(depth: number, beta: number, ply: number, expectsCut: boolean): boolean {
    const { pos, game, nullMovePly } = this;
    const side = game.actor;
    this.ordering.enter(pos, -1, ply);
    this.nullMovePly = ply + 1;
    game.makeNullMove();
    const score = this.after(side, depth, beta - 1, beta, ply + 1, !expectsCut);
    game.unmake();
    this.nullMovePly = nullMovePly;
    return score >= beta;
  }

  /** Whether a move that wins no material looks too poor to try. `deficit` is how far the mover is behind. */
  private isHopeless(picker: MovePicker, move: number, depth: number, deficit: number): boolean {
    const { pos, tables } = this;
    if (picker.scoresAtOnce(move)) return false;
    const gain = gainOf(pos, tables, move);
    const checks = picker.givesCheck(move);
    if (gain > 0 || (checks && this.isSharp))
      return losesStaticExchange(pos, tables, move, gain + (this.isSharp ? 140 : 70) * depth);
    if (!checks && deficit >= this.wildness * (45 + 40 * depth)) return true;
    return losesStaticExchange(pos, tables, move, 25 * depth * depth);
  }

  /**
   * Returns the best score, and leaves its move in `bestMove`. The hash move is searched `extension`
   * plies deeper, unless it is EXCLUDED.
   */
  private tryMoves(
    depth: number,
    lowest: number,
    beta: number,
    ply: number,
    expectsCut: boolean,
    hashMove: number,
    checked: boolean,
    extension: number,
  ): number {
    const { pos, game } = this;
    const picker = this.listAt(ply);
    const { count } = picker.list;
    this.bestMove = 0;
    if (count === 0) return this.scoreOf(endingWithoutMoves(pos), ply);
    const isUsual = this.capturesAreUsual;
    picker.begin(hashMove, isUsual, checked);
    const side = game.actor;
    const isForced = count === 1 && ply < Math.max(8, 2 * this.rootDepth);
    const onMainLine = beta - lowest > 1;
    const staticEval = this.staticEvals[ply];
    const isImproving = this.isImproving(ply);
    let worthTrying = isImproving ? 6 + 2 * depth * depth : 5 + 1.5 * depth * depth;
    const wariness = onMainLine ? -1 : 0;
    let alpha = lowest;
    let best = -UNBOUNDED;
    let bestMove = 0;
    for (let index = 0; index < count && alpha < beta; index++) {
      const move = picker.next(index);
      if (move === hashMove && extension === EXCLUDED) continue;
      const next = isForced ? depth : depth - 1 + (move === hashMove ? extension : 0);
      const priority = picker.priorities[index];
      const isQuiet = priority < WINS_MATERIAL;
      // In plies of depth, how much the move's record speaks for it.
      const promise = Math.max(-1.5, Math.min(1.5, priority / 7000));
      let reduction = isQuiet && index > 0 ? reductionFor(depth, index + 1, wariness - promise) : 0;
      if (move < 0 && ply > 1 && this.prunes && index >= 4 * depth * depth && best > -SURE_WIN)
        break;
      if (staticEval !== UNBOUNDED && isQuiet && best > -SURE_WIN) {
        if (this.isSharp && picker.givesCheck(move)) worthTrying++;
        if (index >= worthTrying) break;
        const left = Math.max(0, next - reduction);
        // Where captures are not what they seem, neither is a piece that is left to be taken.
        if (left <= 6 && isUsual && this.isHopeless(picker, move, left, alpha - staticEval))
          continue;
      }
      this.ordering.enter(pos, move, ply);
      game.make(move);
      const mayReduce = this.prunes && (!checked || this.isSharp);
      reduction = mayReduce ? Math.max(0, Math.min(next - 1, reduction)) : 0;
      const isGamble = move < 0 && ply <= LAST_CHANCE_NODE && game.drew;
      let score = UNBOUNDED;
      if (!isGamble) {
        if (reduction > 0)
          score = this.after(side, next - reduction, alpha, alpha + 1, ply + 1, true);
        if (score > alpha && (index > 0 || !onMainLine))
          score = this.after(side, next, alpha, alpha + 1, ply + 1, !expectsCut);
        if (onMainLine && (index === 0 || (score > alpha && score < beta)))
          score = this.after(side, next, alpha, beta, ply + 1, false);
      }
      game.unmake();
      if (isGamble) score = this.gamble(move, next, alpha, beta, ply);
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
