import * as z from "zod/mini";
import { SQUARE_NAME } from "../board/geometry.js";
import { colorSchema } from "../setup/setup-schema.js";
import type { Move } from "../types/moves.js";

const text = z.string().check(z.maxLength(100));
const square = z.string().check(z.regex(SQUARE_NAME));
const wall = z.optional(square);
const player = colorSchema;

const moveSchema = z.union([
  z.strictObject({
    type: z.literal("move"),
    player,
    from: square,
    to: square,
    promotion: z.optional(text),
    gate: z.optional(text),
    wall,
  }),
  z.strictObject({ type: z.literal("drop"), player, piece: text, to: square, wall }),
  z.strictObject({ type: z.literal("choose"), player, choiceId: text, value: text }),
  z.strictObject({ type: z.literal("action"), player, actionId: text }),
  z.strictObject({ type: z.literal("pass"), player }),
]);

/** A saved move, or null. Whether it is legal is for `listMoves` to say. */
export function parseMove(json: unknown): Move | null {
  return moveSchema.safeParse(json).data ?? null;
}
