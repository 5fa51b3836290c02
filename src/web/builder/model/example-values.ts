import type { Family, Place, ValueType } from "../../../chess/rules/authoring.js";
import type { Json, JsonObject } from "../../../kit/json.js";
import { sameJson } from "../../../kit/same-json.js";
import {
  answersOf,
  bound,
  enemySide,
  hasActor,
  hasMove,
  livingPieces,
  nearestSquare,
  nearestStand,
  ownSide,
  stepFrom,
  unknownPiece,
} from "./at-hand.js";

// What a new test or worked-out value starts as. Each test can come out either way where it stands.

export const fact = (name: string): Json => ({ "ctx-event": name });
const attribute = (entity: Json, attr: string): Json => ({ "ctx-attr": { entity, attr } });

export function pieces(filter: JsonObject, color?: Json): JsonObject {
  return { kind: "pieces", filter: color === undefined ? filter : { ...filter, color } };
}

/** A square that a test can be about, where nothing nearer is at hand. */
const SOME_SQUARE = "d4";
const LIGHT = { kind: "color", color: "light" };
const QUEENS = { pieceType: ["queen"] };
const PAWNS = { pieceType: ["pawn"] };

function anyPiece(place: Place): Json | undefined {
  return bound(place, "piece") ?? (hasActor(place) ? "self" : undefined);
}

/** A move that has not been made yet, or one of any kind that just was. */
function isAboutAnyMove(place: Place): boolean {
  const isAnyMove = place.spot.trigger === null || place.spot.trigger === "on-move";
  return hasMove(place) && isAnyMove && bound(place, "piece", "square") === undefined;
}

function isTestedMove(place: Place): boolean {
  return place.spot.trigger === null && isAboutAnyMove(place);
}

function pieceTest(place: Place): JsonObject {
  const unknown = unknownPiece(place);
  if (unknown !== undefined) {
    // Pawns seldom give check, and are no longer pawns on the far rank.
    const isSeldomPawn = /check|onto-square/.test(place.spot.trigger ?? "");
    return { target: unknown, filter: isSeldomPawn ? QUEENS : PAWNS };
  }
  const target = nearestStand(place) ?? SOME_SQUARE;
  return { target, filter: sameJson(target, anyPiece(place)) ? { square: LIGHT } : PAWNS };
}

function attributeTest(place: Place): JsonObject {
  const entity = nearestSquare(place);
  if (entity !== undefined) return { entity, attr: "Column", value: 3 };
  const side = ownSide(place);
  if (side === undefined) return { entity: SOME_SQUARE, attr: "Open", value: true };
  return { entity: side, attr: "ChecksGiven", value: 1 };
}

function comparison(place: Place): JsonObject {
  if (isAboutAnyMove(place)) return { left: fact("distance"), op: ">", right: 2 };
  const [own, enemy] = [ownSide(place), enemySide(place)];
  const left = { count: pieces({}, own) };
  return { left, op: ">", right: own === undefined ? 20 : { count: pieces({}, enemy) } };
}

function truth(place: Place): Json {
  const call = bound(place, "boolean");
  if (call !== undefined) return call;
  if (isAboutAnyMove(place)) return fact("isCapture");
  const square = nearestSquare(place);
  const ahead = square === undefined ? SOME_SQUARE : { offset: { from: square, dx: 1 } };
  return attribute(ahead, "Open");
}

function attackTest(place: Place): JsonObject {
  if (isTestedMove(place)) return { square: fact("to"), by: enemySide(place) ?? null };
  const [piece] = livingPieces(place);
  const square = bound(place, "piece", "square", "marker") ?? piece;
  const by = enemySide(place) ?? "both";
  if (square === undefined) return { square: nearestSquare(place) ?? SOME_SQUARE, by };
  return livingPieces(place).some((each) => sameJson(each, square)) ? { square } : { square, by };
}

/** Whether the piece at hand, or else any of a side's, bears on a pawn of the given side. */
function pairTest(place: Place, side: Json | undefined): JsonObject {
  const [living] = livingPieces(place);
  if (living === undefined) {
    const piece = { select: pieces({ pieceType: ["knight", "bishop"] }, ownSide(place)) };
    return { piece, target: { select: pieces(PAWNS, side) } };
  }
  // Another piece's side need not be the block's, and the test itself tells friend from enemy.
  return {
    piece: living,
    target: { select: pieces({ excludeKing: true }, living === "self" ? side : undefined) },
  };
}

function searchTest(place: Place): JsonObject {
  if (!isTestedMove(place)) return { of: pieces(QUEENS, ownSide(place)) };
  return { of: pieces({ square: { kind: "adjacent", to: fact("to") } }, enemySide(place)) };
}

function rowTest(place: Place): JsonObject {
  if (!isTestedMove(place))
    return { filter: pieces(PAWNS, ownSide(place)).filter, length: 3, along: ["diagonals"] };
  return { filter: { square: { kind: "adjacent", to: fact("to") } }, length: 3 };
}

function presenceTest(place: Place): JsonObject {
  if (isTestedMove(place)) return { value: "defender" };
  const square = nearestSquare(place);
  const beside = square === undefined ? SOME_SQUARE : { offset: { from: square, dx: 1 } };
  return { value: attribute(beside, "Occupant") };
}

function listTest(place: Place): JsonObject {
  const piece = unknownPiece(place);
  if (piece !== undefined)
    return { list: ["knight", "bishop"], value: attribute(piece, "PieceType") };
  const square = nearestSquare(place);
  if (square !== undefined)
    return { list: { select: { kind: "squares", filter: LIGHT } }, value: square };
  return { list: ["knight", "pawn"], value: attribute(SOME_SQUARE, "PieceType") };
}

