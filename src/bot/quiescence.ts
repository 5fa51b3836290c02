import { inCheck } from "../chess/board/attacks.js";
import { colorOf, WHITE } from "../chess/board/cell.js";
import type { Position } from "../chess/board/position.js";
import type { Ending } from "../chess/types/moves.js";
import { endingByRule, endingWithoutMoves } from "../chess/verdict.js";
import { mix32 } from "../kit/rng.js";
import type { Budget } from "./budget.js";
import type { Evaluation } from "./evaluation.js";
import type { Lookahead } from "./lookahead.js";
import type { Memory } from "./memory.js";
import { Candidates, gainOf, MAX_PLY, type Ordering } from "./ordering.js";
import { SURE_WIN, UNBOUNDED, WIN } from "./scores.js";
import { losesExchange } from "./tactics.js";

/** Past the horizon, captures are followed this far, and a choice's first few options are tried. */
export const QUIESCENCE_DEPTH = 10;
const QUIESCENCE_DEPTH_UNDER_RULES = 4;
const OPTIONS_AT_HORIZON = 3;

export interface SearchSetting {
  readonly game: Lookahead;
  readonly evaluation: Evaluation;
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
  protected readonly game: Lookahead;
  protected readonly pos: Position;
  protected readonly evaluation: Evaluation;
  protected readonly ordering: Ordering;
  private readonly candidates: Candidates[] = [];

  constructor(setting: SearchSetting) {
    this.setting = setting;
    this.game = setting.game;
    this.pos = setting.game.pos;
    this.evaluation = setting.evaluation;
    this.ordering = setting.memory.ordering;
  }

  protected scoreOf(ending: Ending, ply: number): number {
    if (ending.kind === "drawn") return 0;
    return ending.winner === colorOf(this.game.actor) ? WIN - ply : ply - WIN;
  }

  /** Exact near the scores from `low` to `high`. */
  protected judge(low: number, high: number): number {
    const { noise, noiseSeed } = this.setting;
    const score =
      this.game.actor === WHITE
        ? this.evaluation.score(this.pos, low - noise, high + noise)
        : this.evaluation.score(this.pos, 0 - high - noise, noise - low);
    const error = noise === 0 ? 0 : (mix32(this.game.key() ^ noiseSeed) % (2 * noise + 1)) - noise;
    return Math.max(
      1 - SURE_WIN,
      Math.min(SURE_WIN - 1, this.game.actor === WHITE ? score + error : 0 - score - error),
    );
  }

  private get capturesAreUsual(): boolean {
    const { laws, turn } = this.pos;
    return (
      !laws.oddCaptures &&
      laws.obligations.length === 0 &&
      this.evaluation.goals.materialSign[turn] > 0
    );
  }

  /** Whether a move does nothing but what it does in ordinary chess, so that face values can prune. */
  protected get isOrthodox(): boolean {
    return this.pos.laws.quiet && this.pos.terrain.any === 0 && this.capturesAreUsual;
  }

  protected listAt(ply: number): Candidates {
    while (this.candidates.length <= ply) this.candidates.push(new Candidates());
    this.game.list(this.candidates[ply].list);
    return this.candidates[ply];
  }

  /** Plays out captures, checks and pending choices, so that no position is judged in mid-exchange. */
  protected quiesce(
    depth: number,
    lowest: number,
    beta: number,
    ply: number,
    checked: boolean,
  ): number {
    const { pos, game, evaluation } = this;
    this.setting.budget.spendNode(game.runsRules);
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
      return this.judge(lowest, beta);
    const mayBeObliged = pos.laws.obligations.length > 0;
    const forced = checked || choosing;
    let best = forced ? -UNBOUNDED : this.judge(lowest, beta);
    // With few pieces the position may be stalemate, which only the list of moves shows.
    if (best >= beta && !mayBeObliged && evaluation.hasOfficers(pos.turn)) return best;
    const candidates = this.listAt(ply);
    const count = choosing
      ? Math.min(OPTIONS_AT_HORIZON, candidates.list.count)
      : candidates.list.count;
    if (count === 0) return this.scoreOf(endingWithoutMoves(pos), ply);
    if (!forced && this.keepGains(candidates) && mayBeObliged) best = -UNBOUNDED;
    this.ordering.rank(pos, evaluation, candidates, ply, 0, false);
    const standing = best;
    const side = game.actor;
    const mark = pos.mark();
    for (let index = 0; index < Math.min(count, candidates.list.count) && best < beta; index++) {
      const play = candidates.next(index);
      const alpha = Math.max(lowest, best);
      const gain = gainOf(pos, evaluation, play);
      // A trigger may add to a capture, so under rules the first one is always tried.
      const atFaceValue = !forced && (orthodox || (depth > 0 && this.capturesAreUsual));
      if (
        atFaceValue &&
        (standing + gain + 170 <= alpha || losesExchange(pos, evaluation, play, gain))
      )
        continue;
      if (orthodox && checked && gain === 0 && best > -SURE_WIN) break;
      game.make(play);
      const checks = pos.extras.suspended === null && inCheck(pos, pos.turn);
      const score =
        game.actor === side
          ? this.quiesce(depth + 1, alpha, beta, ply + 1, checks)
          : 0 - this.quiesce(depth + 1, 0 - beta, 0 - alpha, ply + 1, checks);
      pos.undo(mark);
      best = Math.max(best, score);
    }
    return best;
  }

  /** Keeps the captures and promotions. Returns whether there was nothing else. */
  private keepGains({ list }: Candidates): boolean {
    const { codes, count } = list;
    list.count = 0;
    for (let index = 0; index < count; index++) {
      if (gainOf(this.pos, this.evaluation, codes[index]) > 0) codes[list.count++] = codes[index];
    }
    return list.count === count;
  }
}
