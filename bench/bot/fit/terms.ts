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

const SAMPLES = 70_000;
/** Stockfish's hundredths of a pawn, in ours. */
const SCALE = 0.8;
/** Errors count in winning chances, whose odds change by a factor of e with this many hundredths. */
const SPREAD = 220;
/** How strongly a weight keeps to its old value, which decides those that the samples seldom touch. */
const STIFFNESS = 5e-4;
/** These are multiplied by several, so a change of one counts for more. */
const MULTIPLIED = /worth|stepFrom|OwnShade/i;
const NUDGE = 32;
const ROUNDS = 60;

type Draft = Record<keyof Terms, { early: number[]; late: number[] }>;

/** One weight, with its part in the scores of the samples that it has one in. */
interface Column {
  readonly name: keyof Terms;
  readonly stage: "early" | "late";
  readonly index: number;
  readonly rows: number[];
  readonly slopes: number[];
  change: number;
}

const [file = join(tmpdir(), "houserules-bot-samples.json")] = process.argv.slice(2);
if (!existsSync(file)) writeFileSync(file, JSON.stringify(await playSamples(SAMPLES)));
const samples: Sample[] = JSON.parse(readFileSync(file, "utf8"));

const columns = (Object.keys(TERMS) as (keyof Terms)[]).flatMap((name) =>
  (["early", "late"] as const).flatMap((stage) =>
    TERMS[name][stage].map(
      (_, index): Column => ({ name, stage, index, rows: [], slopes: [], change: 0 }),
    ),
  ),
);

function termsAfter(changes: readonly Column[]): Draft {
  const draft: Draft = structuredClone(TERMS);
  for (const { name, stage, index, change } of changes)
    draft[name][stage][index] += Math.round(change);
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
const nudged = columns.map((column) => evaluationWith(termsAfter([{ ...column, change: NUDGE }])));
const scores = samples.map(({ fen }, row) =>
  inspect(create({ fen }), (pos) => {
    const score = present.score(pos);
    for (const [at, { rows, slopes }] of columns.entries()) {
      const difference = nudged[at].score(pos) - score;
      if (difference === 0) continue;
      rows.push(row);
      slopes.push(difference / NUDGE);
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

/** One Gauss-Newton step for one weight. */
function improve(column: Column): void {
  const { rows, slopes } = column;
  let curvature = STIFFNESS * (MULTIPLIED.test(column.name) ? 8 : 1);
  let gradient = curvature * column.change;
  for (let at = 0; at < rows.length; at++) {
    if (isHeldOut(rows[at])) continue;
    const chance = chanceOf(scores[rows[at]]);
    const effect = (slopes[at] * chance * (1 - chance)) / SPREAD;
    gradient += effect * (chance - wanted[rows[at]]);
    curvature += effect * effect;
  }
  const step = -gradient / curvature;
  column.change += step;
  for (let at = 0; at < rows.length; at++) scores[rows[at]] += step * slopes[at];
}

const before = heldOutError();
for (let round = 0; round < ROUNDS; round++) for (const column of columns) improve(column);
console.log(`The error in winning chances, on held-out samples: ${before}, then ${heldOutError()}`);

const path = new URL("../../../src/bot/weights.ts", import.meta.url);
let source = readFileSync(path, "utf8");
for (const [name, term] of Object.entries(termsAfter(columns)))
  source = source.replace(new RegExp(`(?<=\\n  ${name}: )\\{[^}]*\\}`), JSON.stringify(term));
writeFileSync(path, source);