/** Whole tests, the likeliest first. No two are the same, so a list of tests can take them in turn. */
export function exampleTests(place: Place): Json[] {
  const duel = bound(place, "duel");
  const call = bound(place, "boolean");
  const answer = bound(place, "text");
  const number = bound(place, "number");
  const type = bound(place, "piece-type");
  const [firstAnswer] = answersOf(answer, place);
  const isAboutSomething = nearestStand(place) !== undefined;
  return [
    ...(duel === undefined ? [] : [{ kind: "rps-eval", value: duel, expected: "attacker" }]),
    ...(call === undefined ? [] : [call]),
    ...(answer === undefined || firstAnswer === undefined
      ? []
      : [{ kind: "compare", left: answer, op: "=", right: firstAnswer }]),
    ...(number === undefined ? [] : [{ kind: "compare", left: number, op: ">=", right: 4 }]),
    ...(type === undefined ? [] : [{ kind: "compare", left: type, op: "=", right: "pawn" }]),
    ...(isAboutSomething ? [{ kind: "matches", ...pieceTest(place) }] : []),
    { kind: "any", ...searchTest(place) },
    { kind: "compare", ...comparison(place) },
  ];
}

/** By the name of a condition or a square filter. */
export const FORM_STARTERS: Readonly<Record<string, (place: Place) => JsonObject>> = {
  "attr-eq": attributeTest,
  compare: comparison,
  matches: pieceTest,
  attacked: attackTest,
  attacks: (place) => pairTest(place, enemySide(place)),
  defends: (place) => pairTest(place, ownSide(place)),
  "in-a-row": rowTest,
  exists: presenceTest,
  contains: listTest,
  any: searchTest,
  and: (place) => ({ conditions: exampleTests(place).slice(0, 2) }),
  or: (place) => ({ conditions: exampleTests(place).slice(0, 2) }),
  "after-move": () => ({ condition: { "ctx-attr": { entity: "its-enemy", attr: "InCheck" } } }),
  "can-move": () => ({ where: fact("isCapture") }),
  ranks: ({ spot }): JsonObject => (spot.hasSide ? { ranks: [4], from: "its-side" } : {}),
  adjacent: (place) => ({ to: nearestSquare(place) ?? SOME_SQUARE }),
};

/** The one form that two families share by name starts differently in each. */
export function familyStarter(family: Family, form: string, place: Place): JsonObject {
  return family === "condition" && form === "value" ? { value: truth(place) } : {};
}

/** What people most often compare, so that it need not be put together from a property and its owner. */
export function everydayFacts(place: Place): { attr: string; entity: Json }[] {
  const square = isTestedMove(place) ? fact("to") : nearestSquare(place);
  const pieceNames = [...new Set([anyPiece(place), unknownPiece(place)])];
  return [
    ...["Row", "Column", "Shade"].map((attr) => ({ attr, entity: square })),
    ...pieceNames.map((entity) => ({ attr: "PieceType", entity })),
    { attr: "TurnNumber", entity: "game" },
    { attr: "LastMover", entity: "game" },
  ].flatMap(({ attr, entity }) => (entity === undefined ? [] : { attr, entity }));
}

type Examples = Partial<Record<ValueType, JsonObject | undefined>>;

/** The parameters that each worked-out value starts with, by the type that is wanted of it. */
export function exampleValues(place: Place): Readonly<Record<string, Examples>> {
  const piece = anyPiece(place);
  const square = nearestSquare(place) ?? SOME_SQUARE;
  const [own, enemy] = [ownSide(place), enemySide(place)];
  const about = (attr: string): JsonObject => ({
    entity: piece ?? nearestStand(place) ?? SOME_SQUARE,
    attr,
  });
  const beside = { square: { kind: "adjacent", to: square } };
  const some = pieces({ excludeKing: true, ...beside }, enemy);
  const step = stepFrom(square, place);
  const count = { source: pieces(PAWNS, own) };
  const either = (yes: Json, no: Json): JsonObject => ({
    condition: exampleTests(place)[0],
    yes,
    no,
  });
  return {
    "ctx-attr": {
      piece: { entity: { offset: step }, attr: "Occupant" },
      square: piece === undefined ? undefined : about("Position"),
      color: piece === undefined ? { entity: "game", attr: "Turn" } : about("Color"),
      number: piece === undefined ? { entity: "game", attr: "TurnNumber" } : about("Value"),
      column: { entity: square, attr: "Column" },
      row: { entity: square, attr: "Row" },
      boolean: piece === undefined ? about("Open") : about("Promoted"),
      "piece-type": about("PieceType"),
      shade: { entity: square, attr: "Shade" },
    },
    "ctx-build": { piece: { col: 3, row: 3 }, square: { col: 3, row: 3 } },
    offset: { piece: step, square: step },
    select: {
      piece: { source: some },
      square: { source: { kind: "squares", filter: { ...beside.square, open: true } } },
      column: { source: { kind: "columns" } },
      row: { source: { kind: "rows" } },
    },
    count: { number: count },
    held: { number: { color: own ?? "white", pieceType: "pawn" } },
    calc: {
      number: { op: "add", args: [{ count: count.source }, 1] },
      color: { op: "other-color", args: [own ?? { "ctx-attr": { entity: "game", attr: "Turn" } }] },
      piece: { op: "first", args: [{ select: some }] },
      square: { op: "opposite-square", args: [square] },
    },
    if: {
      number: either(2, 1),
      column: either(3, 4),
      row: either(3, 4),
      color: either(own ?? "white", enemy ?? "black"),
      piece: { condition: exampleTests(place)[0], yes: livingPieces(place)[0] ?? { select: some } },
      square: either(square, { offset: step }),
      "piece-type": either("queen", "knight"),
    },
  };
}
