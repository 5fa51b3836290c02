import { type Holder, type Place, USUAL_TYPES } from "../../../chess/rules/authoring.js";
import type { JsonObject } from "../../../kit/json.js";
import { slugOf } from "../../ui/slug.js";
import { t } from "../words/messages.js";
import { hasActor, hasMove } from "./in-scope.js";

// Polish, all of it optional: without an entry here, a primitive still gets a valid block and a form.

export function nameOf(holder: Holder): string {
  return holder.kind ?? holder.name ?? "";
}

const KNIGHTS = { pieceType: ["knight"] };
const NO_ROYALS = { excludeKing: true };
const OPEN = { kind: "all", open: true };

/** A passive is about the piece at hand, or else about some pieces that make a clear example. */
function about(place: Place, filter: JsonObject = KNIGHTS): JsonObject {
  return hasActor(place) || hasBoundPiece(place) ? boundTarget(place) : { filter };
}

function hasBoundPiece({ spot }: Place): boolean {
  return [...spot.bindings.values()].some(({ type }) => type === "piece");
}

function boundTarget({ spot }: Place): JsonObject {
  const name = [...spot.bindings].findLast(([, { type }]) => type === "piece")?.[0];
  return name === undefined ? {} : { target: { $var: name } };
}

function ownSide(place: Place): JsonObject[string] {
  if (hasActor(place)) return "self";
  return place.spot.trigger === "on-rule-expire" ? "chooser" : { "ctx-event": "player" };
}

function newPiece({ names }: Place): JsonObject {
  const free = t("piece.examples")
    .split(",")
    .find((name) => !names.pieceTypes.has(slugOf(name)));
  const name = free ?? `${t("piece.new")} ${names.pieceTypes.size}`;
  const letter = USUAL_TYPES.some((type) => type.letter === name[0]) ? "X" : name[0];
  return { id: slugOf(name), name, letter, betza: "WN", picture: "dragon-head" };
}

