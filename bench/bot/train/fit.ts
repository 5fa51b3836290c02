import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { DANGER, FIRST_OF_RULES, TERMS } from "../../../src/bot/evaluation/terms.js";
import { flatWeights, LAYERS, WEIGHTS } from "../../../src/bot/evaluation/weights.js";
import { grouped } from "../../../src/bot/playtest/statistics.js";
import { type PlayedGame, readGames } from "./games.js";
import { LAYER_SIZE, Model } from "./model.js";
import { type Sample, samplesOf, spreadOf } from "./samples.js";

// Fits the weights to the latest games of a file, and rewrites them in place.

const LATEST_GAMES = 1500;
const HELD_OUT_EVERY = 10;
const STEPS = 80;
/** A target's variance, times the positions in a row whose errors go together. */
const NOISE = 0.12;
/** These are multiplied by several, so a change of one counts for more. */
const MULTIPLIED = /stepFrom|OwnShade|handWorth|checksGiven|ringAttack$/i;

/** How far each weight is expected to move. It decides those that the games seldom touch. */
function leeways(): Float64Array {
  const leeway = new Float64Array(LAYERS.length * LAYER_SIZE);
  for (const [index, layer] of LAYERS.entries()) {
    for (const { name, first, size } of TERMS) {
      const usual = first >= FIRST_OF_RULES ? 40 : layer === "base" ? 4 : 18;
      const from = index * LAYER_SIZE + 2 * first;
      leeway.fill(MULTIPLIED.test(name) ? usual / 6 : usual, from, from + 2 * size);
    }
  }
  return leeway;
}

function modelsOf(samples: readonly Sample[], start: Float64Array): Model[] {
  const groups = grouped(samples, ({ mechanics, trust }) => JSON.stringify([mechanics, trust]));
  return [...groups.values()].map((alike) => new Model(alike, start));
}

/** Adam, on the errors and on each weight's distance from its start. */
function fitted(models: readonly Model[], start: Float64Array): Float64Array {
  const leeway = leeways();
  const layers = start.slice();
  const [mean, square] = [0, 0].map(() => new Float64Array(start.length));
  for (let step = 1; step <= STEPS; step++) {
    const gradient = layers.map((value, at) => (2 * NOISE * (value - start[at])) / leeway[at] ** 2);
    for (const model of models) model.errorAt(layers, gradient);
    const pace = 0.15 * (1 - step / (STEPS + 1));
    for (const [at, slope] of gradient.entries()) {
      mean[at] += 0.15 * (slope - mean[at]);
      square[at] += 0.05 * (slope * slope - square[at]);
      const size = Math.sqrt(square[at] / (1 - 0.95 ** step)) + 1e-12;
      layers[at] -= (pace * leeway[at] * mean[at]) / (1 - 0.85 ** step) / size;
    }
  }
  return layers.map(Math.round);
}

function stored(layer: Float64Array): object {
  const entries = TERMS.flatMap(({ name, first, size }) => {
    const [early, late] = [0, 1].map((half) =>
      Array.from({ length: size }, (_, index) => layer[2 * (first + index) + half]),
    );
    const isUsed = [...early, ...late].some((value) => value !== 0);
    return isUsed ? [[name, first < DANGER ? { early, late } : { early }]] : [];
  });
  return Object.fromEntries(entries);
}

function write(layers: Float64Array): void {
  const path = fileURLToPath(new URL("../../../src/bot/evaluation/weights.json", import.meta.url));
  const entries = LAYERS.map((name, index) => [name, stored(layers.subarray(index * LAYER_SIZE))]);
  writeFileSync(path, JSON.stringify(Object.fromEntries(entries)));
  execFileSync("npx", ["biome", "format", "--write", path]);
}

function errorOf(samples: readonly Sample[], start: Float64Array, layers: Float64Array): string {
  const errors = modelsOf(samples, start).map((model) => model.errorAt(layers, layers.slice()));
  return Math.sqrt(errors.reduce((sum, error) => sum + error, 0) / samples.length).toFixed(4);
}

const nameOf = ({ setup }: PlayedGame): string =>
  `${setup.variant ?? "chess"}${setup.draft ? " with the draft" : ""}`;
const sets = [...grouped(readGames(process.argv[2]).slice(-LATEST_GAMES), nameOf)].map(
  ([name, games]) => {
    const spread = spreadOf(games);
    const [taught, heldOut] = [false, true].map((wanted) =>
      games
        .filter((_, index) => (index % HELD_OUT_EVERY === HELD_OUT_EVERY - 1) === wanted)
        .flatMap((game) => samplesOf(game, spread)),
    );
    return { name, games: games.length, spread, taught, heldOut };
  },
);
const start = Float64Array.from(LAYERS.flatMap((layer) => [...flatWeights(WEIGHTS[layer])]));
const taught = sets.flatMap((set) => set.taught);
const layers = fitted(modelsOf(taught, start), start);
for (const { name, games, spread, taught, heldOut } of sets) {
  const [before, after] = [start, layers].map((each) => errorOf(heldOut, start, each));
  const errors = heldOut.length > 0 ? `; held-out error ${before}, then ${after}` : "";
  console.log(`${name}: ${games} games, ${taught.length} positions, spread ${spread}${errors}`);
}
write(layers);
