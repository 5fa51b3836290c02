import { type Place, USUAL_TYPES } from "../../../chess/rules/authoring.js";
import type { Json, JsonObject } from "../../../kit/json.js";
import { sameJson } from "../../../kit/same-json.js";
import { slugOf } from "../../ui/slug.js";
import { t } from "../words/messages.js";
import {
  bound,
  boundThings,
  enemyOf,
  enemySide,
  hasActor,
  hasMove,
  isVacant,
  livingPieces,
  nearestSquare,
  ownSide,
  stepFrom,
} from "./at-hand.js";
import { fact, pieces } from "./example-values.js";

// What a new block starts as. Without an entry here, a primitive still gets a valid block from its fields.

const KNIGHTS = { pieceType: ["knight"] };
const PAWNS = { pieceType: ["pawn"] };
const OWN_PIECES = { count: { kind: "pieces", filter: { color: "its-side" } } };
const TURN_NUMBER = { "ctx-attr": { entity: "game", attr: "TurnNumber" } };
export const NO_ROYALS = { excludeKing: true };
export const OPEN = { kind: "all", open: true };

/** Leaves out what is not at hand, for the block's fields to fill in. */
function given(params: Readonly<Record<string, Json | undefined>>): JsonObject {
  return Object.fromEntries(
    Object.entries(params).flatMap(([key, value]) => (value === undefined ? [] : [[key, value]])),
  );
}

/** A passive is about the piece at hand, or else about some pieces that make a clear example. */
function about(place: Place, filter: JsonObject = KNIGHTS): JsonObject {
  const [target] = livingPieces(place);
  if (target === undefined) return { filter };
  return target === "self" ? {} : { target };
}

/** What a block that acts on pieces takes: whatever the innermost block has singled out. */
function victim(place: Place): Json | undefined {
  const things = boundThings(place, "piece", "square", "marker", "column", "row");
  const thing = things.find(({ value }) => !isVacant(value, place));
  if (thing?.type !== "column" && thing?.type !== "row")
    return thing?.value ?? livingPieces(place)[0];
  const lines = thing.type === "column" ? "files" : "ranks";
  return { select: pieces({ ...NO_ROYALS, square: { kind: lines, [lines]: thing.value } }) };
}

/** Where something new goes: the square that an outer block picked, else the one just left. */
function freeSquare(place: Place): Json | undefined {
  const [thing] = boundThings(place, "piece", "square", "marker", "column", "row");
  if (thing?.type === "column") return { "ctx-build": { col: thing.value, row: 3 } };
  if (thing?.type === "row") return { "ctx-build": { col: 3, row: thing.value } };
  if (thing && thing.type !== "piece") return thing.value;
  if (!thing && hasMove(place)) return fact("from");
  const from = nearestSquare(place);
  return from && { offset: stepFrom(from, place) };
}

function royalOf(piece: Json | undefined): Json {
  return { select: pieces({ royal: true }, piece === "self" ? "its-side" : piece) };
}

function swap(place: Place): JsonObject {
  const a = victim(place);
  const other = livingPieces(place).find((piece) => !sameJson(piece, a));
  return given({ a, b: other ?? royalOf(a) });
}

function journey(place: Place): JsonObject {
  const [from] = livingPieces(place);
  const isMover = typeof from === "string" && hasMove(place);
  const near = isMover ? fact("from") : { offset: stepFrom(from, place) };
  return given({ from, to: bound(place, "square", "marker") ?? near });
}

function newPiece({ names }: Place): JsonObject {
  const free = t("piece.examples")
    .split(",")
    .find((name) => !names.pieceTypes.has(slugOf(name)));
  const name = free ?? `${t("piece.new")} ${names.pieceTypes.size}`;
  const letter = USUAL_TYPES.some((type) => type.letter === name[0]) ? "X" : name[0];
  return { id: slugOf(name), name, letter, betza: "WN", picture: "unicorn" };
}

function worthKeeping(place: Place): JsonObject {
  return {
    value:
      bound(place, "piece", "square", "column", "row") ?? livingPieces(place)[0] ?? TURN_NUMBER,
  };
}

