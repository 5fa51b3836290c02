import type { JsonObject } from "../../../kit/json.js";
import { ASKS_ATTACKS, ASKS_CHECKS, ASKS_NOTHING } from "../language/attack-questions.js";
import type { Resolved } from "../language/families.js";
import type { Shape } from "../language/fields.js";
import { type Part, partsOf } from "./walk.js";

// What a value or a condition takes from round it, which says how often it must be worked out.

export interface Dependencies {
  /** The piece or the move that is being tested, for more than its side. */
  readonly subject: boolean;
  /** The candidate of a filter outside it. */
  readonly candidate: boolean;
  readonly bindings: readonly string[];
  /** See attack-questions.ts. */
  readonly asks: number;
  /** It searches the board, and so is worth remembering. */
  readonly searches: boolean;
}

const NONE: Dependencies = {
  subject: false,
  candidate: false,
  bindings: [],
  asks: ASKS_NOTHING,
  searches: false,
};
const SEARCHING = [
  "select",
  "count",
  "any",
  "attacked",
  "attacks",
  "defends",
  "can-move",
  "in-a-row",
];

function joined(one: Dependencies, other: Dependencies): Dependencies {
  if (other === NONE) return one;
  return {
    subject: one.subject || other.subject,
    candidate: one.candidate || other.candidate,
    bindings: [...new Set([...one.bindings, ...other.bindings])],
    asks: Math.max(one.asks, other.asks),
    searches: one.searches || other.searches,
  };
}

/** Whether a piece stands here only for its side. */
function standsForSide({ key, spec }: Part, params: JsonObject): boolean {
  if (spec.type === "value" && spec.wants === "color") return true;
  return (
    (key === "entity" && params.attr === "Color") || (key === "args" && params.op === "other-color")
  );
}

function ofPart(part: Part, params: JsonObject): Dependencies {
  const { spec, raw, resolved } = part;
  if (spec.type === "binding") return { ...NONE, bindings: [String(raw)] };
  if (spec.type === "attribute" && raw === "InCheck")
    return { ...NONE, asks: ASKS_CHECKS, searches: true };
  const isMover =
    raw === "self" || (resolved?.form.name === "ctx-event" && resolved.params.fact === "mover");
  if (spec.type === "value" && isMover) return { ...NONE, subject: !standsForSide(part, params) };
  if (resolved) return dependenciesOf(resolved);
  if (spec.type !== "value") return NONE;
  if (raw === "it") return { ...NONE, candidate: true };
  return raw === "attacker" || raw === "defender" ? { ...NONE, subject: true } : NONE;
}

export function dependenciesOfParams(shape: Shape, params: JsonObject): Dependencies {
  let all = NONE;
  for (const part of partsOf(shape, params)) {
    const found = ofPart(part, params);
    // What a field brings into scope itself does not come from outside.
    const { sees } = part.field;
    const bindings = found.bindings.filter((name) => name !== params.as);
    all = joined(all, sees === "candidate" ? { ...found, candidate: false, bindings } : found);
  }
  return all;
}

function ownDependencies({ form: { name }, params }: Resolved): Dependencies {
  if (name === "ctx-event")
    return {
      ...NONE,
      subject: params.fact !== "player",
      asks: params.fact === "givesCheck" ? ASKS_CHECKS : ASKS_NOTHING,
      searches: params.fact === "givesMate",
    };
  if (name === "after-move") return { ...NONE, subject: true, searches: true };
  const asksAttacks =
    ["attacked", "attacks", "defends"].includes(name) ||
    params.attackedBy !== undefined ||
    params.defendedBy !== undefined;
  return {
    ...NONE,
    asks: asksAttacks ? ASKS_ATTACKS : ASKS_NOTHING,
    searches: SEARCHING.includes(name),
  };
}

const known = new WeakMap<object, Dependencies>();

export function dependenciesOf(resolved: Resolved): Dependencies {
  const found =
    known.get(resolved.params) ??
    joined(ownDependencies(resolved), dependenciesOfParams(resolved.form.shape, resolved.params));
  known.set(resolved.params, found);
  return found;
}

/** Whether it searches the board, and finds the same for every move and piece of one side. */
export function isInvariant(resolved: Resolved): boolean {
  const { subject, candidate, bindings, searches } = dependenciesOf(resolved);
  return searches && !subject && !candidate && bindings.length === 0;
}
