import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { networkOf, UNLEARNT } from "../../../src/bot/network/network.js";
import { SearchPosition } from "../../../src/chess/search/index.js";
import { create } from "../../../src/index.js";
import { trainNetwork } from "./network.js";
import { chanceOf, decodeSample, SAMPLE_BYTES } from "./sample-file.js";
import { recordSamples } from "./samples.js";

// Fits the bot's network to Stockfish's scores, and rewrites its weights in place.
// The argument is a file that keeps the samples between runs.

const SAMPLES = 29_000_000;
const PASSES = 8;
const HELD_OUT_SHARE = 0.005;

const [file = join(tmpdir(), "houserules-bot-samples.bin")] = process.argv.slice(2);
if (!existsSync(file)) await recordSamples(file, SAMPLES, 1);
const samples = readFileSync(file);
const count = Math.floor(samples.length / SAMPLE_BYTES);
const firstHeldOut = Math.floor(count * (1 - HELD_OUT_SHARE));
const { pos } = new SearchPosition(create());

function report(name: string, scoreForMover: () => number): void {
  const errors: number[] = [];
  for (let index = firstHeldOut; index < count; index++) {
    const wanted = chanceOf(decodeSample(samples, index, pos));
    const score = scoreForMover();
    if (score !== UNLEARNT) errors.push((chanceOf(score) - wanted) ** 2);
  }
  const error = Math.sqrt(errors.reduce((sum, squared) => sum + squared) / errors.length);
  console.log(`${name}: an error of ${error.toFixed(4)} in winning chances, on held-out samples`);
}

const weights = trainNetwork(file, firstHeldOut, PASSES);
const network = networkOf(weights);
report("The network", () => network(pos));
writeFileSync(
  new URL("../../../src/bot/network/network-weights.json", import.meta.url),
  `${JSON.stringify(weights)}\n`,
);