export const BLOCK_STARTERS: Readonly<Record<string, (place: Place) => JsonObject>> = {
  "on-moved-onto-square": () => ({ squares: { kind: "own-ranks", ranks: ["last"] } }),
  "offer-action": () => ({ label: t("example.action") }),
  "spawn-marker": (place) => given({ markerKind: "mine", square: freeSquare(place) }),
  "spawn-marker-pair": (place) => {
    const squareA = freeSquare(place) ?? "a4";
    const squareB = { calc: { op: "opposite-square", args: [squareA] } };
    return { squareA, squareB: squareA === "a4" ? "h5" : squareB };
  },
  "place-piece": (place) =>
    given({
      pieceType: bound(place, "piece-type") ?? "pawn",
      color: ownSide(place),
      square: freeSquare(place),
    }),
  "destroy-piece": (place) => given({ target: victim(place) }),
  "convert-piece-type": (place) => {
    const target = victim(place);
    const mayBeQueen =
      place.spot.trigger === "on-promotion" ||
      place.names.pieceTypesOf(target, place.spot).includes("queen");
    return given({
      target,
      newType: bound(place, "piece-type") ?? (mayBeQueen ? "knight" : "queen"),
    });
  },
  "set-piece-attr": (place) => {
    const [target] = livingPieces(place);
    return given({
      target,
      attr: "Color",
      value: target === "self" ? "its-enemy" : enemyOf(target),
    });
  },
  "move-piece": journey,
  "swap-pieces": swap,
  "swap-squares": (place) => {
    const a = nearestSquare(place);
    return given({ a, b: a && { calc: { op: "opposite-square", args: [a] } } });
  },
  "move-crown": (place) => {
    const [to] = livingPieces(place);
    return given({ from: royalOf(to), to });
  },
  relocate: (place) => ({
    target: { select: pieces(PAWNS, ownSide(place)) },
    to: { offset: { from: "it", forward: 1 } },
  }),
  "add-to-hand": (place) =>
    given({ pieceType: bound(place, "piece-type") ?? "pawn", color: ownSide(place) }),
  "end-game": (place) =>
    given({
      winner: /captured|death|received/.test(place.spot.trigger ?? "")
        ? enemySide(place)
        : ownSide(place),
    }),
  remember: worthKeeping,
  let: worthKeeping,
  "for-each": () => ({ in: "both" }),
  "request-choice": (place) => ({
    kind: "piece",
    forPlayer: ownSide(place) ?? "both",
    filter: NO_ROYALS,
  }),
  "random-pick": () => ({ from: { kind: "squares", filter: OPEN } }),
  "for-each-piece": () => ({ filter: PAWNS }),
  "for-each-square": () => ({ filter: { kind: "centre" } }),
  "for-each-adjacent": (place) => {
    const target = nearestSquare(place);
    const filter = given({ color: enemySide(place) });
    return given({ target: target === "self" && hasActor(place) ? undefined : target, filter });
  },
  "with-probability": () => ({ p: 0.5 }),
  "seed-attribute": (place) => ({ ...about(place), attr: "Hp", value: 2 }),
  "add-to-attribute": (place) => ({ ...about(place), attr: "Hp" }),
  "multiply-attribute": (place) => ({ ...about(place), attr: "Hp", factor: 2 }),
  "add-direction": (place) => ({ ...about(place), betza: "W" }),
  "set-capture-flag": (place) => ({ ...about(place), flags: ["cannot-be-captured"] }),
  "modify-movement-range": (place) => ({ ...about(place, { pieceType: ["queen"] }), max: 3 }),
  "block-move-type": (place) => ({ ...about(place), moveType: ["backward"] }),
  "override-promotion": (place) => ({ ...about(place, PAWNS), lastRanks: 2 }),
  "absorb-damage-with-attribute": (place) => about(place),
  "reflect-damage": (place) => about(place),
  "add-aura": (place) => ({ ...about(place, { pieceType: ["king"] }), attr: "Hp" }),
  "set-capture-result": (place) => ({ ...about(place), attacker: "stays" }),
  "set-moves-as": (place) => ({ ...about(place), asType: "bishop" }),
  "set-moves-also-as": (place) => ({ ...about(place), asType: "bishop" }),
  "set-edges": () => ({ mode: "wrap" }),
  "define-piece": newPiece,
  "set-royalty": () => ({ by: "capture" }),
  "set-turn": () => ({ moves: 2 }),
  "set-stalemate": () => ({ result: "loss" }),
  "set-check-limit": () => ({ count: 3 }),
  "set-look": () => ({ board: "plain" }),
  "set-dead-position": () => ({
    condition: { kind: "not", condition: { kind: "any", of: pieces(NO_ROYALS) } },
  }),
  "end-when": () => ({
    condition: {
      kind: "any",
      of: pieces({ pieceType: ["king"], square: { kind: "centre" } }, "its-side"),
    },
  }),
  "set-region": (place) => ({ ...about(place, { pieceType: ["king"] }), ranks: [1, 2] }),
  "offer-move": (place) => ({ ...about(place), to: { kind: "centre" } }),
  "set-castling": () => ({ queenside: "b" }),
  "set-en-passant": () => ({ pieceTypes: ["pawn", "rook"] }),
  "promote-pairs": () => ({ lastRanks: 2, optional: true }),
  "limit-promotion": () => ({ pieceTypes: ["queen"], count: 1 }),
  "set-drops": () => ({ ranks: [1, 2, 3, 4] }),
  "drop-on-both-shades": () => ({ pieceType: "bishop" }),
  "set-notation": () => ({ enPassant: "attacked" }),
  "set-checkmate": () => ({ result: "win" }),
  "set-repetition": () => ({ result: "loss" }),
  "set-move-limit": () => ({ moves: 20 }),
  "count-down": () => ({
    condition: { kind: "compare", left: OWN_PIECES, op: "=", right: 1 },
    moves: 16,
  }),
  "set-tiebreak": () => ({ points: OWN_PIECES }),
  "hide-squares": () => ({ exceptReach: true }),
  "show-squares": () => ({ squares: { kind: "centre" } }),
  "hide-pieces": (place) => about(place),
  disguise: (place) => ({ ...about(place), as: "pawn" }),
  "in-secret": (place) => {
    const knownTo = ownSide(place);
    return given(knownTo ? { knownTo } : { nobody: true });
  },
  reveal: (place) => {
    const [piece] = livingPieces(place);
    return given(piece ? { piece } : { rule: true });
  },
  announce: () => ({ text: t("example.announcement") }),
  "set-turn-length": () => ({ moves: TURN_NUMBER }),
  "skip-turn": (place) => given({ color: enemySide(place) }),
  "deal-cards": (place) => given({ color: ownSide(place) }),
  "must-move": () => ({ where: fact("givesCheck") }),
  "forbid-move": () => ({ where: { kind: "compare", left: fact("distance"), op: ">", right: 3 } }),
};

