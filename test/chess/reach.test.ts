import { describe, expect, test } from "vitest";
import { reachOf } from "../../src/index.js";
import { after, board, marker, p, scenario } from "./language/helpers.js";

const reach = (game, square) =>
  reachOf(game.state, square)
    .map(({ to, capture }) => (capture ? `x${to}` : to))
    .sort()
    .join(" ");

describe("a piece's reach", () => {
  test("is shown for either side, whoever is to move, and changes nothing", () => {
    const game = scenario(board("Pe4 pd5"));
    expect([reach(game, "e4"), reach(game, "d5")]).toEqual(["e5 xd5", "d4 xe4"]);
    expect(game.targets("e4")).toEqual(["d5", "e5"]);
  });

  test("names a square once, however many pieces a pawn could become there", () => {
    expect(reach(scenario(board("Pc7")), "c7")).toBe("c8");
  });

  test("leaves out what would expose its king", () => {
    expect(reach(scenario(board("Rh2 nh5")), "h5")).toBe("");
  });

  test("follows the rules in force", () => {
    expect(reach(after("pd7", marker("blocked", "d5")), "d7")).toBe("d6");
  });

  test("is empty where there is no piece or no square", () => {
    const game = scenario(board("Pe4"));
    expect([reach(game, "e5"), reach(game, "k9")]).toEqual(["", ""]);
  });
});

describe("a refusal says", () => {
  test("that there is no piece to move", () => {
    expect(scenario(null).whyNot("e4", "e5")).toEqual({
      key: "chess.why-not.no-piece",
      rule: null,
    });
  });

  test("that the game is over", () => {
    const game = scenario(null).play("f3", "e5", "g4", "Qh4#");
    expect(game.whyNot("a2", "a3")).toEqual({ key: "chess.why-not.game-over", rule: null });
  });

  test("which rule took a way of moving from a piece", () => {
    const grounded = p("block-move-type", { moveType: "double-step", target: "e2" });
    expect(after("Pe2", grounded).whyNot("e2", "e4").rule).toBe("test");
  });
});
