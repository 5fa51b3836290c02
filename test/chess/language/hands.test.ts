import { describe, expect } from "vitest";
import { eitherSide, holding } from "./either-side.js";
import { attr, compare, fact, on, only, p } from "./helpers.js";

describe("set-drops", () => {
  eitherSide("a drop obeys every block that is about its type", (start) => {
    const rules = [
      p("set-drops", { ranks: [1, 2] }),
      p("set-drops", { pieceTypes: "rook", squares: ["c1", "c3"], mirrored: true }),
    ];
    const game = start(holding("", "RN"), rules);
    expect([game.moves("R"), game.moves("N").split(" ").length]).toEqual(["R@c1", 15]);
  });

  eitherSide("so many to a file, the end ranks, and never", (start) => {
    const rules = [
      p("set-drops", { pieceTypes: "pawn", perFile: 1, onEndRanks: true }),
      p("set-drops", { pieceTypes: "queen", never: true }),
    ];
    const game = start(holding("Pc2 pd7", "PQ"), rules);
    expect(["P@c5", "P@d5", "P@d1", "Q@d5"].map(game.can)).toEqual([false, true, true, false]);
    expect(start(holding("", "P"), [p("set-drops")]).can("P@d1")).toBe(false);
  });

  eitherSide("a pair may be dropped with either side up", (start) => {
    const dragon = p("define-piece", {
      id: "dragon",
      name: "Dragon",
      letter: "D",
      betza: "RF",
      promotedFrom: "rook",
    });
    const game = start(holding("", "R"), [dragon, p("set-drops", { asPromoted: true })]);
    expect(game.can("R@c3")).toBe(true);
    expect([game.play("+R@c3").at("c3"), game.hand()]).toEqual(["white dragon", {}]);
  });

  eitherSide("a king in hand is not dropped into check, and is royal once it is down", (start) => {
    const game = start("1r5k/8/8/8/8/8/8/8[K] w", [p("set-drops", { ranks: 1 })]);
    expect([game.can("K@a1"), game.can("K@b1")]).toEqual([true, false]);
    expect(game.play("K@a1 b8a8").inCheck()).toBe(true);
  });

  eitherSide("a player may have to empty the hand first, and a rule can count it", (start) => {
    const first = [p("set-drops", { ranks: 1 }), p("must-class", { class: "drop-if-possible" })];
    expect(start(holding("", "N"), first).moves("a1")).toBe("");
    const wins = p("end-when", { condition: compare(attr(fact("player"), "InHand"), "=", 0) });
    const game = start(holding("", "Nnn"), [p("set-drops"), wins]);
    expect([game.end(), game.play("N@c3").end()]).toEqual(["playing", "white rule"]);
  });
});

describe("drop-on-both-shades", () => {
  const RULES = [p("set-drops", { ranks: 1 }), p("drop-on-both-shades", { pieceType: "bishop" })];

  eitherSide("the second goes on the other shade", (start) => {
    expect(start(holding("Bc1", "B"), RULES).moves("B")).toBe("B@b1 B@d1 B@f1 B@h1");
  });

  eitherSide("another piece may not take its last square", (start) => {
    const game = start(holding("Bc1 Nb1 Nd1 Rf1", "BQ"), RULES);
    expect(game.moves("Q")).toBe("Q@e1 Q@g1");
  });
});

describe("allow-gating", () => {
  const GATING = [p("allow-gating", { pieceTypes: "queen" }), p("set-drops", { never: true })];

  eitherSide("a piece enters behind one that makes its first move, and only then", (start) => {
    const game = start("7k/8/8/8/8/8/8/KN6[QR] w B", GATING);
    expect([game.moves("b1c3"), game.san("b1c3q")]).toEqual(["b1c3 b1c3q", "Nc3/Q"]);
    expect(game.play("b1c3 h8g8 c3b1 g8h8").moves("b1c3")).toBe("b1c3");
    const gated = start("7k/8/8/8/8/8/8/KN6[QR] w B", GATING).play("b1c3q");
    expect([gated.at("b1"), gated.hand()]).toEqual(["white queen", { rook: 1 }]);
  });

  eitherSide("castling opens either square", (start) => {
    const fen = "k7/8/8/8/8/8/8/4K2R[Q] w K";
    expect(start(fen, GATING).play("e1g1q").at("e1")).toBe("white queen");
    const game = start(fen, GATING);
    expect([game.san("h1e1q"), game.play("h1e1q").at("h1")]).toEqual(["O-O/Qh1+", "white queen"]);
  });

  eitherSide("a pinned piece may not leave, though its place would be taken", (start) => {
    expect(start("7k/8/8/8/8/8/8/KN5r[Q] w B", GATING).reach("b1")).toBe("");
  });

  eitherSide("nothing enters behind a capture that is cancelled, or made from afar", (start) => {
    const fen = "7k/8/8/8/8/2p5/8/KN6[Q] w B";
    const game = start(fen, [...GATING, on("on-captured", {}, p("cancel-capture"))]).play("b1c3q");
    expect([game.at("b1"), game.hand()]).toEqual(["white knight", { queen: 1 }]);
    const shoots = p("set-capture-result", { attacker: "stays" });
    expect(start(fen, [...GATING, shoots]).moves("b1c3")).toBe("b1c3");
  });

  eitherSide("a capture that waits for a choice still gates, after a save", (start) => {
    const asks = on(
      "on-captured",
      only("pawn"),
      p("request-choice", {
        kind: "option",
        options: ["go", "stop"],
        bind: "x",
        then: [
          p("conditional", {
            condition: compare({ $var: "x" }, "=", "stop"),
            then: [p("cancel-capture")],
          }),
        ],
      }),
    );
    const game = start("7k/8/8/8/8/2p5/8/KN6[Q] w B", [...GATING, asks]).play("b1c3q black:go");
    expect([game.at("b1"), game.at("c3")]).toEqual(["white queen", "white knight"]);
  });
});

describe("what is held", () => {
  eitherSide("the victims of a blast may go to their enemies' hands", (start) => {
    const hands = (blastToHand) => {
      const blast = p("set-capture-result", { toHand: true, blastRadius: 1, blastToHand });
      const game = start("Rd1 Nc5 bd5 qe5", [blast]).play("d1d5");
      return [game.hand(), game.hand("black")];
    };
    expect(hands(false)).toEqual([{ bishop: 1 }, {}]);
    expect(hands(true)).toEqual([{ bishop: 1, queen: 1 }, { knight: 1 }]);
  });

  eitherSide("a rule can count some types in one hand", (start) => {
    const held = { held: { color: "its-side", pieceType: ["pawn", "rook"] } };
    const rules = [p("set-drops"), p("end-when", { condition: compare(held, ">=", 3) })];
    const end = (hands) => start(holding("", hands), rules).end().split(" ")[0];
    expect(["PPR", "PPNp", "PRpr"].map(end)).toEqual(["white", "playing", "playing"]);
  });
});
