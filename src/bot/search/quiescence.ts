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
import { mix32, type Rng } from "../../kit/rng.js";
import type { PieceTables } from "../evaluation/piece-tables.js";
import type { Judge } from "../judge/judge.js";
import type { Budget } from "./budget.js";
import type { Corrections } from "./corrections.js";
import type { Memory } from "./memory.js";
import { MovePicker } from "./move-picker.js";
import { MAX_PLY, type Ordering } from "./ordering.js";
import { fromRoot, SURE_WIN, UNBOUNDED, WIN } from "./scores.js";
import { gainOf, losesStaticExchange } from "./static-exchange.js";
import { boundOf, type TranspositionTable, UNJUDGED } from "./transposition-table.js";
import { Variations } from "./variations.js";

/** Past the horizon, captures are followed this far, and a choice's first few options are tried. */
export const QUIESCENCE_DEPTH = 10;
/** With no face values to prune by, the captures multiply. */
const UNPRUNED_DEPTH = 4;
const OPTIONS_AT_HORIZON = 3;
/** A lead fades by one part in this many with each move that makes no progress. */
const PATIENCE = 256;
/** What a capture may bring beyond its face value. */
const DELTA = 150;
const SALT = 0x2545f491;

export interface SearchSetting {
  readonly game: SearchPosition;
  readonly judge: Judge;
  readonly budget: Budget;
  readonly memory: Memory;
  /** How far, in hundredths of a pawn, the bot's judgement of a position may be off. */
  readonly noise: number;
  readonly noiseSeed: number;
  /** The generators under which a draw is tried. */
  readonly samples: readonly Rng[];
  readonly seesExchanges: boolean;
}

/** How search judges the end of a line. Scores are for whoever decides next. */
export class Quiescence {
  protected readonly setting: SearchSetting;
  protected readonly game: SearchPosition;
  protected readonly pos: Position;
  protected readonly tables: PieceTables;
  protected readonly transpositions: TranspositionTable;
  protected readonly corrections: Corrections;
  protected readonly isSharp: boolean;
  /** What is taken is what is gained, as far as the goals go. */
  private readonly materialIsPlain: boolean;
  readonly ordering: Ordering;
  readonly variations = new Variations();
  /** Keeps apart in the table what is found under different generators. */
  salt = 0;
  private readonly picker: MovePicker[] = [];

  constructor(setting: SearchSetting) {
    const { game, judge, memory } = setting;
    this.setting = setting;
    this.game = game;
    this.pos = game.pos;
    this.tables = judge.tables;
    this.transpositions = memory.transpositions;
    this.corrections = memory.corrections;
    this.ordering = memory.ordering;
    this.isSharp = judge.isSharp;
    this.materialIsPlain = judge.goals.burdened === 0 && !judge.goals.hasVitalPieces;
  }

  protected scoreOf(ending: Ending, ply: number): number {
    if (ending.kind === "drawn") return 0;
    return ending.winner === colorOf(this.game.actor) ? WIN - ply : ply - WIN;
  }

  protected find(): boolean {
    const { low, high } = this.game.key;
    const salt = Math.imul(this.salt, SALT);
    return this.transpositions.find(low ^ salt, high ^ salt);
  }

  protected store(move: number, score: number, judged: number, depth: number, bound: number): void {
    const { low, high } = this.game.key;
    const salt = Math.imul(this.salt, SALT);
    this.transpositions.store(low ^ salt, high ^ salt, move, score, judged, depth, bound);
  }

  /** The static evaluation as the table keeps it. `known` says that `find` has just found the position. */
  protected judge(known: boolean): number {
    if (known && this.transpositions.judged !== UNJUDGED) return this.transpositions.judged;
    const score = this.setting.judge.score(this.pos);
    return this.game.actor === WHITE ? score : 0 - score;
  }

  /** Adds to that what depends on the way here, and on the search so far. */
  protected adjust(judged: number): number {
    const { game, pos } = this;
    const { noise, noiseSeed } = this.setting;
    const patience = Math.max(PATIENCE / 2, PATIENCE - pos.mem[HALFMOVES]);
    const score = ((judged * patience) / PATIENCE) | 0;
    if (noise === 0) return score + this.corrections.of(game.key.pawns, pos.turn);
    const error = (mix32(game.key.low ^ noiseSeed) % (2 * noise + 1)) - noise;
    return game.actor === WHITE ? score + error : score - error;
  }

