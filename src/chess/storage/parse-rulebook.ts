import * as z from "zod/mini";
import { boundedCache } from "../../kit/cache.js";
import type { Reopened } from "../../kit/contract.js";
import { isRecord, type JsonObject } from "../../kit/json.js";
import { geometryOf, NO_SQUARE } from "../board/geometry.js";
import { schemaProblems } from "../files/schema-problems.js";
import { filterProblems, validateRule } from "../rules/validation/validate.js";
import { definedTypeIds } from "../setup/resolve.js";
import { between, boardSchema } from "../setup/setup-schema.js";
import { letterProblems } from "../setup/type-problems.js";
import type { Rule } from "../types/rule.js";
import type { Rulebook } from "../types/state.js";

const bookSchema = z.strictObject({
  engineVersion: z.string().check(z.regex(/^\d{1,6}$/)),
  variant: z.string(),
  layout: z.strictObject({ id: z.string(), name: z.string() }),
  board: boardSchema,
  chess960: z.boolean(),
  rules: z.array(z.unknown()),
  variantRules: between(0, 1000),
  filters: z.array(z.custom<JsonObject>(isRecord)),
  draft: z.nullable(
    z.strictObject({
      deck: z.array(between(0, 1000)),
      every: between(1, 1000),
      hand: between(1, 12),
      hold: z.optional(z.literal(true)),
    }),
  ),
  automaticDraws: z.boolean(),
  isPastFirstTurn: z.optional(z.literal(true)),
});

function unreadable(why: string): Reopened<Rulebook> {
  return { ok: false, problem: `Its rules cannot be read: ${why}` };
}

function checkRulebook(json: unknown): Reopened<Rulebook> {
  const parsed = bookSchema.safeParse(json);
  if (!parsed.success)
    return unreadable(schemaProblems(parsed.error.issues, "", "the rulebook")[0].message);
  const { board, draft, filters } = parsed.data;
  const options = { pieceTypes: definedTypeIds(parsed.data.rules), stored: true };
  const rules: Rule[] = [];
  for (const rule of parsed.data.rules) {
    const result = validateRule(rule, options);
    if (!result.ok) return unreadable(`in rule ${rules.length + 1}, ${result.problems[0].message}`);
    rules.push(result.rule);
  }
  const [problem] = [
    ...letterProblems(rules),
    ...filters.flatMap((filter) => filterProblems(filter, "", options)),
  ];
  if (problem) return unreadable(problem.message);
  const whole = geometryOf({ files: board.files, ranks: board.ranks });
  if (board.holes?.some((hole) => whole.named(hole) === NO_SQUARE))
    return unreadable("a hole is off the board.");
  if (draft?.deck.some((index) => index >= rules.length))
    return unreadable("the deck has a card that is not among them.");
  return { ok: true, state: { ...parsed.data, rules } };
}

// A game's states share one rulebook, so it is validated once and they go on sharing it.
const byText = boundedCache<Reopened<Rulebook>>(32);
const byIdentity = new WeakMap<object, Reopened<Rulebook>>();

export function parseRulebook(json: unknown): Reopened<Rulebook> {
  if (!isRecord(json)) return unreadable("they are missing.");
  try {
    const text = JSON.stringify(json);
    return byText(text, () => checkRulebook(JSON.parse(text)));
  } catch (error) {
    if (error instanceof RangeError || error instanceof TypeError)
      return unreadable("they are nested without end.");
    throw error;
  }
}

/** For the states of one history, whose rulebook is one object that nobody edits. */
export function parseSharedRulebook(json: unknown): Reopened<Rulebook> {
  if (!isRecord(json)) return parseRulebook(json);
  const parsed = byIdentity.get(json) ?? parseRulebook(json);
  byIdentity.set(json, parsed);
  return parsed;
}
