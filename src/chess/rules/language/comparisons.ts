import { isList, type Json, type JsonObject } from "../../../kit/json.js";
import { MAX_BOARD_SIDE } from "../../board/geometry.js";
import { didYouMean, shown } from "../../files/nearest-name.js";
import { listed } from "./english.js";
import { type Inspection, TYPE_WORDS, type ValueType } from "./fields.js";
import { columnOfLetter, LAST } from "./literals.js";

// Refuses the comparisons that could never hold, or would not mean what they read as.

const NUMERIC: readonly ValueType[] = ["number", "column", "row"];
const PLACED: readonly ValueType[] = ["piece", "square", "marker"];

function mayBeEqual(one: ValueType, other: ValueType): boolean {
  const both = (types: readonly ValueType[]): boolean =>
    types.includes(one) && types.includes(other);
  // A number beside a square is that square's index.
  return (
    one === other ||
    both(NUMERIC) ||
    both(PLACED) ||
    both(["number", "square"]) ||
    both(["text", "piece-type"])
  );
}

/** Why a word can never be equal to a value of some type; null when it can. */
function wordComplaint(
  word: string,
  type: ValueType,
  other: Json | undefined,
  inspect: Inspection,
): string | null {
  if (type === "column" && (word === LAST || columnOfLetter(word) >= 0)) return null;
  if (type === "row" && word === LAST) return null;
  const words = inspect.wordsFor(other);
  if (words?.includes(word)) return null;
  if (type === "cause" && word === "castle")
    return `The cause is never "castle" here. Test whether the move is castling ("isCastling").`;
  const hint =
    didYouMean(word, words ?? []) ||
    (words?.length ? ` It may be ${listed(words.slice(0, 12).map(shown), "or")}.` : "");
  return `${shown(word)} is not ${type === "any" || type === "text" ? "a value that this can have" : `${TYPE_WORDS[type]}${type === "cause" ? " that comes up here" : ""}`}.${hint}`;
}

function complaint(raw: Json, other: Json | undefined, inspect: Inspection): string | null {
  const [own, type] = [inspect.typeOf(raw), inspect.typeOf(other)];
  const isWord =
    typeof raw === "string" &&
    (own === "text" ||
      (inspect.wordsFor(other) !== null &&
        ["text", "cause", "shade", "marker-kind"].includes(type)));
  if (isWord) return wordComplaint(raw, type, other, inspect);
  if (
    typeof raw === "number" &&
    (type === "row" || type === "column") &&
    (raw < 0 || raw >= MAX_BOARD_SIDE)
  )
    return `${raw} is not ${TYPE_WORDS[type]} on any board: these count from 0 to ${MAX_BOARD_SIDE - 1}.`;
  const otherIsWord = [other]
    .flat()
    .some((item) => typeof item === "string" && inspect.typeOf(item) === "text");
  if (own === "any" || type === "any" || otherIsWord || mayBeEqual(own, type)) return null;
  const hint = [own, type].includes("piece")
    ? " Compare one of the piece's attributes, such as its side or its worth."
    : "";
  return `This compares ${TYPE_WORDS[own]} with ${TYPE_WORDS[type]}, which means nothing.${hint}`;
}

/** Checks that the value under `key` could be equal to the one that it is compared with. */
export function checkOperand(
  inspect: Inspection,
  key: string,
  raw: Json | undefined,
  other: Json | undefined,
): boolean {
  const items = isList(raw)
    ? raw.map((item, at) => [`${key}[${at}]`, item] as const)
    : raw === undefined
      ? []
      : [[key, raw] as const];
  const found = items.flatMap(([path, item]) => {
    const message = complaint(item, other, inspect);
    return message === null ? [] : [[path, message]];
  });
  for (const [path, message] of found) inspect.refuse("wrong-type", path, message);
  return found.length === 0;
}

/** Only numbers, files and ranks are greater or less than each other. */
export function checkOrdered(inspect: Inspection, key: string, raw: Json | undefined): void {
  const type = inspect.typeOf(raw);
  const isLineWord = [raw]
    .flat()
    .every((item) => typeof item === "string" && (item === LAST || columnOfLetter(item) >= 0));
  if (type === "any" || NUMERIC.includes(type) || isLineWord) return;
  const hint = PLACED.includes(type) ? " Compare one of its attributes, such as its rank." : "";
  inspect.refuse(
    "wrong-type",
    key,
    `Only numbers, files and ranks can be greater or less, and this is ${TYPE_WORDS[type]}.${hint}`,
  );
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

/** Checks both sides of a comparison, and tells of a mismatch between them once. */
export function checkOperands(
  inspect: Inspection,
  raw: JsonObject,
  first: string,
  second: string,
): boolean {
  const isWritten = (key: string): boolean =>
    [raw[key]].flat().every((item) => typeof item !== "object");
  const types = [first, second].map((key) => inspect.typeOf(raw[key]));
  if (types.includes("square") && types.includes("number")) inspect.uneven(second);
  const leads = isWritten(first) && (!isWritten(second) || types[0] === "text") ? second : first;
  const follows = leads === first ? second : first;
  return checkOperand(inspect, follows, raw[follows], raw[leads]);
}
