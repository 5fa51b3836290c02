import type { PrimitiveNode } from "../../../chess/index.js";
import board from "./board.json" with { type: "json" };
import capturing from "./capturing.json" with { type: "json" };
import changing from "./changing.json" with { type: "json" };
import moving from "./moving.json" with { type: "json" };
import secrets from "./secrets.json" with { type: "json" };
import steps from "./steps.json" with { type: "json" };
import winning from "./winning.json" with { type: "json" };

/** Blocks that do what one everyday sentence says, for both colours alike. */
export interface ReadySentence {
  readonly id: string;
  readonly text: string;
  /** Words beyond its own by which it is found. */
  readonly keywords: string;
  readonly primitives: readonly PrimitiveNode[];
}

/** The second half of a sentence. */
interface ReadyStep extends ReadySentence {
  /** The triggers that it makes sense in. */
  readonly inside: readonly string[];
}

// TypeScript gives each list of JSON one merged shape. The tests validate every entry.
const TOPICS = [
  capturing,
  moving,
  changing,
  board,
  winning,
  secrets,
] as unknown as ReadySentence[][];

/** One from each topic in turn, so that the first few show how much is possible. */
export const READY_SENTENCES: readonly ReadySentence[] = TOPICS.flatMap((topic) =>
  topic.map((ready, at) => ({ ready, at })),
)
  .toSorted((one, other) => one.at - other.at)
  .map(({ ready }) => ready);

export const READY_STEPS = steps as unknown as readonly ReadyStep[];
