import { canonicalJson } from "../../../kit/json.js";
import type { Grant, Scope } from "../../types/state.js";
import type { Node } from "../compile.js";
import { tidy } from "../language/values.js";

const READS_EVENT = /"(ctx-event|self|attacker|defender|relation)"/;

/** Only what the passive will read later, so that equal grants are equal and merge. */
export function scopeForGrant({ raw, definition }: Node, scope: Scope): Scope {
  const { target: _, [definition.amount ?? "target"]: __, ...lasting } = raw;
  const text = JSON.stringify(lasting);
  const vars = Object.entries(scope.vars).filter(([name]) => text.includes(`"$var":"${name}"`));
  return {
    ...scope,
    event: READS_EVENT.test(text) ? scope.event : {},
    vars: Object.fromEntries(vars),
  };
}

function isTwin(a: Grant, b: Grant): boolean {
  const alike = a.node === b.node && a.target === b.target && a.until === b.until;
  return alike && canonicalJson(a.scope) === canonicalJson(b.scope);
}

/** Adds a grant, merging it with an equal one, so that a trigger that fires every turn piles nothing up. */
export function withGrant(
  grants: readonly Grant[],
  grant: Grant,
  { definition }: Node,
): readonly Grant[] {
  const twin =
    definition.stacks === "repeat" ? undefined : grants.findLast((other) => isTwin(other, grant));
  if (!twin) return [...grants, grant];
  const others = grants.filter((other) => other !== twin);
  const sums =
    definition.stacks === "sum" &&
    typeof twin.value === "number" &&
    typeof grant.value === "number";
  if (!sums) return [...others, grant];
  // An addition may join an earlier one only when nothing has set or multiplied the attribute since.
  const since = grants.slice(grants.indexOf(twin) + 1);
  if (since.some((other) => other.target === grant.target && other.node !== grant.node))
    return [...grants, grant];
  return [...others, { ...grant, value: tidy(Number(twin.value) + Number(grant.value)) }];
}