const lacksVictim = (place: Place): boolean => victim(place) === undefined;
const lacksPiece = (place: Place): boolean => livingPieces(place).length === 0;
const lacksSide = (place: Place): boolean => ownSide(place) === undefined;

const LACKS_A_PIECE: Readonly<Record<string, (place: Place) => boolean>> = {
  "destroy-piece": lacksVictim,
  "convert-piece-type": lacksVictim,
  "set-piece-attr": lacksPiece,
  "move-piece": lacksPiece,
  "swap-pieces": lacksPiece,
  "move-crown": lacksPiece,
};
const NEEDS_A_SIDE = ["place-piece", "add-to-hand", "skip-turn", "deal-cards"];

/**
 * The block to put round one that needs a piece or a side where none is at hand. Any fixed choice would
 * hit one colour only, and a piece that the author never meant.
 */
export function wrapperFor(
  kind: string,
  place: Place,
): { kind: string; params: JsonObject } | null {
  const needsPiece = LACKS_A_PIECE[kind]?.(place) ?? false;
  if ((needsPiece || NEEDS_A_SIDE.includes(kind)) && lacksSide(place))
    return { kind: "for-each", params: { in: "both" } };
  return needsPiece
    ? { kind: "random-pick", params: { from: pieces(PAWNS, ownSide(place)) } }
    : null;
}
