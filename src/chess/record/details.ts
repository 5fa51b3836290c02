import * as z from "zod/mini";
import { between, colorSchema } from "../setup/setup-schema.js";
import type { Color } from "../types/basics.js";
import type { ChessOutcome } from "../types/moves.js";

export const RESULTS = ["1-0", "0-1", "1/2-1/2", "*"] as const;
export type Result = (typeof RESULTS)[number];

/** Who played a game, when, and how it ended. */
export interface GameDetails {
  readonly players?: { readonly white?: string; readonly black?: string };
  readonly bot?: { readonly color: Color; readonly difficulty: number };
  /** As ISO 8601 times. */
  readonly startedAt?: string;
  readonly endedAt?: string;
  /** `reasonKey` is the outcome's, or a room's, such as `room.win.resignation`. */
  readonly ending?: { readonly result: Result; readonly reasonKey: string };
}

const name = z.optional(z.string().check(z.maxLength(255)));
const time = z.string().check(z.regex(/^\d{4}-\d\d-\d\d(T[\d:.]{5,18}(Z|[+-]\d\d:\d\d)?)?$/));

const SCHEMAS = {
  players: z.object({ white: name, black: name }),
  bot: z.object({ color: colorSchema, difficulty: between(0, 100) }),
  startedAt: time,
  endedAt: time,
  ending: z.object({
    result: z.enum(RESULTS),
    reasonKey: z.string().check(z.regex(/^[a-z.-]{1,60}$/)),
  }),
} satisfies Record<keyof GameDetails, z.ZodMiniType>;

/** Those of a record's details that can be read. A damaged one does not cost the game. */
export function detailsIn(json: { readonly [Key in keyof GameDetails]?: unknown }): GameDetails {
  const entries = Object.entries(SCHEMAS).flatMap(([key, schema]) => {
    const { data } = schema.safeParse(Reflect.get(json, key));
    return data === undefined ? [] : [[key, data]];
  });
  return Object.fromEntries(entries);
}

/** An interrupted game has no result: nobody agreed to a draw. */
export function resultOf(outcome: ChessOutcome): Result {
  if (outcome.kind === "won") return outcome.winner === "white" ? "1-0" : "0-1";
  const isDrawn = outcome.kind === "drawn" && outcome.reasonKey !== "chess.draw.interrupted";
  return isDrawn ? "1/2-1/2" : "*";
}
