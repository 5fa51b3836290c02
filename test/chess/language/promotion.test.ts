import { describe, expect, test } from "vitest";
import { checkSetup } from "../../../src/index.js";
import { eitherSide, holding } from "./either-side.js";
import { attr, bound, each, on, only, p, rule, shift } from "./helpers.js";

const side = (id, letter, betza, promotedFrom) =>
  p("define-piece", { id, name: id, letter, betza, promotedFrom });
const DRAGON = side("dragon", "D", "RF", "rook");
const pairs = (params) => [DRAGON, p("promote-pairs", { lastRanks: 2, ...params })];
const TO_HAND = p("set-capture-result", { toHand: true });
/** After each king's move, that side's rooks go two ranks forward. */
const CARRIED = on(
  "on-move",
  only("king"),
  each(
    "for-each-piece",
    { filter: { pieceType: ["rook", "pawn"], relation: "ally" } },
    shift(bound("x"), { offset: { from: bound("x"), forward: 2 } }),
  ),
);

describe("promote-pairs", () => {
  eitherSide("a piece turns over as it enters the zone, by choice if it is optional", (start) => {
    expect(start("Rd5", pairs()).moves("d5d7")).toBe("d5d7+");
    const game = start("Rd5", pairs({ optional: true }));
    expect([game.moves("d5d6"), game.moves("d5d7")]).toEqual(["d5d6", "d5d7 d5d7+"]);
    expect(game.san("d5d7+")).toBe("Rd7=D");
    expect(game.play("d5d7+").at("d7")).toBe("white dragon");
    expect(game.game.placement()).toMatch(/\+r/i);
  });

  eitherSide("on leaving, on capturing, and back again", (start) => {
    expect(start("Rd7", pairs()).moves("d7d2")).toBe("d7d2");
    expect(start("Rd7", pairs({ onLeaving: true })).moves("d7d2")).toBe("d7d2+");
    expect(start("Rd7 pb7", pairs({ onCapture: true })).moves("d7")).toContain("d7b7+ d7c7 ");
    const game = start("Rd5", pairs({ demotes: true })).play("d5d7+ h8g8 d7c7-");
    expect(game.at("c7")).toBe("white rook");
  });

  eitherSide("a promoted side goes to the hand as the plain one, unless it is kept", (start) => {
    const fen = "7k/8/8/3+r4/8/2N5/8/K7[] w";
    expect(start(fen, [DRAGON, TO_HAND]).play("c3d5").hand()).toEqual({ rook: 1 });
    const kept = p("set-capture-result", { toHand: true, keepsPromotion: true });
    const game = start(fen, [DRAGON, kept]).play("c3d5 h8g8 +R@b2");
    expect([game.at("b2"), game.hand()]).toEqual(["white dragon", {}]);
  });

  eitherSide("a piece that an effect moves turns over only where it has no choice", (start) => {
    expect(
      start("Rd5", [...pairs(), CARRIED])
        .play("a1b1")
        .at("d7"),
    ).toBe("white dragon");
    for (const params of [{ optional: true }, { onCapture: true }])
      expect(
        start("Rd5", [...pairs(params), CARRIED])
          .play("a1b1")
          .at("d7"),
      ).toBe("white rook");
  });

  eitherSide("a promoted side counts as promoted", (start) => {
    const tired = p("block-move-type", {
      moveType: "all",
      filter: { where: attr("it", "Promoted") },
    });
    expect(
      start("Rd5", [...pairs(), tired])
        .play("d5d7+ h8g8")
        .reach("d7"),
    ).toBe("");
  });

  eitherSide("a pawn may promote to the promoted sides of other pieces", (start) => {
    const to = p("override-promotion", { to: ["dragon", "horse"] });
    const game = start("Pb7 kh6", [DRAGON, side("horse", "H", "BW", "bishop"), to]);
    expect(game.moves("b7")).toBe("b7b8+b b7b8+r");
    expect(game.play("b7b8+b").at("b8")).toBe("white horse");
  });

  test.each([
    [[side("x", "X", "W", "cannon")], 'names the piece type "cannon"'],
    [[DRAGON, side("x", "X", "W", "rook")], "both the promoted side of one piece"],
    [[DRAGON, side("x", "X", "W", "dragon")], "only two sides"],
    [[side("x", "X", "W", "y"), side("y", "Y", "W", "x")], "only two sides"],
  ])("a pair that is not one is refused (%#)", (primitives, says) => {
    expect(checkSetup({ rules: [rule(...primitives)] }).errors[0].message).toContain(says);
  });
});

describe("limit-promotion", () => {
  const limit = (pieceTypes, count) => p("limit-promotion", { pieceTypes, count });

  eitherSide("a type is on offer only while the side has too few", (start) => {
    const limits = [limit("queen", 1), limit(["bishop", "knight"], 2)];
    expect(start("Pb7 Qc1 Nd1 qg5", limits).moves("b7")).toBe("b7b8b b7b8n b7b8r");
    expect(start("Pb7 Bc1 Nd1 qg5", limits).moves("b7")).toBe("b7b8q b7b8r");
  });

  eitherSide("with nothing to become, a pawn waits, but still gives check", (start) => {
    const rules = [p("override-promotion", { to: "queen" }), limit("queen", 1)];
    expect(start("Pb7 Qc1", rules).whyNot("b7", "b8")).toBe("forbidden");
    expect(start("Pg6 Qc1", rules).play("g6g7").inCheck()).toBe(true);
  });

  eitherSide("an effect's promotion keeps to it", (start) => {
    expect(
      start("Pb6 Qc1", [limit("queen", 1), CARRIED])
        .play("a1b1")
        .at("b8"),
    ).toBe("white rook");
  });
});

describe("forbid-dead-ends", () => {
  const OPTIONAL = p("override-promotion", { lastRanks: 2, optional: true, to: "rook" });

  eitherSide("promotion stays a choice until the piece could go no further", (start) => {
    expect(start("Pb7", [OPTIONAL]).moves("b7")).toBe("b7b8 b7b8r");
    const game = start("Pb7 Pc6", [OPTIONAL, p("forbid-dead-ends")]);
    expect([game.moves("b7"), game.moves("c6")]).toEqual(["b7b8r", "c6c7 c6c7r"]);
  });

  eitherSide(
    "a piece is not dropped there, and an effect that leaves it there promotes it",
    (start) => {
      const knight = p("define-piece", { id: "knight", name: "Knight", letter: "N", betza: "fN" });
      const game = start(holding("", "N"), [knight, p("set-drops"), p("forbid-dead-ends")]);
      expect(["N@c6", "N@c7", "N@c8"].map(game.can)).toEqual([true, false, false]);
      const carried = start("Pb6", [OPTIONAL, p("forbid-dead-ends"), CARRIED]).play("a1b1");
      expect(carried.at("b8")).toBe("white rook");
    },
  );
});
