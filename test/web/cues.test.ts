import { expect, test } from "vitest";
import { applyMove, create, findMove, view } from "../../src/chess/index.js";
import { cuesOf, endingCues } from "../../src/web/game/cues.js";

function played(setup: object, moves: string) {
  let applied = { state: create({ seed: 1, ...setup }), events: [] };
  for (const text of moves.split(" "))
    applied = applyMove(applied.state, findMove(applied.state, text));
  return applied;
}

test.each([
  [{}, "e4", ["move"]],
  [{}, "e4 d5 exd5", ["capture"]],
  [{}, "e4 d5 Bb5", ["move", "check"]],
  [{ fen: "4k3/8/8/8/8/8/8/4K2R w K" }, "O-O", ["move"]],
  [{ variant: "atomic" }, "e4 d5 exd5", ["capture", "blast"]],
  [{ draft: true }, "e4 e5", ["move", "card"]],
])("in %j, %s sounds as %j", (setup, moves, cues) => {
  expect(cuesOf(played(setup, moves).events)).toEqual(cues);
});

test("a long chain of effects is cut short, but its check is heard", () => {
  const types = "piece-dropped piece-spared piece-destroyed piece-placed cards-offered check-given";
  const events = types.split(" ").map((type) => ({ type }));
  expect(cuesOf(events)).toEqual(["move", "shield", "blast", "check"]);
});

test("a mate is a defeat only for a player who lost it alone", () => {
  const { outcome } = view(played({}, "f3 e5 g4 Qh4").state);
  const seats = [["white"], ["black"], ["white", "black"], []];
  expect(seats.flatMap((local) => endingCues(outcome, local))).toEqual([
    "defeat",
    "victory",
    "victory",
    "victory",
  ]);
});
