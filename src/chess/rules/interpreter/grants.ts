import { getOrCompute } from "../../../kit/cache.js";
import { canonicalJson } from "../../../kit/json.js";
import { KNOWN_TO } from "../../board/audience.js";
import type { Grant, Scope } from "../../types/state.js";
import type { Program } from "../compiler/program.js";
import type { Node } from "../compiler/rule-tree.js";
import type { Context } from "../language/context.js";
import { treatsSidesAlike } from "../language/context.js";
import { actingSide } from "../language/sides.js";
import { tidy } from "../language/values.js";
import { isIntrinsic } from "../primitives/intrinsic.js";

// Grants merge wherever that changes nothing, so that a trigger that fires every turn piles none up.

const lastingTexts = new WeakMap<Node, string>();

/** The parameters that are still read once the grant has been made. */
function lastingText({ raw, definition }: Node): string {
  const { target: _, [definition.amount ?? "target"]: __, ...lasting } = raw;
  return JSON.stringify(lasting);
}

/** Only what the passive will read later, so that equal grants are equal. */
export function scopeForGrant(node: Node, ctx: Context): Scope {
  const { scope } = ctx;
  const text = getOrCompute(lastingTexts, node, lastingText);
  const mentions = (word: string): boolean => text.includes(`"${word}"`);
  const readsFact = (name: string): boolean =>
    mentions("ctx-event") ||
    (name === "self" && mentions("relation")) ||
    (["self", "attacker", "defender"].includes(name) && mentions(name));
  const event = Object.entries(scope.event).filter(([name]) => readsFact(name));
  const namesSide = mentions("its-side") || mentions("its-enemy");
  // Only what is inside a filter or a value can leave a side out.
  const side =
    namesSide || (treatsSidesAlike(ctx) && text.lastIndexOf("{") > 0) ? actingSide(ctx) : null;
  if (side) event.push(["side", side]);
  const vars = Object.entries(scope.vars).filter(
    ([name]) => name === KNOWN_TO || mentions(`$var":"${name}`),
  );
  return { ...scope, event: Object.fromEntries(event), vars: Object.fromEntries(vars) };
}

function endsAlike(a: Grant, b: Grant): boolean {
  const sameRule = a.scope.origin.instance === b.scope.origin.instance;
  return sameRule && a.target === b.target && a.until === b.until;
}

const scopeTexts = new WeakMap<Scope, string>();

function textOf(scope: Scope): string {
  return getOrCompute(scopeTexts, scope, canonicalJson);
}

function isTwin(a: Grant, b: Grant): boolean {
  return a.node === b.node && endsAlike(a, b) && textOf(a.scope) === textOf(b.scope);
}

/** The grants in force, with one more. */
export function withGrant(
  program: Program,
  grants: readonly Grant[],
  grant: Grant,
): readonly Grant[] {
  const nodeOf = ({ scope, node }: Grant): Node => program.node(scope.origin, node);
  const { definition, raw, filter } = nodeOf(grant);
  const isOnAttribute = (other: Grant): boolean => nodeOf(other).raw.attr === raw.attr;
  const replacing = (isOld: (other: Grant) => boolean, latest = grant): Grant[] => [
    ...grants.filter((other) => !isOld(other)),
    latest,
  ];
  if (definition.layer === "multiply") return [...grants, grant];
  if (definition.layer === "add") {
    const twin = grants.findLast((other) => isTwin(other, grant));
    const sum = typeof twin?.value === "number" ? tidy(twin.value + Number(grant.value)) : null;
    if (!twin || sum === null) return [...grants, grant];
    // An addition may join an earlier one only when nothing has set or multiplied the attribute since.
    const intervenes = (other: Grant): boolean =>
      (other.target === grant.target || other.target === null || grant.target === null) &&
      isOnAttribute(other) &&
      nodeOf(other).definition.layer !== "add";
    if (grants.slice(grants.indexOf(twin) + 1).some(intervenes)) return [...grants, grant];
    return replacing((other) => other === twin, { ...grant, value: sum });
  }
  if (definition.layer === "set" && isIntrinsic(String(raw.attr))) {
    // Such a grant holds the value to go back to, and that is the one from before the first change.
    return grants.some((other) => isTwin(other, grant)) ? grants : [...grants, grant];
  }
  if (raw.attr === "MovesAlsoAs" || definition.kind === "set-moves-also-as")
    return replacing((other) => other.value === grant.value && isTwin(other, grant));
  const hides = (other: Grant): boolean =>
    definition.layer === "set" &&
    filter === null &&
    endsAlike(other, grant) &&
    isOnAttribute(other) &&
    nodeOf(other).definition.layer !== undefined;
  return replacing((other) => hides(other) || isTwin(other, grant));
}
