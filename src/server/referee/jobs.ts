import {
  type ChessOutcome,
  type Color,
  Engine,
  type Reach,
  reachOf,
  type WhyNot,
  whyNot,
  withoutSecrets,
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

/** `asker` is null once the game is over, when nothing is kept back. */
type Question = AtGame & { readonly asker: Color | null };

function asKnown(job: Question): Engine {
  const engine = engineAt(job);
  if (job.asker) return engine.knownTo(job.asker);
  return engine.hidesSomething() ? new Engine(withoutSecrets(engine.state)) : engine;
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
  whyNot: (job: Question & { from: string; to: string }): WhyNot | null =>
    whyNot(asKnown(job), job.from, job.to),
  reach: (job: Question & { square: string }): Reach[] => reachOf(asKnown(job), job.square),
};

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type JobResult<Name extends JobName> = ReturnType<(typeof JOBS)[Name]>;

export function runJob<Name extends JobName>(name: Name, input: JobInput<Name>): JobResult<Name> {
  return (JOBS[name] as (input: JobInput<Name>) => JobResult<Name>)(input);
}
