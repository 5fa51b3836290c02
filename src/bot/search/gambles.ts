import type { SearchPosition, Side } from "../../chess/search/index.js";
import type { Rng } from "../../kit/rng.js";
import { expectationOf, UNBOUNDED, WIN } from "./scores.js";
import type { Search } from "./search.js";

/** Where every move has to be averaged, there is time for only so many generators. */
const FEW_SAMPLES = 6;
/** The first ply has to be finished, and it mostly serves to order the moves. */
const FIRST_SAMPLES = 2;
/** A move that does no better than the leader under this many generators is given up. */
const TRIALS = 3;
/** A move that is itself a gamble may well lose a few times running. */
const TRIALS_OF_GAMBLE = 6;

/**
 * Scores the root's moves where chance has a say, as averages over several generators. Every move
 * meets the same generators, so that luck cancels out of the difference between two.
 */
export class Gambles {
  /** By move, whether its own result depends on the draw. */
  private readonly draws = new Map<number, boolean>();
  /** By move, its latest score under each generator. */
  private readonly scores = new Map<number, readonly number[]>();

  constructor(
    private readonly game: SearchPosition,
    private readonly search: Search,
    private readonly side: Side,
    private readonly samples: readonly Rng[],
  ) {}

  /** Where the replies draw, a search under one generator would count on their luck. */
  includes(move: number, depth: number): boolean {
    return (depth > 1 && this.game.influence.gambles) || this.isGamble(move);
  }

  /** The average, or less than any score when the move seems no better than `leader`. */
  score(move: number, depth: number, leader?: { move: number; score: number }): number {
    const { game, search, side } = this;
    const few = depth === 1 ? FIRST_SAMPLES : FEW_SAMPLES;
    const samples = game.influence.gambles ? this.samples.slice(0, few) : this.samples;
    const left = Math.max(0, depth - (samples.length > FEW_SAMPLES && depth > 3 ? 3 : 2));
    if (leader && !this.mayBeat(move, left, leader)) return -UNBOUNDED;
    const before = this.scores.get(move) ?? (leader && this.scores.get(leader.move));
    const scores = samples.map((rng, sample) => {
      search.salt = sample;
      game.make(move, rng);
      const score = search.aspire(side, left, before?.[sample] ?? 0);
      game.unmake();
      return score;
    });
    search.salt = 0;
    this.scores.set(move, scores);
    if (!this.isGamble(move) && scores.every((score) => score === WIN - 1)) return WIN - 1;
    return expectationOf(scores);
  }

  private mayBeat(move: number, depth: number, leader: { move: number; score: number }): boolean {
    const { game, search, side } = this;
    const bars = this.scores.get(leader.move);
    const most = this.isGamble(move) && !game.influence.gambles ? TRIALS_OF_GAMBLE : TRIALS;
    const trials = this.samples.slice(0, Math.min(most, bars?.length ?? most));
    const beats = trials.some((rng, sample) => {
      const bar = bars?.[sample] ?? leader.score;
      search.salt = sample;
      game.make(move, rng);
      const score = search.after(side, depth, bar, bar + 1, 1, true);
      game.unmake();
      return score > bar;
    });
    search.salt = 0;
    return beats;
  }

  private isGamble(move: number): boolean {
    const known = this.draws.get(move) ?? this.differsByDraw(move);
    this.draws.set(move, known);
    return known;
  }

  private differsByDraw(move: number): boolean {
    const { game } = this;
    const results = new Set<number>();
    for (const rng of this.samples.slice(0, FEW_SAMPLES)) {
      game.make(move, rng);
      const { drew } = game;
      results.add(game.key.low);
      game.unmake();
      if (!drew || results.size > 1) break;
    }
    return results.size > 1;
  }
}
