import type { Json } from "../../../../kit/json.js";
import { parseBetza } from "../../../board/betza.js";
import { FILE_LETTERS, SQUARE_NAME } from "../../../board/geometry.js";
import { USUAL_TYPES } from "../../../board/piece-types.js";
import { ATTRIBUTES } from "../../language/attributes.js";
import { spaced } from "../../language/english.js";
import { EVENT_FACTS } from "../../language/event-facts.js";
import { isTextual, type ValueType } from "../../language/fields.js";
import { columnOfLetter, KEYWORDS, LAST } from "../../language/literals.js";
import type { Names } from "../../language/typing.js";
import { isLine } from "./conversions.js";
import { enemyOf, side } from "./sides.js";
import {
  bindingNamed,
  candidateOf,
  nameTerm,
  type Telling,
  textTerm,
  viewpointOf,
  wordOf,
} from "./telling.js";
import { type Quantifier, type Term, term, UNKNOWN } from "./term.js";

function isUsual(id: string): boolean {
  return USUAL_TYPES.some((type) => type.id === id);
}

export function pieceTypeTerm(id: string, { pieceNames, words }: Telling): Term {
  const given = pieceNames.get(id) ?? spaced(id);
  const name = isUsual(id) && given.toLowerCase() === id ? null : textTerm(given);
  const mayBeRoyal = id === "king" || words.has("set-royalty") || words.has("move-crown");
  return term("piece-type", { id, name, mayBeRoyal }, "piece-type");
}

export function squareTerm(name: string): Term {
  return term("square", { name }, "square");
}

function numberTerm(value: number, wants: ValueType): Term {
  const isOnBoard = Number.isInteger(value) && value >= 0 && value < FILE_LETTERS.length;
  if (!isLine(wants) || !isOnBoard) return term("number", { value }, "number");
  return term("line", { index: value }, wants);
}

export function keywordTerm(word: string, telling: Telling, reading: Quantifier): Term {
  const { chooser, self } = telling;
  const own = telling.own ?? chooser;
  switch (word) {
    case "white":
    case "black":
      return side(word);
    case "both":
      return term("side.both", { first: viewpointOf(telling) }, "color", reading);
    case "chooser":
      return chooser;
    case "opponent":
      return enemyOf(chooser);
    case "its-side":
      return own;
    case "its-enemy":
      return enemyOf(own);
    case "it":
      return term("candidate", {}, candidateOf(telling)?.type ?? "any");
    case "defender":
      // Of a move that is only being tested, this is what it would capture.
      return term("keyword.defender", { tested: self?.key === "fact.mover" }, "piece");
    case "self":
      return self ?? term("keyword.self", {}, "piece");
    default:
      return term(`keyword.${word}`, {}, KEYWORDS.get(word)?.type);
  }
}

/** Read as `compileWord` reads it. */
export function literalTerm(
  raw: string | number | boolean,
  wants: ValueType,
  telling: Telling,
  reading: Quantifier,
): Term {
  if (typeof raw === "boolean") return term(raw ? "true" : "false", {}, "boolean");
  if (typeof raw === "number") return numberTerm(raw, wants);
  if (wants === "text") return textTerm(raw);
  if (isTextual(wants)) return term("word", { word: textTerm(raw) }, wants);
  if (wants === "column" && columnOfLetter(raw) >= 0) return numberTerm(columnOfLetter(raw), wants);
  if (isLine(wants) && raw === LAST) return term("last-line", {}, wants);
  if (SQUARE_NAME.test(raw)) return squareTerm(raw);
  if (KEYWORDS.has(raw) && (wants !== "piece-type" || raw === "it"))
    return keywordTerm(raw, telling, reading);
  const isType = wants === "piece-type" || isUsual(raw) || telling.pieceNames.has(raw);
  return isType ? pieceTypeTerm(raw, telling) : textTerm(raw);
}

const FACTS_THAT_ARE_LISTS = ["path", "columns", "rows"];

export function factTerm(fact: string, telling: Telling, reading: Quantifier): Term {
  if (fact === "player") return telling.player;
  const type = EVENT_FACTS.get(fact)?.type;
  if (!type) return UNKNOWN;
  return term(`fact.${fact}`, {}, type, FACTS_THAT_ARE_LISTS.includes(fact) ? reading : undefined);
}

/** An attribute, a counter or a memory, by itself. The rule's own names come first. */
export function attributeName(name: Json | undefined, telling: Telling, ofRule = false): Term {
  const of = telling.counters.get(wordOf(name));
  if (of) return term("counter", { name: nameTerm(name, telling), of }, "number");
  const [known, memory] = [ATTRIBUTES.get(wordOf(name)), telling.memories.get(wordOf(name))];
  if (known && !(memory && ofRule))
    return term(`attribute.${known.name}`, { of: known.of }, known.type);
  return term("memory", { name: nameTerm(name, telling) }, memory?.type ?? "any");
}

/** What typing needs to know of the names in scope. */
export function namesOf(telling: Telling, ofRule: boolean): Names {
  return {
    binding: (name) => bindingNamed(name, telling)?.type,
    keyword: (word) => (word === "it" ? candidateOf(telling)?.type : undefined),
    attribute: (name) => {
      const { type = "any" } = attributeName(name, telling, ofRule);
      return { name: wordOf(name), of: "rule", type, change: "never", words: "" };
    },
  };
}

export function betzaTerm(notation: string): Term {
  const parsed = parseBetza(notation);
  if (!parsed.ok) return UNKNOWN;
  return term("moves", { legs: parsed.legs.map((leg) => term("leg", { ...leg })) });
}
