import { expect, test } from "vitest";
import { findRule } from "../../src/chess/index.js";
import { settingText } from "../../src/messages/index.js";

const lasting = { version: 1, id: "mine", name: "Mine", primitives: [] };
const timed = { ...lasting, card: { plies: [4, 8] } };

test.each([
  [timed, undefined, "4–8 moves"],
  [timed, {}, "Whole game"],
  [timed, { plies: 1 }, "1 move"],
  [timed, { plies: 6, chooser: "black" }, "6 moves, Black’s card"],
  [lasting, { plies: null }, "Whole game"],
  [lasting, { chooser: "white" }, "Whole game, White’s rule"],
  [lasting, { plies: 40, filter: { color: "white" } }, "White only, 40 moves"],
  [findRule("minefield"), {}, "At once"],
])("a rule's length and owner are told as set: %#", (rule, setting, text) => {
  expect(settingText(rule, setting)).toBe(text);
});

test.each([
  [{ color: "opponent" }, "White only"],
  [{ relation: "ally" }, "Black only"],
  [{ pieceType: ["pawn", "princess"] }, "Pawns and princesses only"],
  [{ color: "chooser", pieceType: "rook" }, "Black’s rooks only"],
  [{ exceptType: ["king"] }, "Pieces other than kings only"],
  [{ color: "white", square: { kind: "centre" } }, "White pieces in the centre only"],
])("Black's rule confined to %j", (filter, words) => {
  const text = settingText(lasting, { chooser: "black", filter });
  expect(text).toBe(`${words}, whole game, Black’s rule`);
});

test("a filter that leaves nothing out is not called a confinement", () => {
  expect(settingText(lasting, { filter: { color: "both" } })).toBe("Whole game");
});
