import { expect, test } from "vitest";
import { boardBefore, framesOf } from "../../src/web/board/frames.js";
import { geometryOf } from "../../src/web/board/geometry.js";
import { scenario } from "../chess/scenario.js";

const rook = { id: 1, type: "rook", color: "white" };
const moved = (from, to, cause) => ({ type: "piece-moved", piece: rook, from, to, cause });
const story = (frames) =>
  frames.map(({ pieces, markers }) =>
    [
      ...pieces.map(({ type, square, flourish }) => [type, square, flourish].join(" ").trim()),
      ...markers.map(({ kind }) => kind),
    ].join(", "),
  );

test("a rook reaches the mine before either goes", () => {
  const frames = framesOf({ pieces: [], markers: [] }, [
    moved("a1", "a4", "move"),
    { type: "marker-removed", marker: { id: 7, kind: "mine", square: "a4" }, cause: "used" },
    { type: "piece-destroyed", piece: rook, square: "a4", cause: "mine" },
  ]);
  expect(story(frames)).toEqual(["rook a4, mine", "rook a4 dies"]);
});

test("a piece is shown at each stop, and changes only at the last", () => {
  const frames = framesOf({ pieces: [{ ...rook, type: "queen", square: "h6" }], markers: [] }, [
    moved("a1", "a4", "move"),
    moved("a4", "c3", "portal"),
    moved("c3", "h6", "effect"),
    { type: "piece-converted", piece: rook, square: "h6", to: "queen" },
  ]);
  expect(story(frames)).toEqual(["rook a4", "rook c3", "rook h6", "queen h6 changes"]);
});

test("squares past the ninth rank have their place, either way up", () => {
  const shape = { files: 12, ranks: 12 };
  expect(geometryOf(shape).cellOf("k10")).toEqual({ x: 10, y: 2 });
  expect(geometryOf(shape, "black").squareAt({ x: 1.5, y: 9.5 })).toBe("k10");
  expect(geometryOf(shape).squareAt({ x: -0.2, y: 3 })).toBeNull();
});

test("the duck moves with the piece, and is a duck on the board before too", () => {
  const game = scenario(null, [], { variant: "duck" }).play("e4,d5");
  game.events.length = 0;
  game.play("e5,c3");
  const ducks = ({ markers }) => markers.map(({ square, picture }) => `${picture} ${square}`);
  expect(framesOf(game.view(), game.events).map(ducks)).toEqual([["duck c3"]]);
  expect(ducks(boardBefore(game.view(), game.events))).toEqual(["duck d5"]);
});
