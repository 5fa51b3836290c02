import * as z from "zod/mini";
import { isRecord } from "../../kit/json.js";
import { RNG_ALGORITHMS } from "../../kit/rng.js";
import { MAX_BOARD_SIDE, MAX_SQUARES, MIN_BOARD_SIDE } from "../board/geometry.js";
import { schemaProblems } from "../files/schema-problems.js";
import { CHESS960_POSITIONS } from "../layouts/chess960.js";
import { MAX_PLIES } from "../rules/language/lifetimes.js";
import { COLORS, type Problem } from "../types/basics.js";
import type { Setup } from "../types/setup.js";

// The shape of a setup. The rules in it are left to the rule validator, which is safe on any depth.

export const between = (min: number, max: number): z.ZodMiniInt =>
  z.int().check(z.gte(min), z.lte(max));
const words = (max: number): z.ZodMiniString<string> => z.string().check(z.maxLength(max));
const anObject = z.custom(isRecord);
export const colorSchema = z.enum(COLORS);

export const boardSchema = z.object({
  files: between(MIN_BOARD_SIDE, MAX_BOARD_SIDE),
  ranks: between(MIN_BOARD_SIDE, MAX_BOARD_SIDE),
  holes: z.optional(z.array(words(3)).check(z.maxLength(MAX_SQUARES))),
});

const layoutSchema = z.object({
  version: z.optional(z.literal(1)),
  id: z._default(words(64), "custom"),
  name: z._default(words(120), "Custom position"),
  description: z.optional(words(2000)),
  source: z.optional(z.enum(["premade", "custom"])),
  board: z.optional(boardSchema),
  pieces: z
    .array(
      z.object({
        type: words(64),
        color: colorSchema,
        square: z.union([words(8), z.int()]),
        hasMoved: z.optional(z.boolean()),
      }),
    )
    .check(z.maxLength(2 * MAX_SQUARES)),
  turn: z.optional(colorSchema),
  shuffle: z.optional(z.literal("chess960")),
  suggestedPresets: z.optional(z.array(words(64))),
});

export const ruleSettingSchema = z.strictObject({
  rule: z.unknown(),
  chooser: z.optional(colorSchema),
  plies: z.optional(between(1, MAX_PLIES)),
  filter: z.optional(anObject),
  secret: z.optional(z.boolean()),
  dealtFrom: z.optional(z.union([words(64), z.array(z.unknown())])),
});

const layoutOrId = z.union([z.string(), layoutSchema]);

const variantSchema = z.object({
  version: z.optional(z.literal(1)),
  id: words(64),
  name: words(120),
  description: z.optional(words(2000)),
  picture: z.optional(words(60)),
  group: z.optional(words(60)),
  aliases: z.optional(z.array(words(64))),
  layout: z.optional(layoutOrId),
  fen: z.optional(z.string()),
  turn: z.optional(colorSchema),
  rules: z._default(z.array(z.unknown()), []),
});

const draftShape = {
  deck: z.optional(z.union([z.string(), z.array(z.unknown())])),
  every: z.optional(between(1, 1000)),
  hand: z.optional(between(1, 12)),
  hold: z.optional(z.boolean()),
};

const word = between(-0x8000_0000, 0xffff_ffff);

const setupShape = {
  seed: z.optional(z.union([z.number(), words(1000), z.tuple([word, word, word, word])])),
  rng: z.optional(z.enum(RNG_ALGORITHMS)),
  difficulty: z.optional(z.unknown()),
  variant: z.optional(z.union([z.string(), variantSchema])),
  layout: z.optional(layoutOrId),
  positionNumber: z.optional(between(0, CHESS960_POSITIONS - 1)),
  fen: z.optional(z.string()),
  rules: z.optional(z.array(z.unknown())),
  draft: z.optional(z.union([z.boolean(), z.strictObject(draftShape)])),
  automaticDraws: z.optional(z.boolean()),
};
const setupSchema = z.strictObject(setupShape);

export type SetupResult =
  | { readonly ok: true; readonly setup: Setup }
  | { readonly ok: false; readonly problems: readonly Problem[] };

/** Checks a setup's shape. `create` goes on to check its rules and its position. */
export function parseSetup(json: unknown): SetupResult {
  const parsed = setupSchema.safeParse(json);
  if (parsed.success) return { ok: true, setup: parsed.data as Setup };
  const known = [...Object.keys(setupShape), ...Object.keys(draftShape)];
  return {
    ok: false,
    problems: schemaProblems(parsed.error.issues, "setup.invalid", "The setup", known),
  };
}
