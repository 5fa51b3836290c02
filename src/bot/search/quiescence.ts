import {
  colorOf,
  type Ending,
  endingByRule,
  endingWithoutMoves,
  HALFMOVES,
  inCheck,
  isObliged,
  type Position,
  type SearchPosition,
  WHITE,
} from "../../chess/search/index.js";
import { mix32 } from "../../kit/rng.js";
import type { Evaluation } from "../evaluation/evaluation.js";
import type { PieceTables } from "../evaluation/piece-tables.js";
import { type Network, UNLEARNT } from "../network/network.js";
import type { Budget } from "./budget.js";
import type { Memory } from "./memory.js";
import { MovePicker } from "./move-picker.js";
import { MAX_PLY, type Ordering } from "./ordering.js";
import { fromRoot, SURE_WIN, UNBOUNDED, WIN } from "./scores.js";
import { gainOf, losesStaticExchange } from "./static-exchange.js";
import { boundOf, type TranspositionTable } from "./transposition-table.js";
import { Variations } from "./variations.js";

/** Past the horizon, captures are followed this far, and a choice's first few options are tried. */
export const QUIESCENCE_DEPTH = 10;
const QUIESCENCE_DEPTH_UNDER_RULES = 4;
const OPTIONS_AT_HORIZON = 3;
/** A lead fades by one part in this many with each move that makes no progress. */
const PATIENCE = 256;

export interface SearchSetting {
  readonly game: SearchPosition;
  readonly evaluation: Evaluation;
  /** Judges in place of the evaluation, where it can. */
  readonly network: Network | null;
  readonly budget: Budget;
  readonly memory: Memory;
  /** The keys of the game's earlier positions. */
  readonly seen: readonly number[];
  /** How far, in hundredths of a pawn, the bot's judgement of a position may be off. */
  readonly noise: number;
  readonly noiseSeed: number;
  readonly seesExchanges: boolean;
}

/** How search judges the end of a line. Scores are for whoever decides next. */
export class Quiescence {
  protected readonly setting: SearchSetting;
  protected readonly game: SearchPosition;
  protected readonly pos: Position;
  protected readonly tables: PieceTables;
  protected readonly transpositions: TranspositionTable;
  readonly ordering: Ordering;
  readonly variations = new Variations();
  private readonly picker: MovePicker[] = [];

  constructor(setting: SearchSetting) {
    this.setting = setting;
    this.game = setting.game;
    this.pos = setting.game.pos;
    this.tables = setting.evaluation.tables;
    this.transpositions = setting.memory.transpositions;
    this.ordering = setting.memory.ordering;
  }

  protected scoreOf(ending: Ending, ply: number): number {
    if (ending.kind === "drawn") return 0;
    return ending.winner === colorOf(this.game.actor) ? WIN - ply : ply - WIN;
  }

  /** Exact near the scores from `low` to `high`. */
  protected evaluate(low: number, high: number): number {
    const { noise, noiseSeed } = this.setting;
    const score = this.estimate(low - noise, high + noise);
    const error = noise === 0 ? 0 : (mix32(this.game.key() ^ noiseSeed) % (2 * noise + 1)) - noise;
    const judged = this.game.actor === WHITE ? score + error : score - error;
    return Math.max(1 - SURE_WIN, Math.min(SURE_WIN - 1, judged));
  }

  private estimate(low: number, high: number): number {
    const { pos } = this;
    const { network, evaluation } = this.setting;
    const learnt = network ? network(pos) : UNLEARNT;
    if (learnt !== UNLEARNT)
      return ((learnt * Math.max(PATIENCE / 2, PATIENCE - pos.mem[HALFMOVES])) / PATIENCE) | 0;
    if (this.game.actor === WHITE) return evaluation.score(pos, low, high);
    return 0 - evaluation.score(pos, 0 - high, 0 - low);
  }

  private get capturesAreUsual(): boolean {
    const { rules, turn } = this.pos;
    return (
      !rules.oddCaptures &&
      !isObliged(this.pos) &&
      this.setting.evaluation.goals.materialSign[turn] > 0
    );
  }

