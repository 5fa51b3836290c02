import type { JsonObject } from "../../../../kit/json.js";
import type { PrimitiveNode } from "../../../types/rule.js";
import { isPassive } from "../../primitives/definition.js";
import { PRIMITIVES } from "../../primitives/index.js";
import { IMPLIED, lifetimeOf, subjectOf } from "./implied.js";
import { plainSide } from "./implied-sides.js";
import { inTrigger, parameterScopes, withEachAsked } from "./scopes.js";
import { EACH_ASKED } from "./sides.js";
import { defaultSide, isOrdinary, type Telling, withBinding, wordsIn } from "./telling.js";
import { membersOf, type Term, term, termAt, UNKNOWN } from "./term.js";
import { nestedTerm, paramsOf, valueTerm } from "./terms.js";

// A primitive as a term, and what it puts in scope for its blocks.

const OTHER_PIECES = ["attacker", "defender", "mover", "Occupant"];

/** Who a choice is for. */
function askedBy(raw: JsonObject, telling: Telling): Term {
  if (raw.forPlayer === undefined) return defaultSide(telling);
  return plainSide(valueTerm(raw.forPlayer, "color", telling));
}

function asksEach({ kind, params = {} }: PrimitiveNode, telling: Telling): boolean {
  if (kind !== "request-choice" || params.kind === "rps") return false;
  return askedBy(params, telling).quantifier !== undefined;
}

/** A choice's filter is worked out for the player who is asked. */
function choiceScopes(node: PrimitiveNode, telling: Telling): Record<string, Telling> {
  if (asksEach(node, telling)) return { filter: { ...withEachAsked(telling), asked: EACH_ASKED } };
  return { filter: { ...telling, asked: askedBy(node.params ?? {}, telling) } };
}

/** One primitive, without its blocks. Its parameters may be unfinished. */
export function primitiveTerm(node: PrimitiveNode, outer: Telling): Term {
  const definition = PRIMITIVES.get(node.kind);
  if (!definition) return term("primitive.unknown");
  const { kind, shape } = definition;
  const raw = node.params ?? {};
  const own = Object.keys(shape).filter((name) => shape[name].spec.type !== "block");
  const crowded = own.some((name) =>
    wordsIn(raw[name]).some((word) => OTHER_PIECES.includes(word)),
  );
  const telling = { ...outer, crowded };
  const key = `primitive.${kind}`;
  const scopes =
    kind === "request-choice"
      ? choiceScopes(node, telling)
      : parameterScopes(definition, raw, telling);
  const given = paramsOf(shape, { key, raw, telling }, scopes);
  const hasSubject = "attr" in shape || (isPassive(definition) && "filter" in shape);
  return term(key, {
    ...given,
    ...IMPLIED[kind]?.({ raw, given, telling }),
    ...(hasSubject ? subjectOf(shape, given, telling) : {}),
    ...lifetimeOf(definition, raw, given, telling.trigger === null),
    // Only `let` tells its binding by name.
    bind: kind === "let" && given.bind,
    granted: isPassive(definition),
  });
}

/** What is in scope inside one of a primitive's blocks. */
export function tellingInside(node: PrimitiveNode, key: string, outer: Telling): Telling {
  const definition = PRIMITIVES.get(node.kind);
  const raw = node.params ?? {};
  if (definition?.about) {
    const filter = nestedTerm("piece-filter", raw.filter ?? {}, outer);
    // A pawn may have been promoted to a king.
    return inTrigger(definition, outer, isOrdinary(filter) && node.kind !== "on-promotion");
  }
  const telling = asksEach(node, outer) ? withEachAsked(outer) : outer;
  if (key !== "then" || !definition?.binds) return telling;
  const told = primitiveTerm(node, outer);
  const source = ["filter", "from", "in", "value"].map((name) => termAt(told, name));
  const from = source.find((one) => one !== UNKNOWN) ?? UNKNOWN;
  const types = membersOf(termAt(from, "pieceType"));
  const type = definition.binds(raw, { typeOf: () => from.type ?? "any" });
  const isNamed = node.kind === "let";
  return withBinding(telling, {
    name: raw.bind,
    type,
    role: isNamed ? "named" : "picked",
    several: isNamed ? !!from.quantifier : node.kind === "random-pick" && (raw.count ?? 1) !== 1,
    ordinary: isOrdinary(from),
    open: from.params.open === true,
    pieceType:
      type === "piece" && types.length === 1 && types[0].key === "piece-type"
        ? types[0]
        : undefined,
  });
}
