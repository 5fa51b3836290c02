import { costOfDanger } from "../../../src/bot/evaluation/tally.js";
import { WEIGHT_COUNT } from "../../../src/bot/evaluation/terms.js";
import { LAYERS, shareOf } from "../../../src/bot/evaluation/weights.js";
import { type Counts, chanceOf, type Sample } from "./samples.js";

/** A layer has an early and a late value for each weight. The layers lie end to end. */
export const LAYER_SIZE = 2 * WEIGHT_COUNT;

function sumOf({ weights, counts }: Counts, values: Float64Array, stage: number): number {
  let sum = 0;
  for (let at = 0; at < weights.length; at++)
    sum +=
      counts[at] * (values[2 * weights[at]] * stage + values[2 * weights[at] + 1] * (1 - stage));
  return sum;
}

function spreadOver(
  { weights, counts }: Counts,
  slopes: Float64Array,
  stage: number,
  slope: number,
): void {
  for (let at = 0; at < weights.length; at++) {
    slopes[2 * weights[at]] += slope * counts[at] * stage;
    slopes[2 * weights[at] + 1] += slope * counts[at] * (1 - stage);
  }
}

/** The evaluation as a function of its weights, for samples that mix the layers in one way. */
export class Model {
  private readonly shares: Float64Array;
  private readonly values = new Float64Array(LAYER_SIZE);
  /** By sample, what no weight accounts for: the network, the timers, the hunt for a bare king. */
  private readonly rests: readonly number[];

  constructor(
    readonly samples: readonly Sample[],
    start: Float64Array,
  ) {
    const [{ mechanics, trust }] = samples;
    this.shares = start.map((_, at) =>
      shareOf(LAYERS[Math.floor(at / LAYER_SIZE)], (at % LAYER_SIZE) >> 1, mechanics, trust),
    );
    this.use(start);
    this.rests = samples.map((sample) => sample.score - this.scoreOf(sample));
  }

  /** The sum of the squared errors in winning chances. Its gradient is added to `gradient`. */
  errorAt(layers: Float64Array, gradient: Float64Array): number {
    const { values, shares } = this;
    const slopes = new Float64Array(LAYER_SIZE);
    let error = 0;
    this.use(layers);
    for (const [row, sample] of this.samples.entries()) {
      const { terms, dangers, stage, target, spread } = sample;
      const chance = chanceOf(this.rests[row] + this.scoreOf(sample), spread);
      const slope = (2 * (chance - target) * chance * (1 - chance)) / spread;
      error += (chance - target) ** 2;
      spreadOver(terms, slopes, stage, slope);
      for (const [side, counts] of dangers.entries()) {
        const danger = sumOf(counts, values, 1);
        const steepness = costOfDanger(danger + 0.5) - costOfDanger(danger - 0.5);
        if (steepness > 0) spreadOver(counts, slopes, 1, (side === 0 ? -slope : slope) * steepness);
      }
    }
    for (let at = 0; at < gradient.length; at++)
      gradient[at] += shares[at] * slopes[at % LAYER_SIZE];
    return error;
  }

  private use(layers: Float64Array): void {
    this.values.fill(0);
    for (let at = 0; at < layers.length; at++)
      this.values[at % LAYER_SIZE] += this.shares[at] * layers[at];
  }

  private scoreOf({ terms, dangers: [white, black], stage }: Sample): number {
    const { values } = this;
    const danger = costOfDanger(sumOf(black, values, 1)) - costOfDanger(sumOf(white, values, 1));
    return sumOf(terms, values, stage) + danger;
  }
}