  /** Whether a move does nothing but what it does in ordinary chess, so that face values can prune. */
  protected get isOrthodox(): boolean {
    return this.pos.rules.quiet && this.pos.terrain.any === 0 && this.capturesAreUsual;
  }

  protected listAt(ply: number): MovePicker {
    const { picker, pos, tables, ordering } = this;
    while (picker.length <= ply) picker.push(new MovePicker(pos, tables, ordering, picker.length));
    this.game.list(picker[ply].list);
    return picker[ply];
  }

  /** Plays out captures, checks and pending choices, so that no position is judged in mid-exchange. */
  protected quiesce(
    depth: number,
    lowest: number,
    beta: number,
    ply: number,
    checked: boolean,
  ): number {
    const { pos, game, tables, transpositions } = this;
    this.setting.budget.spendNode(game.runsRules);
    this.variations.clear(ply);
    const choosing = pos.extras.suspended !== null;
    const ending = choosing ? null : endingByRule(pos);
    if (ending) return this.scoreOf(ending, ply);
    const orthodox = this.isOrthodox;
    const limit =
      !this.setting.seesExchanges || this.setting.budget.isOverdrawn
        ? 0
        : orthodox
          ? QUIESCENCE_DEPTH
          : QUIESCENCE_DEPTH_UNDER_RULES;
    if (ply >= MAX_PLY - 1 || depth > limit + 2 || (depth >= limit && !checked && !choosing))
      return this.evaluate(lowest, beta);
    const mayBeObliged = isObliged(pos);
    const forced = checked || choosing;
    const key = orthodox && !choosing ? game.key() : 0;
    const known = key !== 0 && transpositions.find(key);
    const hashScore = known ? fromRoot(transpositions.score, ply) : 0;
    if (known && beta - lowest === 1 && transpositions.settles(hashScore, lowest, beta))
      return hashScore;
    let best = forced ? -UNBOUNDED : this.evaluate(lowest, beta);
    const staticEval = best;
    if (known && !forced && transpositions.refines(hashScore, best)) best = hashScore;
    // With few pieces the position may be stalemate, which only the list of moves shows.
    if (best >= beta && !mayBeObliged && game.moverHasOfficers) return best;
    const picker = this.listAt(ply);
    const count = choosing ? Math.min(OPTIONS_AT_HORIZON, picker.list.count) : picker.list.count;
    if (count === 0) return this.scoreOf(endingWithoutMoves(pos), ply);
    picker.begin(known ? transpositions.move : 0, false);
    if (!forced && picker.keepGains() && mayBeObliged) best = -UNBOUNDED;
    let bestMove = 0;
    const side = game.actor;
    const mark = pos.mark();
    for (let index = 0; index < Math.min(count, picker.list.count) && best < beta; index++) {
      const move = picker.next(index);
      const alpha = Math.max(lowest, best);
      const gain = gainOf(pos, tables, move);
      // A trigger may add to a capture, so under rules the first one is always tried.
      const atFaceValue = !forced && (orthodox || (depth > 0 && this.capturesAreUsual));
      if (
        atFaceValue &&
        (staticEval + gain + 150 <= alpha || losesStaticExchange(pos, tables, move, gain))
      )
        continue;
      if (orthodox && checked && gain === 0 && best > -SURE_WIN) break;
      this.ordering.enter(pos, move, ply);
      game.make(move);
      const checks = pos.extras.suspended === null && inCheck(pos, pos.turn);
      const score =
        game.actor === side
          ? this.quiesce(depth + 1, alpha, beta, ply + 1, checks)
          : 0 - this.quiesce(depth + 1, 0 - beta, 0 - alpha, ply + 1, checks);
      pos.undo(mark);
      if (score > alpha) bestMove = move;
      if (score > alpha && beta - lowest > 1) this.variations.extend(ply, move);
      best = Math.max(best, score);
    }
    if (key !== 0)
      transpositions.store(key, bestMove, fromRoot(best, 0 - ply), 0, boundOf(best, lowest, beta));
    return best;
  }
}