  /** Whether a capture wins what it takes and no more, and may be declined, so that face values can prune. */
  protected get capturesAreUsual(): boolean {
    return this.materialIsPlain && !this.game.influence.altersCaptures && !isObliged(this.pos);
  }

  protected listAt(ply: number): MovePicker {
    const { picker, pos, ordering, setting } = this;
    while (picker.length <= ply)
      picker.push(new MovePicker(pos, setting.judge, ordering, picker.length));
    this.game.list(picker[ply].list);
    if (pos.rules.game.wall) picker[ply].thinWalls();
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
    const { pos, game, transpositions } = this;
    const { budget, seesExchanges } = this.setting;
    budget.spendNode();
    this.variations.clear(ply);
    const choosing = pos.extras.suspended !== null;
    const ending = choosing ? null : endingByRule(pos);
    if (ending) return this.scoreOf(ending, ply);
    const known = this.find();
    const hashScore = known ? fromRoot(transpositions.score, ply) : 0;
    if (known && beta - lowest === 1 && transpositions.settles(hashScore, lowest, beta))
      return hashScore;
    const isUsual = this.capturesAreUsual;
    const mayBeObliged = !isUsual && isObliged(pos);
    const furthest = isUsual && !game.influence.gambles ? QUIESCENCE_DEPTH : UNPRUNED_DEPTH;
    const limit = seesExchanges && !budget.isOverdrawn ? furthest : 0;
    const forced = checked || choosing;
    if (ply >= MAX_PLY - 1 || depth > limit + 2 || (depth >= limit && !forced))
      return this.adjust(this.judge(known));
    const judged = forced ? UNJUDGED : this.judge(known);
    const staticEval = forced ? -UNBOUNDED : this.adjust(judged);
    const refined = known && !forced && transpositions.refines(hashScore, staticEval);
    let best = refined ? hashScore : staticEval;
    // With few pieces the position may be stalemate, which only the list of moves shows.
    if (best >= beta && !mayBeObliged && game.moverHasOfficers) {
      if (!known) this.store(0, best, judged, 0, boundOf(best, lowest, beta));
      return best;
    }
    const picker = this.listAt(ply);
    if (picker.list.count === 0) return this.scoreOf(endingWithoutMoves(pos), ply);
    picker.begin(known ? transpositions.move : 0, false, checked);
    if (!forced && picker.keepForcing(depth === 0) && mayBeObliged) best = -UNBOUNDED;
    const count = choosing ? Math.min(OPTIONS_AT_HORIZON, picker.list.count) : picker.list.count;
    const side = game.actor;
    let evasionsLeft = this.isSharp ? 2 : 0;
    let bestMove = 0;
    for (let index = 0; index < count && best < beta; index++) {
      const move = picker.next(index);
      const alpha = Math.max(lowest, best);
      if (checked && isUsual && best > -SURE_WIN && gainOf(pos, this.tables, move) === 0) {
        if (evasionsLeft-- === 0) break;
      } else if (!forced && this.isFutile(picker, move, depth, isUsual, alpha - staticEval))
        continue;
      this.ordering.enter(pos, move, ply);
      game.make(move);
      const checks = pos.extras.suspended === null && inCheck(pos, pos.turn);
      const score =
        game.actor === side
          ? this.quiesce(depth + 1, alpha, beta, ply + 1, checks)
          : 0 - this.quiesce(depth + 1, 0 - beta, 0 - alpha, ply + 1, checks);
      game.unmake();
      if (score > alpha) bestMove = move;
      if (score > alpha && beta - lowest > 1) this.variations.extend(ply, move);
      best = Math.max(best, score);
    }
    this.store(bestMove, fromRoot(best, 0 - ply), judged, 0, boundOf(best, lowest, beta));
    return best;
  }

  /** Whether a forcing move cannot make up `deficit`, or loses material. */
  private isFutile(
    picker: MovePicker,
    move: number,
    depth: number,
    isUsual: boolean,
    deficit: number,
  ): boolean {
    const { pos, tables } = this;
    if (!isUsual) {
      // A trigger may add to a capture, so the first one is always tried.
      const isTriggered = this.materialIsPlain && !pos.rules.oddCaptures && !isObliged(pos);
      if (depth === 0 || !isTriggered) return false;
    }
    if (picker.scoresAtOnce(move)) return false;
    const gain = gainOf(pos, tables, move);
    // What is taken into the hand counts twice.
    const most = (this.isSharp ? 2 * gain : gain) + DELTA;
    if (most <= deficit && !(this.isSharp && picker.givesCheck(move))) return true;
    return losesStaticExchange(pos, tables, move, gain);
  }
}
