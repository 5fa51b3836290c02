import { AUDIENCES, type Audience, type Color } from "../types/basics.js";
import type { Extras, Marker, Origin, Scope } from "../types/state.js";

// Whatever a rule does in secret carries an audience: the one side that may know of it, or nobody.

/** The binding that holds a scope's audience. No rule can name it. */
export const KNOWN_TO = "$knownTo";

export function audienceOfRule(
  { secrets }: Extras,
  origin: Pick<Origin, "rule">,
): Color | undefined {
  return secrets?.rules[origin.rule];
}

/** Only what the scope itself says, which outlasts the secrecy of its rule. */
export function ownAudience({ vars }: Scope): Audience | undefined {
  return AUDIENCES.find((audience) => audience === vars[KNOWN_TO]);
}

/** What a secret rule tells only the opponent would give the rule away, so nobody is told. */
function narrower(own: Audience | undefined, ofRule: Color | undefined): Audience | undefined {
  return own === undefined || ofRule === undefined || own === ofRule ? (own ?? ofRule) : "nobody";
}

export function audienceOf(extras: Extras, scope: Scope): Audience | undefined {
  return extras.secrets && narrower(ownAudience(scope), audienceOfRule(extras, scope.origin));
}

export function audienceOfMarker(extras: Extras, marker: Marker): Audience | undefined {
  return extras.secrets && narrower(marker.knownTo, audienceOfRule(extras, marker.origin));
}

export function withAudience(scope: Scope, audience: Audience): Scope {
  return { ...scope, vars: { ...scope.vars, [KNOWN_TO]: audience } };
}

/** A spectator, who is null, knows only what has no audience. */
export function mayKnow(viewer: Color | null, audience: Audience | undefined): boolean {
  return audience === undefined || audience === viewer;
}
