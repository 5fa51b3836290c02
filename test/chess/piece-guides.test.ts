import { expect, test } from "vitest";
import { pieceGuidesOf } from "../../src/chess/view/piece-guides.js";
import { create, variants } from "../../src/index.js";

const guides = (setup) => pieceGuidesOf(create({ seed: 1, ...setup }));
const guide = (variant, id) => guides({ variant }).find(({ type }) => type.id === id);
/** Such as "e5: e6". */
const drawn = ({ diagrams }) =>
  diagrams.map(
    ({ from, moves }) => `${from}: ${[...new Set(moves.map(({ to }) => to))].sort().join(" ")}`,
  );
const rule = (kind, params) => ({
  version: 1,
  id: "own",
  name: "Own",
  primitives: [{ kind, params }],
});

test("a piece whose moves depend on where it stands has a diagram for each place", () => {
  expect(drawn(guide("xiangqi", "pawn"))).toEqual(["e5: e6", "e6: d6 e7 f6"]);
  expect(drawn(guide("chess", "pawn"))).toEqual(["d4: c5 d5 e5", "d2: c3 d3 d4 e3"]);
  expect(drawn(guide("janggi", "pawn"))).toEqual(["e5: d5 e6 f5", "e9: d10 d9 e10 f10 f9"]);
});

test("a piece that keeps to a region is shown in the middle of it", () => {
  const general = guide("xiangqi", "king");
  expect(drawn(general)).toEqual(["e2: d2 e1 e3 f2"]);
  expect(general.region).toHaveLength(9);
});

test("a diagram tells a move from a capture, a hop and a leap that can be blocked", () => {
  const ways = (id, square) =>
    guide("xiangqi", id).diagrams[0].moves.filter(({ to }) => to === square);
  expect(ways("cannon", "e6")).toMatchObject([{ moves: true, captures: false, hops: false }]);
  expect(ways("cannon", "e7")).toContainEqual(
    expect.objectContaining({ captures: true, hops: true }),
  );
  expect(ways("knight", "f7")).toMatchObject([{ path: ["e6"] }]);
});

test("only the game's own pieces are listed, with what they promote to", () => {
  const shogi = guides({ variant: "minishogi" });
  expect(shogi.map(({ type }) => type.id).sort()).toEqual(
    "bishop dragon dragon-horse gold king pawn promoted-silver rook silver tokin".split(" "),
  );
  expect(guide("minishogi", "pawn")).toMatchObject({ promotions: ["tokin"], isShared: true });
  expect(guide("orda", "lancer")).toMatchObject({ color: "black", isShared: false });
});

test("a player's own rule shows in the diagram of the side that it changes", () => {
  const filter = { pieceType: "knight", color: "black" };
  const knights = guides({ rules: [rule("add-direction", { filter, betza: "fW" })] }).filter(
    ({ type }) => type.id === "knight",
  );
  expect(knights).toMatchObject([
    { color: "white", betza: "N", isUsual: true },
    { color: "black", betza: "NfW", isUsual: false },
  ]);
  expect(drawn(knights[1])).toEqual(["d5: b4 b6 c3 c7 d4 e3 e7 f4 f6"]);
});

test("a board of one rank has diagrams too, even for a piece that cannot move on it", () => {
  const line = guides({ fen: "KNR2nrk w" });
  expect(drawn(line.find(({ type }) => type.id === "king"))).toEqual(["d1: c1 e1"]);
  expect(drawn(line.find(({ type }) => type.id === "knight"))).toEqual(["d1: "]);
});

test.each(variants)("every piece of $id has a diagram with a move in it", ({ id }) => {
  const all = guides({ variant: id });
  expect(all.length).toBeGreaterThan(0);
  for (const { type, diagrams } of all) expect(diagrams[0].moves, type.id).not.toEqual([]);
});
