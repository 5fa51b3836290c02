import { expect, test } from "vitest";
import { countOf, expectOdds, seeds, squaresOf, withCard } from "./card-game.js";

const SEEDS = seeds(1000);
const CAPTURE = "4k3/8/3p4/3n4/8/8/8/3RK3 w - -";
const KINGS = "4k3/8/8/8/8/8/8/4K3 w";

test.each([
  ["second-chance", 1 / 2, (game) => countOf(game, "knight") === 1],
  ["kamikaze", 1 / 4, (game) => game.pieceAt("d6") === null],
  ["critical-strike", 1 / 2, (game) => game.pieceAt("d6") === null],
])("%s acts on a share of %d of captures", (id, odds, acted) => {
  expectOdds(
    SEEDS.map((seed) => acted(withCard(id, CAPTURE, { seed }).play("d1d5"))),
    odds,
  );
});

test.each(["all-on-red", "coin-flip-restriction"])("%s binds half of all turns", (id) => {
  expectOdds(
    SEEDS.map((seed) => withCard(id, CAPTURE, { seed }).view().onlyKing),
    1 / 2,
  );
});

test("risk-it-rook: a half for the chooser and, apart from that, a quarter for the opponent", () => {
  const rooks = SEEDS.map((seed) => withCard("risk-it-rook", KINGS, { seed })).map((game) => [
    countOf(game, "white rook"),
    countOf(game, "black rook"),
  ]);
  expectOdds(
    rooks.map(([white]) => white),
    1 / 2,
  );
  expectOdds(
    rooks.map(([, black]) => black),
    1 / 4,
  );
  expectOdds(
    rooks.map(([white, black]) => white && black),
    1 / 8,
  );
});

test("spreading-rot: 0.33 for each neighbour, whatever befell the other", () => {
  const left = SEEDS.map((seed) =>
    squaresOf(withCard("spreading-rot", "4k3/8/8/p7/P7/8/8/4K3 w", { seed }).play("e1d1"), "pawn"),
  );
  expectOdds(
    left.map((pawns) => !pawns.includes("a4")),
    0.33,
  );
  expectOdds(
    left.map((pawns) => !pawns.includes("a5")),
    0.33,
  );
  expectOdds(
    left.map((pawns) => pawns.length === 0),
    0.33 * 0.33,
  );
});

test("they-deserved-it: each piece is as likely as the next", () => {
  const victims = SEEDS.map(
    (seed) => withCard("they-deserved-it", CAPTURE, { seed }).eventsOf("piece-destroyed")[0].square,
  );
  expect(new Set(victims).size).toBe(3);
  for (const square of ["d1", "d5", "d6"])
    expectOdds(
      victims.map((victim) => victim === square),
      1 / 3,
    );
});
