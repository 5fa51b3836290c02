import { Evaluation } from "../../../src/bot/evaluation/evaluation.js";
import { placementTerms } from "../../../src/bot/evaluation/placement.js";
import { Tally } from "../../../src/bot/evaluation/tally.js";
import { WEIGHT_COUNT } from "../../../src/bot/evaluation/terms.js";
import { hasMechanics, type Mechanics } from "../../../src/bot/evaluation/weights.js";
import { Judge } from "../../../src/bot/judge/judge.js";
import { trustIn } from "../../../src/bot/judge/trust.js";
import { gainOf } from "../../../src/bot/search/static-exchange.js";
import {
  BLACK,
  inCheck,
  SearchPosition,
  type Side,
  WHITE,
} from "../../../src/chess/search/index.js";
import { engine } from "../../engine.js";
import type { PlayedGame } from "./games.js";

/** A sparse list of the weights that count in a position, and how often. */
export interface Counts {
  readonly weights: Uint16Array;
  readonly counts: Float32Array;
}

/** A quiet position, as the evaluation sees it, and how its game went on. */
export interface Sample {
  readonly mechanics: Mechanics;
  readonly trust: number;
  readonly stage: number;
  readonly terms: Counts;
  /** To White's royal, then Black's. */
  readonly dangers: readonly [Counts, Counts];
  /** For White, under the weights that are being improved on. */
  readonly score: number;
  /** White's chances. */
  readonly target: number;
  /** See `chanceOf`. */
  readonly spread: number;
}

/** The λ of TD(λ): how much of a position's target comes from the next position's. */
const LAMBDA = 0.7;
const HOPELESS = 2000;

/** The odds change by a factor of e with each `spread` of the score. */
export function chanceOf(score: number, spread: number): number {
  return 1 / (1 + Math.exp(-score / spread));
}

/** The spread with which these games' scores best foretell their results. It keeps the scale from drifting. */
export function spreadOf(games: readonly PlayedGame[]): number {
  const errorAt = (spread: number): number => {
    let error = 0;
    for (const { scores, points } of games) {
      const result = points ?? chanceOf(scores.at(-1) ?? 0, spread);
      for (const score of scores)
        if (score !== null) error += (chanceOf(score, spread) - result) ** 2;
    }
    return error;
  };
  const spreads = [150, 180, 220, 270, 330, 400, 500];
  const errors = spreads.map(errorAt);
  return spreads[errors.indexOf(Math.min(...errors))];
}

function targetsOf({ scores, points }: PlayedGame, spread: number): number[] {
  let target = points ?? chanceOf(scores.at(-1) ?? 0, spread);
  return scores
    .toReversed()
    .map((score) => {
      if (score !== null) target = LAMBDA * target + (1 - LAMBDA) * chanceOf(score, spread);
      return target;
    })
    .reverse();
}

function sparse(dense: Float32Array): Counts {
  const weights: number[] = [];
  for (let weight = 0; weight < dense.length; weight++) if (dense[weight]) weights.push(weight);
  return {
    weights: Uint16Array.from(weights),
    counts: Float32Array.from(weights.map((weight) => dense[weight])),
  };
}

class Recorder extends Tally {
  /** The plain terms, then those of the danger to each side. */
  readonly counts = [0, WHITE, BLACK].map(() => new Float32Array(WEIGHT_COUNT));

  override clear(): void {
    for (const counts of this.counts) counts.fill(0);
  }

  override add(weight: number, count: number): void {
    this.counts[0][weight] += count;
  }

  override endanger(side: Side, weight: number, count: number): void {
    this.counts[side][weight] += count;
  }
}

const recorder = new Recorder(new Int32Array(2 * WEIGHT_COUNT));

export function samplesOf(played: PlayedGame, spread: number): Sample[] {
  const targets = targetsOf(played, spread);
  const samples: Sample[] = [];
  let state = engine.create(played.setup);
  let judge = new Judge(new SearchPosition(state));
  const { tables } = judge;
  const evaluation = new Evaluation(new SearchPosition(state).pos.geometry, tables, recorder);
  for (const [ply, index] of played.moves.entries()) {
    const before = state;
    state = engine.applyMove(state, engine.listMoves(state)[index]).state;
    if (Math.abs(played.scores[ply] ?? HOPELESS) >= HOPELESS || before.extras.suspended) continue;
    const game = new SearchPosition(before);
    const { pos } = game;
    if (inCheck(pos, pos.turn) || gainOf(pos, tables, game.rootMoves.codes[index]) > 0) continue;
    const trust = trustIn(pos, game.lastingRules(), tables, judge.mechanics);
    if (trust === 1 && !hasMechanics(judge.mechanics)) continue;
    // A judge is dear to make, and only timers tie it to one position.
    if (trust !== judge.trust || played.setup.draft) judge = new Judge(game);
    evaluation.score(pos, judge.goals);
    for (const square of pos.geometry.squares) {
      if (pos.mem[square] === 0) continue;
      const table = tables.of(pos, pos.mem[square]);
      for (const [weight, count] of placementTerms(pos.geometry, table, square))
        recorder.add(weight, table.side === WHITE ? count : -count);
    }
    const [terms, white, black] = recorder.counts.map(sparse);
    samples.push({
      mechanics: judge.mechanics,
      trust,
      stage: evaluation.stage,
      terms,
      dangers: [white, black],
      score: judge.score(pos),
      target: targets[ply],
      spread,
    });
  }
  return samples;
}
