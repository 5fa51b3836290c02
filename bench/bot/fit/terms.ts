import { Evaluation } from "../../../src/bot/evaluation/evaluation.js";
import { PieceTables } from "../../../src/bot/evaluation/piece-tables.js";
import { TERMS, type Terms, weightsOf } from "../../../src/bot/evaluation/weights.js";
import { WHITE } from "../../../src/chess/board/cell.js";
import type { Position } from "../../../src/chess/board/position.js";
import { chanceOf, decodeSample, SCALE, SPREAD } from "./sample-file.js";

// Fits the weights of the evaluation that serves under any rules.

/** How strongly a weight keeps to its old value, which decides those that the samples seldom touch. */
const STIFFNESS = 5e-4;
/** These are multiplied by several, so a change of one counts for more. */
const MULTIPLIED = /worth|stepFrom|OwnShade/i;
const SAMPLES = 70_000;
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

function allColumns(): Column[] {
  return (Object.keys(TERMS) as (keyof Terms)[]).flatMap((name) =>
    (["early", "late"] as const).flatMap((stage) =>
      TERMS[name][stage].map((_, index) => ({
        name,
        stage,
        index,
        rows: [],
        slopes: [],
        change: 0,
      })),
    ),
  );
}

function termsAfter(changes: readonly Column[]): Draft {
  const draft: Draft = structuredClone(TERMS);
  for (const { name, stage, index, change } of changes)
    draft[name][stage][index] += Math.round(change);
  return draft;
}

export function evaluationWith(pos: Position, terms: Terms): Evaluation {
  const goals = { materialSign: [0, 1, 1], pull: [] };
  return new Evaluation(pos, new PieceTables(pos, weightsOf(terms)), goals);
}

/** One Gauss-Newton step for one weight. */
function improve(column: Column, scores: number[], wanted: readonly number[]): void {
  const { rows, slopes } = column;
  let curvature = STIFFNESS * (MULTIPLIED.test(column.name) ? 8 : 1);
  let gradient = curvature * column.change;
  for (let at = 0; at < rows.length; at++) {
    const chance = chanceOf(scores[rows[at]]);
    const effect = (slopes[at] * chance * (1 - chance)) / (SPREAD * SCALE);
    gradient += effect * (chance - wanted[rows[at]]);
    curvature += effect * effect;
  }
  const step = -gradient / curvature;
  column.change += step;
  for (let at = 0; at < rows.length; at++) scores[rows[at]] += step * slopes[at];
}

/** Better terms, from samples picked evenly among the first `count`. */
export function fitTerms(pos: Position, samples: Buffer, count: number): Terms {
  const columns = allColumns();
  // The evaluation is all but linear in its weights, so one nudge of each tells its part in a score.
  const present = evaluationWith(pos, TERMS);
  const nudged = columns.map((column) =>
    evaluationWith(pos, termsAfter([{ ...column, change: NUDGE }])),
  );
  const wanted: number[] = [];
  const scores = Array.from({ length: SAMPLES }, (_, row) => {
    const forMover = decodeSample(samples, Math.floor((row * count) / SAMPLES), pos);
    wanted.push(chanceOf(pos.turn === WHITE ? forMover : -forMover));
    const score = present.score(pos);
    for (const [at, { rows, slopes }] of columns.entries()) {
      const difference = nudged[at].score(pos) - score;
      if (difference === 0) continue;
      rows.push(row);
      slopes.push(difference / NUDGE);
    }
    return score;
  });
  for (let round = 0; round < ROUNDS; round++)
    for (const column of columns) improve(column, scores, wanted);
  return termsAfter(columns);
}
