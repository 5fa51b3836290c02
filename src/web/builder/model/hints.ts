import type { Holder, Place, ValueType } from "../../../chess/rules/authoring.js";
import type { JsonObject } from "../../../kit/json.js";
import { t } from "../words/messages.js";
import { hasActor } from "./at-hand.js";
import { NO_ROYALS, OPEN } from "./example-blocks.js";

// Polish, all of it optional: without an entry here, a primitive still gets a form.

export function nameOf(holder: Holder): string {
  return holder.kind ?? holder.name ?? "";
}

/** Parameters that start afresh when another changes, by holder and the key that changed. */
export const RESTARTS: Readonly<Record<string, (params: JsonObject) => Partial<JsonObject>>> = {
  "request-choice.kind": ({ kind }) => ({
    filter: kind === "piece" ? NO_ROYALS : kind === "square" ? OPEN : undefined,
    options: kind === "option" ? t("example.options").split(",") : undefined,
  }),
  "roll.of": () => ({ min: undefined, max: undefined, among: undefined }),
  "must-class.class": () => ({ square: undefined }),
};

/** The types of which one value can be more or less than another. */
export const ORDERED: readonly ValueType[] = ["number", "row", "column", "any"];

/** False for an option that the language has, but that would mean nothing beside these parameters. */
export function isOptionOffered(
  holder: Holder,
  option: string,
  params: JsonObject,
  { names, spot }: Place,
): boolean {
  if (option === "its-side" || option === "its-enemy") return spot.hasSide && spot.nesting > 1;
  if (holder.name !== "compare" || option === "=" || option === "!=") return true;
  return ORDERED.includes(names.typeOf(params.left, spot));
}

/** Offered under "More options" until they have a value. */
const RARE = new Set(
  `target as where orderBy descending limit among except exceptType royal excludeKing relation open
   inert label picture owner own sample prompt options copyOf replaceExisting reason wrap firstTurn
   attackedBy defendedBy evenIfForbidden blastFilter toHand several stalemates pawn countMoves requires
   piece-filter.square marker-filter.square must-class.square override-promotion.squares
   add-aura.markerKind spawn-marker-pair.markerKind ranks.from offset.color
   add-direction.ranks add-direction.squares set-region.squares set-drops.squares place-walls.ranks
   place-walls.squares promote-pairs.squares onEndRanks asPromoted never onCapture demotes promotedFrom
   otherLetter onlyLast stillChecks castles chasers victims drops promotions checks fromPieces exceptDead
   set-move-limit.pieceTypes set-castling.king set-castling.rank kingFile queensideRook kingsideRook
   afterDrop offer-move.promotion harmless minor colorBound strict blastToHand sparesEnPassant
   namesPassers byPlacement set-en-passant.squares gaps`.split(/\s+/),
);
const ALWAYS_SHOWN = new Set([
  "for-each-adjacent.target",
  "define-piece.picture",
  "can-move.where",
  "place-walls.where",
  "place-walls.label",
  "place-walls.picture",
  "roll.among",
]);
/** The builder fills these in, so they stay under "More options" even with a value. */
const AUTOMATIC = new Set(["bind", "define-piece.id"]);

export function isTuckedAway(
  holder: Holder,
  key: string,
  params: JsonObject,
  place: Place,
): boolean {
  const own = `${nameOf(holder)}.${key}`;
  const field = holder.shape[key];
  if (AUTOMATIC.has(own) || (AUTOMATIC.has(key) && field.optional)) return true;
  if (!field.optional || params[key] !== undefined || ALWAYS_SHOWN.has(own)) return false;
  // Inside a trigger about a piece, a passive is about that piece until told otherwise.
  if (key === "filter" && "target" in holder.shape && place.spot.trigger !== null)
    return "lifetime" in holder.shape && (hasActor(place) || params.target !== undefined);
  return RARE.has(key) || RARE.has(own);
}

const DROP_LIMITS = ["ranks", "squares", "perFile", "onEndRanks", "asPromoted"];

/** Whether a parameter would do nothing until another is set or cleared. */
function waitsForAnother(kind: string, key: string, params: JsonObject): boolean {
  if (key === "mirrored") return params.squares === undefined;
  if (key === "staysWithin") return (params.ranks ?? params.squares) === undefined;
  if (key === "keepsPromotion") return params.toHand !== true;
  if (key === "checkTogether") return params.onlyLast === undefined || params.by === "capture";
  if (key === "lastRanks") return params.squares !== undefined;
  return kind === "set-drops" && params.never === true && DROP_LIMITS.includes(key);
}

/** The language accepts these there, but they mean nothing. */
export function isPointless(
  holder: Holder,
  key: string,
  params: JsonObject,
  place: Place,
): boolean {
  if (params[key] !== undefined) return false;
  if (waitsForAnother(nameOf(holder), key, params)) return true;
  if (holder.kind === "roll")
    return (params.of === "piece-type" ? ["min", "max"] : ["among"]).includes(key);
  // "Side" says the same, and says whose enemy is meant.
  if (key === "relation") return place.spot.hasSide;
  const atTop = holder.kind !== undefined && place.spot.nesting === 1;
  return atTop && (key === "target" || key === "lifetime");
}

/** The blocks that a first rule is likeliest to need lead their groups. */
export const LEADING =
  `on-move on-capture on-captured on-moved-onto-square spawn-marker destroy-piece
  convert-piece-type place-piece swap-pieces move-piece end-game conditional for-each-adjacent request-choice
  with-probability random-pick`.split(/\s+/);
