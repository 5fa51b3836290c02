import * as z from "zod/mini";
import { isRecord, type JsonObject } from "../kit/json.js";
import { BoundedCache } from "./board/bounded-cache.js";
import { geometryOf, NO_SQUARE, SQUARE_NAME } from "./board/geometry.js";
import { waitingFor } from "./play.js";
import { type Program, programOf } from "./rules/program.js";
import { filterProblems, validateRule } from "./rules/validate.js";
import { definedTypeIds } from "./setup/resolve.js";
import { between, boardSchema, colorSchema } from "./setup/setup-schema.js";
import { letterProblems } from "./setup/type-problems.js";
import { stateSchema } from "./state-schema.js";
import { COLORS } from "./types/basics.js";
import type { Move } from "./types/moves.js";
import type { ChessState, Choice, Rulebook } from "./types/state.js";

const bookSchema = z.strictObject({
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
    }),
  ),
  automaticDraws: z.boolean(),
});

function checkBook(text: string): Rulebook | null {
  const parsed = bookSchema.safeParse(JSON.parse(text));
  if (!parsed.success) return null;
  const { board, draft, filters } = parsed.data;
  const options = { pieceTypes: definedTypeIds(parsed.data.rules) };
  const rules = parsed.data.rules
    .map((rule) => validateRule(rule, options))
    .flatMap((result) => (result.ok ? [result.rule] : []));
  const whole = geometryOf({ files: board.files, ranks: board.ranks });
  const sound =
    rules.length === parsed.data.rules.length &&
    letterProblems(rules).length === 0 &&
    filters.every((filter) => filterProblems(filter, "", options).length === 0) &&
    (board.holes ?? []).every((hole) => whole.named(hole) !== NO_SQUARE) &&
    (draft?.deck ?? []).every((index) => index < rules.length);
  return sound ? { ...parsed.data, rules } : null;
}

// A game's states share one rulebook, so it is validated once and they go on sharing it.
const books = new BoundedCache<Rulebook | null>(32);
const schemas = new WeakMap<Program, ReturnType<typeof stateSchema>>();

function parseBook(json: unknown): Rulebook | null {
  if (!isRecord(json)) return null;
  let text: string;
  try {
    text = JSON.stringify(json);
  } catch (error) {
    // Too deep, or circular: either way not a rulebook.
    if (error instanceof RangeError || error instanceof TypeError) return null;
    throw error;
  }
  return books.get(text, () => checkBook(text));
}

function isAnswerable(choice: Choice, book: Rulebook): boolean {
  const sealedAreOptions = COLORS.every(
    (color) =>
      choice.sealed[color] === undefined ||
      choice.options[color].some(({ text }) => text === choice.sealed[color]),
  );
  const offered = [...choice.options.white, ...choice.options.black];
  const cardsExist =
    choice.asker !== null ||
    offered.every(({ value }) => book.draft?.deck.some((index) => index === value));
  return sealedAreOptions && cardsExist && waitingFor(choice).length > 0;
}

function isCoherent(state: ChessState, { geometry, usesHands }: Program): boolean {
  const ids = state.board.flatMap((piece) => piece?.id ?? []);
  const { suspended, ended } = state.extras;
  return (
    new Set(ids).size === ids.length &&
    (usesHands || COLORS.every((color) => Object.keys(state.hands[color]).length === 0)) &&
    state.board.every((piece, square) => piece === null || geometry.has(square)) &&
    (suspended === null || (ended === null && isAnswerable(suspended.choice, state.book)))
  );
}

/** A saved state, exactly as it was; null when it is damaged. */
export function parseState(json: unknown): ChessState | null {
  if (!isRecord(json)) return null;
  const { book: savedBook, ...rest } = json;
  const book = parseBook(savedBook);
  if (!book) return null;
  const program = programOf(book);
  const schema = schemas.get(program) ?? stateSchema(program);
  schemas.set(program, schema);
  const parsed = schema.safeParse(rest);
  if (!parsed.success) return null;
  const state = { ...parsed.data, book };
  return isCoherent(state, program) ? state : null;
}

const text = z.string().check(z.maxLength(100));
const square = z.string().check(z.regex(SQUARE_NAME));
const player = colorSchema;

const moveSchema = z.union([
  z.strictObject({
    type: z.literal("move"),
    player,
    from: square,
    to: square,
    promotion: z.optional(text),
  }),
  z.strictObject({ type: z.literal("drop"), player, piece: text, to: square }),
  z.strictObject({ type: z.literal("choose"), player, choiceId: text, value: text }),
  z.strictObject({ type: z.literal("action"), player, actionId: text }),
  z.strictObject({ type: z.literal("pass"), player }),
]);

/** A saved move, or null. Whether it is legal is for `listMoves` to say. */
export function parseMove(json: unknown): Move | null {
  return moveSchema.safeParse(json).data ?? null;
}
