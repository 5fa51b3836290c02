import {
  type ChessOutcome,
  Engine,
  type Reach,
  reachOf,
  type WhyNot,
  whyNot,
} from "../../chess/index.js";
import { sameJson } from "../../kit/same-json.js";
import { type Document, documentOf, parsed } from "./documents.js";
import { drawDesign, examine, setupOfDesign } from "./examine.js";
import { type AtGame, engineAt, type Position, positionOf, reopen } from "./game.js";
import { follow, record } from "./history.js";
import { open } from "./open.js";
import { play } from "./play.js";

// All that the server asks of the engine. JSON goes in and out, so a job can run in any thread.

export interface Reading {
  readonly position: Position;
  /** The rulebook in this engine's form, if that is not how it is stored. */
  readonly book: Document | null;
}

const booksAsStored = new WeakSet<object>();

/** What this engine makes of a stored position. */
function read(job: AtGame & { outcome: ChessOutcome }): Reading {
  const whole = reopen(job.book, job.state, job.outcome);
  const stored = parsed(job.book);
  if (!booksAsStored.has(stored) && sameJson(stored, whole.book)) booksAsStored.add(stored);
  const book = booksAsStored.has(stored) ? null : documentOf(whole.book);
  return { position: positionOf(new Engine(whole)), book };
}

const JOBS = {
  open,
  play,
  read,
  follow,
  record,
  examine,
  setupOfDesign,
  drawDesign,
  whyNot: (job: AtGame & { from: string; to: string }): WhyNot | null =>
    whyNot(engineAt(job), job.from, job.to),
  reach: (job: AtGame & { square: string }): Reach[] => reachOf(engineAt(job), job.square),
};

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type JobResult<Name extends JobName> = ReturnType<(typeof JOBS)[Name]>;

export function runJob<Name extends JobName>(name: Name, input: JobInput<Name>): JobResult<Name> {
  return (JOBS[name] as (input: JobInput<Name>) => JobResult<Name>)(input);
}
