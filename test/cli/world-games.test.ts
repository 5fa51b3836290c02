import { expect, test } from "vitest";
import { drawBoard } from "../../src/cli/screen/board.js";
import { create, pieceTypesOf, view } from "../../src/index.js";
import { houserules } from "./harness.js";

const play = async (variant, typed, ...more) =>
  (await houserules(["play", "--variant", variant, ...more], typed)).stdout;

test("xiangqi is drawn on points, with its river and palaces, either way up", async () => {
  const shown = await play("xiangqi", ["Che3", "flip"]);
  expect(shown).toContain("  8  +  c  +  /  +  \\  +  c  +\n");
  expect(shown).toMatch(/\n {2}6 .*\n {5}~{25}\n {2}5 /);
  expect(shown).toMatch(/\n {2}5 .*\n {5}~{25}\n {2}6 /);
  expect(shown).toContain(
    "P soldier, H horse, E elephant, R chariot, K general, A advisor, C cannon",
  );
  expect(shown).toContain("Red to move.");
});

test("shogi shows a promoted piece, the hands and the sides' names", async () => {
  const shown = await play("shogi", ["c3c4", "g7g6", "b2h8+"]);
  expect(shown).toContain("  8  .  r  .  .  .  .  . +B  .\n");
  expect(shown).toContain("Sente's hand: bishop x1");
  expect(shown).toContain("Gote to move.");
});

test("a move without the duck is told how to add it, and the list names each move once", async () => {
  const shown = await play("duck", ["e4", "e4,e7", "moves g1", "e4,d5"]);
  expect(shown).toMatch(/> e4\nAdd a comma and the square to block, as in e4,[a-h]\d\.\n/);
  expect(shown).toContain("That move is legal, but it cannot block e7.");
  expect(shown).toMatch(/\nN[fh]3,… N[fh]3,…\n/);
  expect(shown).toContain("# Duck: d5");
  expect(shown).not.toContain("placed on");
});

test("janggi's points and pass, makruk's count and sittuyin's setting up are told", async () => {
  expect(await play("janggi", [])).toMatch(
    /Cho: 72 points\nHan: 73.5 points\n.*may also type "pass"/s,
  );
  expect(await play("makruk", ["Kb2"], "--fen", "6k1/8/8/8/8/8/8/KRR5 w")).toMatch(
    /Count to a draw: \d of 8/,
  );
  expect(await play("sittuyin", [])).toMatch(
    /Drop a piece from the hand, as in [A-Z]@[a-h][123]\./,
  );
});

test("in colour, an uncheckered board has one ground, and each side its own ink", () => {
  const state = create({ variant: "janggi" });
  const board = drawBoard(view(state), pieceTypesOf(state), { color: true });
  expect(new Set(board.match(/48;5;\d+/g)).size).toBe(1);
  const inkOf = (letter) => new RegExp(`38;5;(\\d+);48;5;\\d+m ${letter}`).exec(board)[1];
  expect(inkOf("K")).not.toBe(inkOf("k"));
});
