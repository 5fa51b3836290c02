import type { Reopened } from "../../kit/contract.js";
import { isRecord } from "../../kit/json.js";
import { waitingFor } from "../engine/encoded-moves.js";
import { schemaProblems } from "../files/schema-problems.js";
import { type Program, programOf } from "../rules/compiler/program.js";
import { COLORS } from "../types/basics.js";
import type { ChessState, Choice, Rulebook } from "../types/state.js";
import { migrated } from "./migrate-state.js";
import { parseRulebook } from "./parse-rulebook.js";
import { stateSchema } from "./state-schema.js";

const schemas = new WeakMap<Program, ReturnType<typeof stateSchema>>();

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

function contradiction(state: ChessState, { geometry, usesHands }: Program): string | null {
  const ids = state.board.flatMap((piece) => piece?.id ?? []);
  const { suspended, ended } = state.extras;
  if (new Set(ids).size !== ids.length) return "one piece is on two squares.";
  if (!usesHands && COLORS.some((color) => Object.keys(state.hands[color]).length > 0))
    return "it has pieces in hand, but no drops.";
  if (state.board.some((piece, square) => piece !== null && !geometry.has(square)))
    return "a piece stands in a hole.";
  if (suspended && (ended !== null || !isAnswerable(suspended.choice, state.book)))
    return "it waits for a choice that cannot be made.";
  return null;
}

export function unreadable(why: string): Reopened<ChessState> {
  return { ok: false, problem: `Its position cannot be read: ${why}` };
}

/** Checks a state of today's version against a rulebook that has been read already. */
export function checkState(
  { book: _, ...rest }: Readonly<Record<string, unknown>>,
  book: Rulebook,
): Reopened<ChessState> {
  const program = programOf(book);
  const schema = schemas.get(program) ?? stateSchema(program);
  schemas.set(program, schema);
  const parsed = schema.safeParse(rest);
  if (!parsed.success)
    return unreadable(schemaProblems(parsed.error.issues, "", "the state")[0].message);
  const state = { ...parsed.data, book };
  const why = contradiction(state, program);
  return why === null ? { ok: true, state } : unreadable(why);
}

/** A saved state of any version, in today's form; null when it is damaged. */
export function parseState(json: unknown): ChessState | null {
  if (!isRecord(json)) return null;
  const current = migrated(json);
  const book = parseRulebook(current.book);
  const read = book.ok ? checkState(current, book.state) : book;
  return read.ok ? read.state : null;
}
