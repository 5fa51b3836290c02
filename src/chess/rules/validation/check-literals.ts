import type { Json } from "../../../kit/json.js";
import { parseBetza } from "../../board/betza.js";
import { MAX_BOARD_SIDE, MAX_SQUARES, SQUARE_NAME } from "../../board/geometry.js";
import { didYouMean, shown } from "../../files/nearest-name.js";
import { listed } from "../language/english.js";
import { type FieldSpec, fits, isTextual, TYPE_WORDS, type ValueType } from "../language/fields.js";
import { columnOfLetter, KEYWORDS, LAST } from "../language/literals.js";
import { isOwnPicture, pictureFault } from "../language/pictures.js";
import type { Checker, Spot } from "./checker.js";

// Checks of the parameters that have nothing nested in them.

export const NAME = /^[A-Za-z_][\w-]{0,39}$/;
const SCOPED_WORDS = ["self", "attacker", "defender", "it"];
const LARGEST_LITERAL = 1_000_000_000;

export function isName(raw: unknown): raw is string {
  return typeof raw === "string" && NAME.test(raw) && !(raw in Object.prototype);
}

export function invalid(checker: Checker, spot: Spot, message: string): void {
  checker.report("invalid-params", spot.path, message);
}

export function checkPieceType(checker: Checker, raw: Json, spot: Spot): void {
  if (typeof raw === "string" && checker.pieceTypes.has(raw)) {
    checker.typesNamed.add(raw);
    return;
  }
  const hint = typeof raw === "string" ? didYouMean(raw, checker.pieceTypes) : "";
  invalid(checker, spot, `${shown(raw)} is not a piece type.${hint}`);
}

export function checkNumber(checker: Checker, raw: number, wants: ValueType, spot: Spot): void {
  const count =
    wants === "square" || wants === "piece"
      ? MAX_SQUARES
      : wants === "column" || wants === "row"
        ? MAX_BOARD_SIDE
        : null;
  if (count === MAX_SQUARES) checker.unevenParts.push(spot.path);
  if (!Number.isInteger(raw) || Math.abs(raw) > LARGEST_LITERAL) {
    invalid(checker, spot, `${raw} is not a whole number of at most a billion.`);
  } else if (count !== null && (raw < 0 || raw >= count)) {
    invalid(
      checker,
      spot,
      `${raw} is not ${TYPE_WORDS[wants]} on any board: these count from 0 to ${count - 1}.`,
    );
  }
}

const SIDE_NAMES = ["white", "black", "chooser", "opponent"];

/** For a keyword that may be written here, but might have nothing to stand for. */
export function checkMeaningful(checker: Checker, word: string, spot: Spot): void {
  const refuse = (message: string): void =>
    checker.refuse("binding-out-of-scope", spot.path, message);
  const isEachPlayer = spot.asksBoth && (word === "chooser" || word === "opponent");
  if ((SIDE_NAMES.includes(word) && !isEachPlayer) || SQUARE_NAME.test(word))
    checker.unevenParts.push(spot.path);
  if (word.startsWith("its-") && KEYWORDS.has(word) && !spot.hasSide)
    refuse(`"${word}" means something only in a block about a piece, a move or a player's turn.`);
  if (word === "self" && spot.lacksSelf) refuse(`There is no piece here for "self" to be.`);
  if ((word === "attacker" || word === "defender") && !spot.event?.facts.includes(word))
    refuse(`There is never ${word === "attacker" ? "an" : "a"} ${word} here.`);
}

/** Returns whether the word still needs its type checked. */
export function checkWord(checker: Checker, word: string, wants: ValueType, spot: Spot): boolean {
  const isLine = wants === "column" || wants === "row";
  if (
    isTextual(wants) ||
    (isLine && word === LAST) ||
    (wants === "column" && columnOfLetter(word) >= 0)
  )
    return false;
  if (SCOPED_WORDS.includes(word) && !spot.keywords.has(word)) {
    const where = word === "it" ? "in a filter's test" : "inside a trigger that is about a piece";
    checker.report("binding-out-of-scope", spot.path, `"${word}" means something only ${where}.`);
    return false;
  }
  checkMeaningful(checker, word, spot);
  if (wants === "piece-type" && checker.pieceTypes.has(word)) checker.typesNamed.add(word);
  if (wants === "any" || checker.typeOf(word, spot) !== "text") return true;
  const keywords = [...KEYWORDS]
    .filter(([, { type }]) => type !== "any" && fits(type, wants))
    .map(([name]) => name);
  const hint = didYouMean(word, wants === "piece-type" ? checker.pieceTypes : keywords);
  invalid(checker, spot, `${shown(word)} is not ${TYPE_WORDS[wants]}.${hint}`);
  return false;
}

export function checkBetza(checker: Checker, notation: string, spot: Spot): void {
  const parsed = parseBetza(notation);
  if (!parsed.ok || parsed.doubt === null) return;
  const message = `${shown(notation)} is not Betza notation: ${parsed.doubt}.`;
  checker.refuse("invalid-params", spot.path, message);
}

/** The first release took any short text for an icon's name. */
export function checkPictureName(checker: Checker, picture: string, spot: Spot): void {
  if (!isOwnPicture(picture) && /^(data|https?):/i.test(picture))
    checker.refuse("invalid-params", spot.path, "This picture is not a PNG image in a data URL.");
}

export function simpleComplaint(spec: FieldSpec, raw: Json): string | null {
  switch (spec.type) {
    case "one-of": {
      if (typeof raw === "string" && spec.options.includes(raw)) return null;
      const hint = typeof raw === "string" ? didYouMean(raw, spec.options) : "";
      return `${shown(raw)} is not one of ${listed(spec.options, "or")}.${hint}`;
    }
    case "number": {
      const inRange = typeof raw === "number" && raw >= spec.min && raw <= spec.max;
      if (inRange && (!spec.whole || Number.isInteger(raw))) return null;
      return `This needs a ${spec.whole ? "whole " : ""}number from ${spec.min} to ${spec.max}, not ${shown(raw)}.`;
    }
    case "flag":
      return typeof raw === "boolean" ? null : `This needs true or false, not ${shown(raw)}.`;
    case "text": {
      if (spec.isPicture) return pictureFault(raw);
      const good = typeof raw === "string" && raw.trim() !== "" && raw.length <= spec.maxLength;
      return good ? null : `This needs a text of 1 to ${spec.maxLength} characters.`;
    }
    case "name":
      return isName(raw)
        ? null
        : `${shown(raw)} cannot be a name: use up to 40 letters, digits, "-" or "_", beginning with a letter.`;
    case "square":
      return typeof raw === "string" && SQUARE_NAME.test(raw)
        ? null
        : `${shown(raw)} is not a square's name.`;
    case "betza": {
      const parsed =
        typeof raw === "string"
          ? parseBetza(raw)
          : ({ ok: false, message: "it is not a text" } as const);
      return parsed.ok ? null : `${shown(raw)} is not Betza notation: ${parsed.message}.`;
    }
    default:
      return null;
  }
}