/** What a new block or form starts with. Whatever else it needs is filled in from its fields. */
export const STARTERS: Readonly<Record<string, (place: Place) => JsonObject>> = {
  "on-moved-onto-square": () => ({ squares: { kind: "own-ranks", ranks: ["last"] } }),
  "offer-action": () => ({ label: t("example.action") }),
  "spawn-marker": (place) => ({
    markerKind: "mine",
    ...(hasMove(place) && place.spot.bindings.size === 0 && { square: { "ctx-event": "from" } }),
  }),
  "spawn-marker-pair": (place): JsonObject =>
    hasActor(place) ? {} : { squareA: "a4", squareB: "h5" },
  "place-piece": (place) => ({ pieceType: "pawn", color: ownSide(place) }),
  "move-piece": (place): JsonObject => (hasMove(place) ? { to: { "ctx-event": "from" } } : {}),
  relocate: () => ({
    target: { select: { kind: "pieces", filter: { pieceType: ["pawn"] } } },
    to: { offset: { from: "it", forward: 1 } },
  }),
  "convert-piece-type": () => ({ newType: "queen" }),
  "add-to-hand": (place) => ({ pieceType: "pawn", color: ownSide(place) }),
  "end-game": (place) => ({ winner: ownSide(place) }),
  "set-piece-attr": (place) => ({
    ...(!hasActor(place) &&
      !hasBoundPiece(place) && { target: { select: { kind: "pieces", filter: KNIGHTS } } }),
    attr: "Hp",
    value: 2,
  }),
  "for-each": () => ({ in: "both" }),
  "set-dead-position": () => ({
    condition: {
      kind: "not",
      condition: { kind: "any", of: { kind: "pieces", filter: NO_ROYALS } },
    },
  }),
  "request-choice": (place) => ({ kind: "piece", forPlayer: ownSide(place), filter: NO_ROYALS }),
  "random-pick": () => ({ from: { kind: "squares", filter: OPEN } }),
  "for-each-piece": () => ({ filter: { pieceType: ["pawn"] } }),
  "for-each-square": () => ({ filter: { kind: "centre" } }),
  "with-probability": () => ({ p: 0.5 }),
  "seed-attribute": (place) => ({ ...about(place), attr: "Hp", value: 2 }),
  "add-to-attribute": (place) => ({ ...about(place), attr: "Hp" }),
  "multiply-attribute": (place) => ({ ...about(place), attr: "Hp", factor: 2 }),
  "add-direction": (place) => ({ ...about(place), betza: "W" }),
  "set-capture-flag": (place) => ({ ...about(place), flags: ["cannot-be-captured"] }),
  "modify-movement-range": (place) => ({ ...about(place, { pieceType: ["queen"] }), max: 3 }),
  "block-move-type": (place) => ({ ...about(place), moveType: ["backward"] }),
  "override-promotion": () => ({ lastRanks: 2 }),
  "add-aura": (place) => ({ ...about(place, { pieceType: ["king"] }), attr: "Hp" }),
  "set-capture-result": (place) => ({ ...about(place), attacker: "stays" }),
  "set-edges": () => ({ mode: "wrap" }),
  "define-piece": newPiece,
  "set-royalty": () => ({ by: "capture" }),
  "set-turn": () => ({ moves: 2 }),
  "set-stalemate": () => ({ result: "loss" }),
  "set-check-limit": () => ({ count: 3 }),
  "end-when": () => ({
    condition: {
      kind: "any",
      of: {
        kind: "pieces",
        filter: {
          pieceType: ["king"],
          color: { "ctx-event": "player" },
          square: { kind: "centre" },
        },
      },
    },
  }),
  "set-moves-as": (place) => ({ ...about(place), asType: "bishop" }),
  "set-moves-also-as": (place) => ({ ...about(place), asType: "bishop" }),
  "forbid-move": () => ({
    where: { kind: "compare", left: { "ctx-event": "distance" }, op: ">", right: 3 },
  }),
  compare: () => ({ left: { count: { kind: "pieces" } }, op: "<", right: 20 }),
  "attr-eq": () => ({ attr: "Color" }),
  offset: () => ({ forward: 1 }),
  calc: () => ({ args: [1, 1] }),
};

/** Parameters that start afresh when another changes, by holder and the key that changed. */
export const RESTARTS: Readonly<Record<string, (params: JsonObject) => Partial<JsonObject>>> = {
  "request-choice.kind": ({ kind }) => ({
    filter: kind === "piece" ? NO_ROYALS : kind === "square" ? OPEN : undefined,
    options: kind === "option" ? t("example.options").split(",") : undefined,
  }),
  "must-class.class": () => ({ square: undefined }),
};

/** Offered under "More options" until they have a value. */
const RARE = new Set(
  `target as where orderBy descending limit among except exceptType royal excludeKing relation open
   inert label picture owner own sample prompt options copyOf replaceExisting reason wrap firstTurn
   blastFilter toHand several stalemates pawn countMoves requires
   piece-filter.square marker-filter.square must-class.square override-promotion.squares
   add-aura.markerKind spawn-marker-pair.markerKind ranks.from offset.color`.split(/\s+/),
);
const ALWAYS_SHOWN = new Set([
  "for-each-adjacent.target",
  "define-piece.picture",
  "can-move.where",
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

/** The language accepts these there, but they mean nothing. */
export function isPointless(
  holder: Holder,
  key: string,
  params: JsonObject,
  place: Place,
): boolean {
  const atTop = holder.kind !== undefined && place.spot.nesting === 1;
  return atTop && params[key] === undefined && (key === "target" || key === "lifetime");
}

/** The blocks that a first rule is likeliest to need lead their groups. */
export const LEADING =
  `on-move on-capture on-captured on-moved-onto-square spawn-marker destroy-piece
  convert-piece-type place-piece swap-pieces move-piece end-game conditional request-choice
  with-probability random-pick`.split(/\s+/);
