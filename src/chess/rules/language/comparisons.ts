import { isList, type Json, type JsonObject } from "../../../kit/json.js";
import { MAX_BOARD_SIDE } from "../../board/geometry.js";
import { didYouMean, shown } from "../../files/nearest-name.js";
import { listed } from "./english.js";
import { type Inspection, isTextual, itemsOf, TYPE_WORDS, type ValueType } from "./fields.js";
import { columnOfLetter, LAST } from "./literals.js";

// Refuses the comparisons that could never hold, or would not mean what they read as.

const NUMERIC: readonly ValueType[] = ["number", "column", "row"];
const PLACED: readonly ValueType[] = ["piece", "square", "marker"];
/** A number beside a square is that square's index. */
const COMPARABLE = [NUMERIC, PLACED, ["number", "square"], ["text", "piece-type"]];
const MOST_SUGGESTED = 12;

function mayBeEqual(one: ValueType, other: ValueType): boolean {
  if (one === other || one === "any" || other === "any") return true;
  return COMPARABLE.some((types) => types.includes(one) && types.includes(other));
}

function namesLine(word: Json, type: ValueType): boolean {
  if (word === LAST) return type === "column" || type === "row";
  return type === "column" && typeof word === "string" && columnOfLetter(word) >= 0;
}

function wordComplaint(word: string, type: ValueType, known: readonly string[]): string | null {
  if (namesLine(word, type) || known.includes(word)) return null;
  if (type === "cause" && word === "castle")
    return `The cause is never "castle" here. Test whether the move is castling ("isCastling").`;
  const vague = type === "any" || type === "text";
  const what = vague ? "a value that this can have" : TYPE_WORDS[type];
  const options = listed(known.slice(0, MOST_SUGGESTED).map(shown), "or");
  const hint = didYouMean(word, known) || (options && ` It may be ${options}.`);
  return `${shown(word)} is not ${what}${type === "cause" ? " that comes up here" : ""}.${hint}`;
}

function complaint(raw: Json, other: Json | undefined, inspect: Inspection): string | null {
  const [own, type] = [inspect.typeOf(raw), inspect.typeOf(other)];
  if (typeof raw === "string" && (own === "text" || isTextual(type)))
    return wordComplaint(raw, type, inspect.wordsFor(other) ?? []);
  const isLine = type === "row" || type === "column";
  if (typeof raw === "number" && isLine && (raw < 0 || raw >= MAX_BOARD_SIDE))
    return `${raw} is not ${TYPE_WORDS[type]} on any board: these count from 0 to ${MAX_BOARD_SIDE - 1}.`;
  if (mayBeEqual(own, type)) return null;
  const hint = [own, type].includes("piece")
    ? " Compare one of the piece's attributes, such as its side or its worth."
    : "";
  return `This compares ${TYPE_WORDS[own]} with ${TYPE_WORDS[type]}, which means nothing.${hint}`;
}

/** Checks that the value under `key` could be equal to `other`, and returns whether it could. */
export function checkOperand(
  inspect: Inspection,
  key: string,
  raw: Json | undefined,
  other: Json | undefined,
): boolean {
  const messages = itemsOf(raw).map((item) => complaint(item, other, inspect));
  for (const [at, message] of messages.entries())
    if (message) inspect.refuse("wrong-type", isList(raw) ? `${key}[${at}]` : key, message);
  return messages.every((message) => message === null);
}

/** Checks two sides of a comparison. A mismatch is told once, on the side that is written out. */
export function checkOperands(
  inspect: Inspection,
  raw: JsonObject,
  first: string,
  second: string,
): boolean {
  const isWritten = (key: string): boolean =>
    itemsOf(raw[key]).every((item) => typeof item !== "object");
  const types = [first, second].map((key) => inspect.typeOf(raw[key]));
  if (types.includes("square") && types.includes("number")) inspect.uneven(second);
  const secondLeads = isWritten(first) && (!isWritten(second) || types[0] === "text");
  const [leads, follows] = secondLeads ? [second, first] : [first, second];
  return checkOperand(inspect, follows, raw[follows], raw[leads]);
}

export function checkOrdered(inspect: Inspection, key: string, raw: Json | undefined): void {
  const type = inspect.typeOf(raw);
  if (type === "any" || NUMERIC.includes(type)) return;
  if (itemsOf(raw).every((item) => namesLine(item, "column"))) return;
  const hint = PLACED.includes(type) ? " Compare one of its attributes, such as its rank." : "";
  const message = `Only numbers, files and ranks can be greater or less, and this is ${TYPE_WORDS[type]}.`;
  inspect.refuse("wrong-type", key, message + hint);
}

/** For one of several values that all stand in one place, which takes its type from the first. */
export function checkAlike(
  inspect: Inspection,
  key: string,
  raw: Json | undefined,
  first: Json | undefined,
): void {
  const type = inspect.typeOf(first);
  if (type !== "text" && type !== "any") checkOperand(inspect, key, raw, first);
}
