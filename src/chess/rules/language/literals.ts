import { FILE_LETTERS, SQUARE_NAME } from "../../board/geometry.js";
import { otherColor } from "../../types/basics.js";
import type { Expression } from "./context.js";
import { isTextual, type ValueType } from "./fields.js";
import { actingSide, bothSides } from "./sides.js";
import { mapValue, squareValue } from "./values.js";

/** A word with a meaning of its own wherever a value stands. */
export interface Keyword {
  readonly type: ValueType;
  readonly words: string;
  readonly evaluate: Expression;
}

function ofEvent(name: string, type: ValueType, words: string): [string, Keyword] {
  return [name, { type, words, evaluate: (ctx) => ctx.scope.event[name] ?? null }];
}

function constant(name: string, type: ValueType, words: string): [string, Keyword] {
  return [name, { type, words, evaluate: () => name }];
}

export const KEYWORDS: ReadonlyMap<string, Keyword> = new Map([
  ofEvent("self", "piece", "this piece"),
  ofEvent("attacker", "piece", "the attacker"),
  ofEvent("defender", "piece", "the defender"),
  ["it", { type: "any", words: "it", evaluate: (ctx) => ctx.it }],
  constant("white", "color", "White"),
  constant("black", "color", "Black"),
  ["both", { type: "color", words: "each player", evaluate: bothSides }],
  ["its-side", { type: "color", words: "its side", evaluate: actingSide }],
  [
    "its-enemy",
    {
      type: "color",
      words: "the enemy",
      evaluate: (ctx) =>
        mapValue(actingSide(ctx), (side) => (side === "white" ? "black" : "white")),
    },
  ],
  ["chooser", { type: "color", words: "the rule's owner", evaluate: (ctx) => ctx.scope.chooser }],
  [
    "opponent",
    {
      type: "color",
      words: "the owner's opponent",
      evaluate: (ctx) => otherColor(ctx.scope.chooser),
    },
  ],
  constant("game", "entity", "the game"),
  constant("rule", "entity", "this rule"),
]);

/** Stands for the last file or rank of whatever board the game is on. */
export const LAST = "last";

export function columnOfLetter(letter: string): number {
  return letter.length === 1 ? FILE_LETTERS.indexOf(letter) : -1;
}

export function compileWord(word: string, wants: ValueType): Expression {
  if (isTextual(wants)) return () => word;
  if (wants === "column" && columnOfLetter(word) >= 0) return () => columnOfLetter(word);
  if (wants === "column" && word === LAST) return ({ pos }) => pos.geometry.files - 1;
  if (wants === "row" && word === LAST) return ({ pos }) => pos.geometry.ranks - 1;
  if (SQUARE_NAME.test(word)) return ({ pos }) => squareValue(pos.geometry.named(word));
  if (wants === "piece-type") return word === "it" ? (ctx) => ctx.it : () => word;
  return KEYWORDS.get(word)?.evaluate ?? (() => word);
}
