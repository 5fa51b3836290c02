import { describe, expect, test } from "vitest";
import { attr, on, p, rule, scenario } from "../scenario.js";

describe("offer-action", () => {
  const spell = (params) => rule(p("offer-action", { label: "Wave", ...params, primitives: [] }));

  test("a free one leaves the turn with its player, and comes once a turn", () => {
    const game = scenario(null, [spell({ free: true })]).play("action:1.0");
    expect(game.state).toMatchObject({ turn: "white", ply: 0 });
    expect(game.view().actions).toEqual([]);
    expect(game.play("e4").view().actions).toMatchObject([{ label: "Wave", free: true }]);
  });

  test("free ones are no repetition of the position", () => {
    const game = scenario(null, [spell({ free: true }), spell({ free: true })], {
      automaticDraws: true,
    });
    expect(game.play("action:1.0", "action:2.0").outcome().kind).toBe("playing");
  });

  test.each([true, false])("in check, only one that says so is offered (free: %s)", (free) => {
    const checked = "4k3/8/8/8/8/8/8/r3K3 w";
    expect(scenario(checked, [spell({ free })]).view().actions).toEqual([]);
    expect(scenario(checked, [spell({ free, inCheck: true })]).view().actions).toHaveLength(1);
  });
});

describe("set-turn-length", () => {
  test("each turn can have one move more than the last", () => {
    const game = scenario(null, [
      rule(p("set-turn-length", { moves: attr("game", "TurnNumber") })),
    ]);
    expect(game.play("e4", "e5", "d6").view()).toMatchObject({ turn: "white", movesLeftInTurn: 3 });
  });
});

describe("add-moves", () => {
  test("a capture earns another move", () => {
    const game = scenario(null, [rule(on("on-capture", {}, p("add-moves")))]);
    expect(game.play("e4", "d5", "exd5").state.turn).toBe("white");
    expect(game.play("d6", "a6").state.turn).toBe("white");
  });
});

describe("skip-turn", () => {
  const stun = rule(on("on-capture", {}, p("skip-turn", { color: "its-enemy" })));

  test("the player misses one turn", () => {
    const game = scenario(null, [stun]).play("e4", "d5", "exd5");
    expect(game.eventsOf("turn-skipped")).toEqual([{ type: "turn-skipped", player: "black" }]);
    expect(game.play("a3").state.turn).toBe("black");
  });

  test("a player in check misses the turn after instead", () => {
    const game = scenario("r3k3/8/8/8/8/8/8/R3K3 w", [stun]).play("Rxa8");
    expect(game.state.turn).toBe("black");
    expect(game.play("Ke7", "Kd1").state.turn).toBe("white");
  });
});

describe("allow-refusal", () => {
  const refusal = [rule(p("allow-refusal"))];

  test("a move waits for the opponent, and stands once it is accepted", () => {
    const game = scenario(null, refusal).play("e4");
    expect(game.view().choice).toMatchObject({
      waitingFor: ["black"],
      proposed: { from: "e2", to: "e4" },
    });
    expect(game.play("black:accept").pieceAt("e4")).toBe("white pawn");
  });

  test("a refused move cannot be made again, and the next one stands", () => {
    const game = scenario(null, refusal).play("e4", "black:refuse");
    expect(game.targets("e2")).toEqual(["e3"]);
    expect(game.play("d4").state.turn).toBe("black");
    expect(game.play("d5", "white:accept").targets("e2")).toEqual(["e3", "e4"]);
  });

  test("an only move cannot be refused", () => {
    expect(scenario("7k/8/8/8/8/8/r7/7K w", refusal).play("Kg1").state.turn).toBe("black");
  });
});

describe("deal-cards", () => {
  const held = (count) => {
    const dealing = rule(on("on-move", {}, p("deal-cards", { color: "its-side", count })));
    const game = scenario(null, [dealing], { draft: { deck: "gentle", hold: true } }).play("e4");
    return ["white", "black"].map((player) => game.view(player).heldCards.counts[player]);
  };

  test("a player draws more, or discards", () => {
    expect([held(2), held(-1)]).toEqual([
      [5, 3],
      [2, 3],
    ]);
  });
});
