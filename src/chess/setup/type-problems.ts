import type { JsonObject } from "../../kit/json.js";
import { MAX_TYPES_WITH_WALL } from "../board/encoded-move.js";
import { catalogPieceTypes, isShipped } from "../catalog/shipped.js";
import { factsOf, pieceTypesFor } from "../rules/compiler/analysis.js";
import { typesNamedBy, typesNamedByFilter } from "../rules/validation/validate.js";
import type { PieceType, Problem } from "../types/basics.js";
import type { Rule } from "../types/rule.js";

// What can be wrong with the piece types of rules that are each valid alone.

/** What tells a type from the others in a FEN. */
function writtenAs({ letter, promotedFrom }: PieceType): string {
  return promotedFrom === undefined ? letter : `+${promotedFrom}`;
}

export function letterProblems(rules: readonly Rule[]): Problem[] {
  const types = pieceTypesFor(rules);
  const called = (type: PieceType): string => {
    const rule = rules.find((one) => factsOf(one).pieceTypes.includes(type));
    return `${type.name.toLowerCase()} of ${rule ? `"${rule.name}"` : "usual chess"}`;
  };
  return types.flatMap((type) => {
    const first = types.find((other) => writtenAs(other) === writtenAs(type)) ?? type;
    const plain = types.find(({ id }) => id === type.promotedFrom);
    if (plain?.promotedFrom !== undefined) {
      const message = `The ${called(type)} is the promoted side of the ${called(plain)}, which is a promoted side itself. A piece has only two sides.`;
      return [{ code: "setup.letter-taken", path: "rules", message }];
    }
    if (first === type) return [];
    if (type.promotedFrom !== undefined) {
      const message = `The ${called(first)} and the ${called(type)} are both the promoted side of one piece.`;
      return [{ code: "setup.letter-taken", path: "rules", message }];
    }
    const clash = `The ${called(first)} and the ${called(type)} both have the letter ${type.letter}.`;
    const message = `${clash} Leave a rule out, or give one of the pieces another letter.`;
    return [{ code: "setup.letter-taken", path: "rules", message }];
  });
}

export function wallProblems(rules: readonly Rule[]): Problem[] {
  const rule = rules.find((one) => factsOf(one).placesWalls);
  const { length } = pieceTypesFor(rules);
  if (!rule || length <= MAX_TYPES_WITH_WALL) return [];
  const message = `A game with the walls of "${rule.name}" may have ${MAX_TYPES_WITH_WALL} types of piece, counting the usual six, but this one has ${length}.`;
  return [{ code: "setup.too-many-types", path: "rules", message }];
}

/** A rule may name any shipped fairy piece, but would do nothing in a game that lacks it. */
export function missingTypeProblems(
  rules: readonly Rule[],
  filters: readonly JsonObject[],
): Problem[] {
  const present = pieceTypesFor(rules).map(({ id }) => id);
  const absent = catalogPieceTypes().filter((id) => !present.includes(id));
  // Telling a type's name from another text takes a validation, which this search usually spares.
  const mayName = (rule: Rule): boolean => {
    if (isShipped(rule)) return false;
    const text = JSON.stringify(rule);
    return absent.some((id) => text.includes(`"${id}"`));
  };
  const missing = (who: string, named: readonly string[]): Problem[] =>
    absent
      .filter((id) => named.includes(id))
      .map((id) => ({
        code: "setup.unknown-type",
        path: "rules",
        message: `${who} names the piece type "${id}", which no rule of this game defines.`,
      }));
  return [
    ...rules.filter(mayName).flatMap((rule) => missing(`"${rule.name}"`, typesNamedBy(rule))),
    ...missing("A rule's filter", filters.flatMap(typesNamedByFilter)),
  ];
}
