import type { JsonObject } from "../../../kit/json.js";
import type { PrimitiveNode, Rule } from "../../types/rule.js";
import { ENGLISH, inEnglish, statementOf } from "./english/grammar.js";
import { plural } from "./english/kinds.js";
import { movesOf } from "./english/moves.js";
import { betzaTerm } from "./tree/literals.js";
import { primitiveTerm } from "./tree/primitives.js";
import {
  confinementTerm,
  type NarrationSetting,
  sentencesOf,
  topTelling,
} from "./tree/sentences.js";
import type { Telling } from "./tree/telling.js";
import type { Grammar, Sentence } from "./tree/term.js";
import { valueTerm } from "./tree/terms.js";

function linesOf(sentences: readonly Sentence[], grammar: Grammar): string[] {
  return sentences.flatMap((sentence) => [
    grammar(sentence),
    ...linesOf(sentence.block ?? [], grammar).map((line) => `  ${line}`),
  ]);
}

/** A valid rule in some language: a line for each primitive, indented by nesting. */
export function narrateIn(grammar: Grammar, rule: Rule, setting?: NarrationSetting): string {
  return linesOf(sentencesOf(rule, setting), grammar).join("\n");
}

/** A valid rule in English. */
export function narrate(rule: Rule, setting?: NarrationSetting): string {
  return narrateIn(ENGLISH, rule, setting);
}

/** One primitive's sentence, without its nested blocks. */
export function sentenceOf(node: PrimitiveNode, telling: Telling): string {
  return statementOf(primitiveTerm(node, telling));
}

/** "that square", or "the second square" where two are in scope. */
export function sayBinding(name: string, telling: Telling): string {
  return inEnglish(valueTerm({ $var: name }, "any", telling)).text();
}

/** "move or capture one square diagonally forward". */
export function sayBetza(notation: string): string {
  return movesOf(inEnglish(betzaTerm(notation)));
}

/** A filter that confines a rule: "white pawns on rank 2". */
export function sayPieces(filter: JsonObject, setting?: NarrationSetting): string {
  return plural(inEnglish(confinementTerm(filter, topTelling({}, setting?.chooser))).kind()).text;
}
