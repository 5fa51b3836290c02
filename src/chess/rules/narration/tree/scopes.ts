import type { JsonObject } from "../../../../kit/json.js";
import type { Field, ValueType } from "../../language/fields.js";
import type { Primitive } from "../../primitives/definition.js";
import { EACH_ASKED, PLAYER, side, sideOf } from "./sides.js";
import { type Telling, withBinding } from "./telling.js";
import { type Term, term } from "./term.js";

// What `self`, its side and `relation` mean in each place where the engine changes them.

const MOVER = term("fact.mover", {}, "piece");
const EACH_PIECE = term("each-piece", {}, "piece");
const AURA_SOURCE = term("aura-source", {}, "piece");
export const MARKER_OWNER = side("marker-owner");

function aboutPiece(telling: Telling, self: Term): Telling {
  const own = sideOf(self);
  return { ...telling, self, own, player: own };
}

/** For the filter that confines a rule: `ally` is the rule's owner. */
export function forOwner(telling: Telling): Telling {
  return { ...telling, ally: telling.owner, alike: false };
}

/** For the filter that says which pieces a block is about. */
function forOwnFilter(telling: Telling): Telling {
  return telling.alike ? telling : forOwner(telling);
}

/** `ordinary`: the trigger's piece is known not to be royal. */
export function inTrigger({ kind, about }: Primitive, outer: Telling, ordinary = false): Telling {
  const telling = { ...outer, trigger: kind };
  if (kind === "on-rule-activated" || kind === "on-rule-expire")
    return { ...telling, player: telling.owner };
  if (about !== "piece") return { ...telling, own: PLAYER, player: PLAYER };
  if (kind === "on-marker-expire") {
    const self = term("piece-on-marker", {}, "piece");
    const own = term("side.or-else", { first: sideOf(self), otherwise: MARKER_OWNER }, "color");
    return { ...telling, self, own };
  }
  const inside = aboutPiece(telling, term("keyword.self", { ordinary }, "piece"));
  const mayBeStruck = kind === "on-captured" || kind === "on-damaged" || kind === "on-death";
  return mayBeStruck ? { ...inside, player: sideOf(MOVER) } : inside;
}

/** Once both players are asked, each takes the part of the chooser. */
export function withEachAsked(telling: Telling): Telling {
  const renamed = (told: Term): Term => (told === PLAYER ? side("acting") : told);
  const own = telling.alike ? EACH_ASKED : telling.own && renamed(telling.own);
  return { ...telling, chooser: EACH_ASKED, own, player: renamed(telling.player) };
}

export function inField(
  { sees }: Field<unknown>,
  raw: JsonObject,
  telling: Telling,
  candidate: ValueType = "piece",
): Telling {
  if (sees === "candidate")
    return withBinding(telling, { name: raw.as, type: candidate, role: "candidate" });
  if (sees === "player") {
    const chooser = telling.chooser === EACH_ASKED ? side("picker") : telling.chooser;
    return { ...telling, chooser, self: null, own: PLAYER, player: PLAYER };
  }
  return sees === "move" ? aboutPiece(telling, MOVER) : telling;
}

/** The parameters of a trigger or a passive whose scope is not that of the primitive itself. */
export function parameterScopes(
  definition: Primitive,
  raw: JsonObject,
  telling: Telling,
): Record<string, Telling> {
  if (definition.about) {
    const inside = inTrigger(definition, telling);
    return { filter: forOwnFilter(inside), squares: inside };
  }
  // A passive at the top level is about each piece in turn. A granted one keeps its trigger's.
  const atTop = telling.trigger === null;
  const about = (piece: Term): Telling => (atTop ? aboutPiece(telling, piece) : telling);
  const source = sideOf(AURA_SOURCE);
  const affects = raw.markerKind ? { ...telling, own: source } : about(AURA_SOURCE);
  const captor = atTop ? EACH_PIECE : term("captor", {}, "piece");
  const ofBlast = telling.alike ? sideOf(captor) : atTop ? telling.owner : undefined;
  return {
    affects: { ...affects, ally: source },
    blastFilter: { ...about(EACH_PIECE), ally: ofBlast },
    ...(atTop && {
      filter: forOwnFilter(about(EACH_PIECE)),
      square: about(MOVER),
      to: about(EACH_PIECE),
      [definition.amount ?? "target"]: about(EACH_PIECE),
    }),
  };
}
