import { describe, expect, test } from "vitest";
import {
  add,
  after,
  atStart,
  attr,
  board,
  compare,
  counter,
  counting,
  destroy,
  fact,
  KINGS,
  marker,
  men,
  on,
  p,
  pieces,
  place,
  plies,
  reach,
  rule,
  scenario,
  under,
} from "./helpers.js";

describe("define-piece", () => {
  test("adds a type that effects can place", () => {
    const camel = p("define-piece", {
      id: "dromedary",
      name: "Dromedary",
      letter: "Y",
      betza: "C",
    });
    const game = under("", camel, atStart(place("dromedary", "white", "h1")));
    expect([reach(game, "h1"), game.placement()]).toEqual(["e2 g4", "7k/8/8/8/8/8/8/K6Y"]);
  });
});

describe("set-royalty", () => {
  test("by capture there is no check, and taking the king wins", () => {
    const game = under("Rd1", p("set-royalty", { by: "capture" })).play("d1d8", "h8g8", "d8g8");
    expect(game.outcome()).toMatchObject({ kind: "won", winner: "white" });
  });
  test("protection follows royalty, not type", () => {
    const game = under(
      "Nd4 nd6",
      p("set-royalty", { pieceTypes: ["knight"] }),
      atStart(destroy(["d4", "h8"])),
    );
    expect([game.pieceAt("d4"), game.pieceAt("h8")]).toEqual(["white knight", null]);
  });
});

describe("set-turn", () => {
  test("lifetimes count plies, and turn triggers count turns", () => {
    const game = scenario(KINGS, [
      counting(
        p("set-turn", { moves: 2 }),
        on("on-turn-end", {}, add("n", 1)),
        atStart(marker("mine", "e4", { lifetime: plies(2) })),
      ),
    ]);
    expect([game.play("a1b1").view().turn, counter(game, "n"), game.markers()]).toEqual([
      "white",
      0,
      ["mine e4"],
    ]);
    expect([game.play("b1a1").view().turn, counter(game, "n"), game.markers()]).toEqual([
      "black",
      1,
      [],
    ]);
  });
});

describe("end-when", () => {
  test("outranks checkmate", () => {
    const lose = p("end-when", {
      result: "loss",
      condition: { kind: "any", of: pieces({ color: fact("player"), square: "d8" }) },
    });
    expect(under("Rd1 pg7 ph7", lose).play("d1d8").outcome()).toMatchObject({
      kind: "won",
      winner: "black",
      rule: "test",
    });
  });
});

describe("end-game", () => {
  test("outranks stalemate, and may end a game before it starts", () => {
    expect(
      under("Qg1", on("on-move", {}, p("end-game", { winner: "self" })))
        .play("g1g6")
        .outcome(),
    ).toMatchObject({ winner: "white" });
    const game = after("", p("end-game"));
    expect([game.outcome().kind, game.moves()]).toEqual(["drawn", []]);
  });
});

describe("set-stalemate", () => {
  test.each([
    ["win", "black"],
    ["loss", "white"],
  ])("a %s for the side with no move", (result, winner) => {
    expect(under("Qg1", p("set-stalemate", { result })).play("g1g6").outcome()).toMatchObject({
      kind: "won",
      winner,
    });
  });
});

describe("set-check-limit", () => {
  test("that many checks win", () => {
    const game = under("Rd1", p("set-check-limit", { count: 2 })).play("d1d8", "h8h7");
    expect(game.outcome().kind).toBe("playing");
    expect(game.play("d8d7").outcome()).toMatchObject({ winner: "white" });
  });
});

describe("set-dead-position", () => {
  test("draws the game when its condition holds", () => {
    const dead = rule(p("set-dead-position", { condition: compare({ count: pieces() }, "<", 4) }));
    const game = scenario(board("Rd1 pd5"), [dead], { automaticDraws: true });
    expect(game.outcome().kind).toBe("playing");
    expect(game.play("d1d5").outcome().reasonKey).toBe("chess.draw.insufficient-material");
  });
});

describe("add-to-hand", () => {
  test("gives drops, but no pawn drop on an end rank and no king", () => {
    const king = { "ctx-attr": { entity: "a1", attr: "PieceType" } };
    const game = after("", p("add-to-hand", { pieceType: ["pawn", king] }));
    expect(game.moves().filter((move) => move.includes("@"))).toHaveLength(48);
    expect(men(game.play("P@e4"))).toBe("Pe4");
    expect(game.view().hands.white).toEqual({});
  });
});

describe("offer-action", () => {
  test("takes the place of a move, for its side, while its condition holds", () => {
    const condition = attr("d4", "Open");
    const game = under(
      "",
      on(
        "offer-action",
        { label: "Recruit", color: "white", condition },
        place("pawn", "white", "d4"),
      ),
    );
    const [action] = game.moves().filter((move) => !move.startsWith("a1"));
    expect([men(game.play(action)), game.view().turn, game.view().actions]).toEqual([
      "Pd4",
      "black",
      [],
    ]);
    expect(game.play("h8g8").view().actions).toEqual([]);
  });
});

describe("move-crown", () => {
  test("makes another piece the royal one", () => {
    const game = after("Nd4", p("move-crown", { from: "a1", to: "d4" }));
    expect([game.piece("a1").royal, game.piece("d4").royal]).toEqual([undefined, true]);
  });
});
