import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Evaluation } from "../../../src/bot/evaluation.js";
import { PieceTables } from "../../../src/bot/piece-tables.js";
import { TERMS, type Terms, weightsOf } from "../../../src/bot/weights.js";
import { inspect } from "../../../src/chess/table.js";
import { create } from "../../../src/index.js";
import { playSamples, type Sample } from "./samples.js";

// Fits the evaluation's weights to Stockfish's scores, and rewrites them in place. The argument is
// a file that keeps the samples between runs.

const SAMPLES = 45_000;
/** Stockfish's hundredths of a pawn, in ours. */
const SCALE = 0.8;
/** Errors count as differences in winning chances, which this many hundredths change by a factor of e. */
const SPREAD = 220;
/** How strongly a weight keeps to its old value, which decides those that the samples seldom touch. */
const STIFFNESS = 6e-6;
const NUDGE = 32;
const ROUNDS = 150;

type Draft = Record<keyof Terms, { early: number[]; late: number[] }>;
type Slot = readonly [name: keyof Terms, stage: "early" | "late", index: number];

const [file = join(tmpdir(), "houserules-bot-samples.json")] = process.argv.slice(2);
if (!existsSync(file)) writeFileSync(file, JSON.stringify(await playSamples(SAMPLES)));
const samples: Sample[] = JSON.parse(readFileSync(file, "utf8"));

const slots = (Object.keys(TERMS) as (keyof Terms)[]).flatMap((name) =>
  (["early", "late"] as const).flatMap((stage) =>
    TERMS[name][stage].map((_, index): Slot => [name, stage, index]),
  ),
);

function moved(changes: (slot: number) => number): Draft {
  const draft: Draft = structuredClone(TERMS);
  for (const [at, [name, stage, index]] of slots.entries())
    draft[name][stage][index] += Math.round(changes(at));
  return draft;
}

function evaluationWith(terms: Terms): Evaluation {
  const goals = { materialSign: [0, 1, 1], pull: [] };
  return inspect(
    create(),
    (pos) => new Evaluation(pos, new PieceTables(pos, weightsOf(terms)), goals),
  );
}

// The evaluation is all but linear in its weights, so one nudge of each tells its part in a score.
const present = evaluationWith(TERMS);
const nudged = slots.map((_, slot) => evaluationWith(moved((at) => (at === slot ? NUDGE : 0))));
const parts = slots.map(() => ({ rows: [] as number[], slopes: [] as number[] }));
const scores = samples.map(({ fen }, row) =>
  inspect(create({ fen }), (pos) => {
    const score = present.score(pos);
    for (const [slot, evaluation] of nudged.entries()) {
      const slope = (evaluation.score(pos) - score) / NUDGE;
      if (slope === 0) continue;
      parts[slot].rows.push(row);
      parts[slot].slopes.push(slope);
    }
    return score;
  }),
);

const chanceOf = (score: number): number => 1 / (1 + Math.exp(-score / SPREAD));
const wanted = samples.map(({ score }) => chanceOf(score * SCALE));
/** Every tenth run of 100 samples is held out of the fit. */
const isHeldOut = (row: number): boolean => Math.floor(row / 100) % 10 === 0;

function heldOutError(): string {
  const errors = scores.flatMap((score, row) =>
    isHeldOut(row) ? (chanceOf(score) - wanted[row]) ** 2 : [],
  );
  return Math.sqrt(errors.reduce((sum, error) => sum + error) / errors.length).toFixed(4);
}

const before = heldOutError();
const changes = slots.map(() => 0);
for (let round = 0; round < ROUNDS; round++) {
  // One Gauss-Newton step for each weight in turn.
  for (const [slot, { rows, slopes }] of parts.entries()) {
    let gradient = STIFFNESS * changes[slot];
    let curvature = STIFFNESS;
    for (let at = 0; at < rows.length; at++) {
      if (isHeldOut(rows[at])) continue;
      const chance = chanceOf(scores[rows[at]]);
      const effect = (slopes[at] * chance * (1 - chance)) / SPREAD;
      gradient += effect * (chance - wanted[rows[at]]);
      curvature += effect * effect;
    }
    const step = -gradient / curvature;
    changes[slot] += step;
    for (let at = 0; at < rows.length; at++) scores[rows[at]] += step * slopes[at];
  }
}
console.log(`The error in winning chances, on held-out samples: ${before}, then ${heldOutError()}`);

const path = new URL("../../../src/bot/weights.ts", import.meta.url);
let source = readFileSync(path, "utf8");
for (const [name, term] of Object.entries(moved((slot) => changes[slot])))
  source = source.replace(new RegExp(`(?<=\\n  ${name}: )\\{[^}]*\\}`), JSON.stringify(term));
writeFileSync(path, source);
