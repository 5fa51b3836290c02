import { expect, test } from "vitest";
import { DRAW_REASONS, REFUSALS, WIN_REASONS } from "../../src/chess/types/moves.js";
import { chessText, describeEvents, namesOf, whyNotText } from "../../src/messages/index.js";

const names = namesOf(
  [
    { id: "minefield", name: "Minefield", card: {} },
    { id: "odd", name: "{count} <b>'s</b>" },
  ],
  [{ id: "rook", name: "Rook" }],
);
const rook = { id: 1, type: "rook", color: "white" };
const pawn = (id, color) => ({ id, type: "pawn", color });
const said = (...events) => describeEvents(events, names).map((line) => line.text);

test("every key of the engine has a sentence", () => {
  const keys = [
    ...REFUSALS.map((key) => `chess.why-not.${key}`),
    ...WIN_REASONS.map((key) => `chess.win.${key}`),
    ...DRAW_REASONS.map((key) => `chess.draw.${key}`),
  ];
  for (const key of keys) expect(chessText(key), key).toMatch(/^[A-Z].*\.$/);
});

test("a rook stopped by a mine gets the square it reached and the cause of its death", () => {
  expect(
    said(
      { type: "piece-moved", piece: rook, from: "a1", to: "a4", aimedAt: "a8", cause: "move" },
      { type: "piece-destroyed", piece: rook, square: "a4", cause: "mine", rule: "minefield" },
    ),
  ).toEqual([
    "The white rook sets out from a1 for a8 but is stopped on a4.",
    "Minefield: A mine blows up the white rook on a4.",
  ]);
});

test("alike events share one sentence", () => {
  const dies = (piece, square) => ({ type: "piece-destroyed", piece, square, cause: "effect" });
  expect(
    said(dies(pawn(2, "white"), "a2"), dies(pawn(3, "black"), "a7"), dies(pawn(4, "white"), "b2")),
  ).toEqual(["The white pawns on a2 and b2 and the black pawn on a7 are destroyed."]);
});

test("two pieces that trade places are named", () => {
  const moved = (piece, from, to) => ({ type: "piece-moved", piece, from, to, cause: "effect" });
  expect(said(moved(rook, "a1", "c7"), moved(pawn(2, "black"), "c7", "a1"))).toEqual([
    "The white rook on a1 and the black pawn on c7 trade places.",
  ]);
});

test("a card that did nothing says so", () => {
  expect(said({ type: "rule-activated", rule: "minefield", chooser: "black", plies: 0 })).toEqual([
    "Black plays Minefield. Nothing on the board changes.",
  ]);
});

test("only a rule that lasted is said to have ended", () => {
  expect(
    said({ type: "rule-expired", rule: "minefield" }, { type: "rule-expired", rule: "parry" }),
  ).toEqual(["Parry has ended."]);
});

test("an ordinary move is routine and an effect's move is not", () => {
  const moved = (cause) => ({ type: "piece-moved", piece: rook, from: "a1", to: "a2", cause });
  const lines = describeEvents([moved("move"), moved("effect")], names);
  expect(lines.map((line) => line.routine)).toEqual([true, false]);
});

test("a rule's name stays text", () => {
  expect(whyNotText({ key: "chess.why-not.forbidden", rule: "odd" }, names)).toBe(
    "{count} <b>'s</b>: That move is forbidden.",
  );
});

test("a chance or a die says whose it was, and one side's tries are not counted with the other's", () => {
  const chance = { type: "chance-rolled", probability: 0.5, hit: false };
  expect(
    said(
      { ...chance, player: "white" },
      { ...chance, player: "black", piece: pawn(2, "black"), square: "e5" },
      { type: "die-rolled", value: "rook", player: "black" },
    ),
  ).toEqual([
    "A 50% chance for White misses.",
    "A 50% chance for the black pawn on e5 misses.",
    "The die for Black shows rook.",
  ]);
});
