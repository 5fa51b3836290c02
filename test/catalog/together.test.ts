import { describe, expect, test } from "vitest";
import { cards } from "../../src/index.js";
import { atStart, marker, rule, START, scenario } from "../chess/scenario.js";
import { countOf, optionsOf, seeds, withCard, words } from "./card-game.js";

const ROOK_CHECKS = "4k3/4r3/8/8/8/8/P7/4K3 w";
const drafting = (...deck) => ({ draft: { deck } });

describe("never stuck", () => {
  test("a tornado too far for short-stop leaves the other moves", () => {
    const game = scenario(START, ["short-stop", "tornado"]).play("white:e4");
    expect(game.moves()).toEqual(words("a2a3 b2b3 c2c3 d2d3 e2e3 f2f3 g2g3 h2h3"));
  });

  test("hobbit-battle with no pawn able to move is a pass", () => {
    const game = withCard("hobbit-battle", "4k3/7p/8/p7/P7/8/8/4K2R w - -");
    expect(game.moves()).toEqual(["pass"]);
    expect(game.play("pass").view().turn).toBe("black");
  });

  test("hobbit-battle in a check that no pawn can answer is mate", () => {
    expect(withCard("hobbit-battle", "4k3/8/8/8/8/8/P2p4/4K3 w").outcome()).toMatchObject({
      winner: "black",
      reasonKey: "chess.win.checkmate",
    });
  });

  test("drafted-for-battle skips a side with no bishop or knight", () => {
    const game = withCard("drafted-for-battle", "r3k3/8/8/8/8/8/8/1N2K3 w - -");
    expect(game.moves()).toEqual(["white:b1"]);
    expect(game.play("white:b1").placement()).toBe("r3k3/8/8/8/8/8/8/1K2N3");
  });

  test("the corporate ladder does not offer a piece alone on its file, or with only a king", () => {
    const game = withCard("moving-up-the-corporate-ladder", "4k3/p7/8/8/8/8/P3P2P/4K3 w");
    expect(optionsOf(game)).toEqual(["a2", "a7"]);
  });
});

describe("check", () => {
  test.each(["christmas-truce", "hobbit-slaughter", "god-kings"])(
    "there is none under %s",
    (id) => {
      expect(scenario(ROOK_CHECKS).view().check).toEqual(["e1"]);
      const game = withCard(id, ROOK_CHECKS);
      expect(game.view().check).toEqual([]);
      expect(game.moves()).toContain("a2a3");
    },
  );

  test("freezing an attacked king's file lifts the check", () => {
    const game = withCard("mr-freeze", "4k3/8/8/8/8/8/7P/r3K3 w").play("white:e");
    expect([game.view().check, game.moves()]).toEqual([[], ["h2h3", "h2h4"]]);
  });

  test("under short-stop a knight checks from beside the king, not from a leap away", () => {
    expect(withCard("short-stop", "4k3/8/8/8/8/3n4/8/4K3 w").view().check).toEqual([]);
    expect(withCard("short-stop", "4k3/8/8/8/8/8/8/3nK3 w").view().check).toEqual(["e1"]);
  });

  test("under role-reversal a distant queen gives none", () => {
    expect(withCard("role-reversal", "k7/8/8/8/8/4q3/8/4K3 w").view().check).toEqual([]);
    expect(withCard("role-reversal", "k7/8/8/8/8/8/4q3/4K3 w").view().check).toEqual(["e1"]);
  });

  test("a king that a card exposes cannot be taken, and answers on its own turn", () => {
    const game = withCard("drift-left", "4k3/p7/8/8/8/8/8/K2R4 w");
    expect([game.pieceAt("d8"), game.targets("d1").includes("d8")]).toEqual(["black king", false]);
    expect(game.play("Kb1").view().check).toEqual(["d8"]);
    expect(game.moves()).not.toContain("a7a6");
  });

  test("drift-left that mates its chooser ends the game at once", () => {
    const game = scenario("k1r5/8/8/8/8/P3n3/1PPP4/1BKR4 w - -", [], drafting("drift-left"));
    expect(game.play("a4", "Kb8").view().check).toEqual([]);
    // The knight drifts to d3, where the c-pawn is pinned and cannot take it.
    expect(game.play("white:drift-left").outcome()).toMatchObject({ winner: "black" });
    expect(game.moves()).toEqual([]);
  });

  test("hot-drop that mates its chooser ends the game at once", () => {
    const games = seeds(60).map((seed) => withCard("hot-drop", "k7/8/8/8/8/8/6PP/7K w", { seed }));
    const mated = games.filter((game) => game.outcome().kind !== "playing");
    expect(mated.length).toBeGreaterThan(0);
    for (const game of mated) expect([game.outcome().winner, game.moves()]).toEqual(["black", []]);
  });
});

describe("movement", () => {
  test("ice-physics leaves the king the leaps of knee-surgery", () => {
    const game = scenario("7k/8/8/8/8/8/8/K7 w", ["knee-surgery", "ice-physics"]);
    expect(game.targets("a1")).toEqual(words("a2 a3 b1 b2 b3 c1 c2 c3"));
  });

  test("a warrior-king's long moves wrap under pacman-style", () => {
    const game = scenario("3k4/2ppp3/8/8/8/8/PP6/KN6 w", ["warrior-king", "pacman-style"]);
    expect(game.targets("a1")).toEqual(expect.arrayContaining(words("h1 f1 c1 h2 g3 f4")));
  });

  test("hobbit-slaughter forbids a wrapped capture of a knight", () => {
    const fen = "4k3/8/8/7n/P7/8/8/4K3 w";
    expect(scenario(fen, ["pacman-style"]).targets("a4")).toEqual(["a5", "h5"]);
    expect(scenario(fen, ["pacman-style", "hobbit-slaughter"]).targets("a4")).toEqual(["a5"]);
  });

  test("a rook that castles onto a pit dies", () => {
    const game = withCard("bottomless-pit", "4k3/8/8/8/8/8/8/4K2R w K").play("white:f1", "O-O");
    expect(game.placement()).toBe("4k3/8/8/8/8/8/8/6K1");
  });

  test("a mine stops a rook short of its capture", () => {
    const mined = rule(atStart(marker("mine", "a3")));
    const game = scenario("4k3/8/8/n7/8/8/8/R3K3 w - -", [mined, "parry"]).play("a1a5");
    expect(game.placement()).toBe("4k3/8/8/n7/8/8/8/4K3");
    expect(game.eventsOf("piece-moved")).toMatchObject([{ to: "a3", aimedAt: "a5" }]);
    expect(game.eventsOf("piece-destroyed")).toMatchObject([{ square: "a3", cause: "mine" }]);
    expect(game.eventsOf("piece-captured")).toEqual([]);
  });

  test("a card that touches neither king nor rook keeps the castling rights", () => {
    const fen = "r3k2r/pppppppp/1nbq4/8/8/1NBQ4/PPPPPPPP/R3K2R w KQkq -";
    const homes = (game) =>
      words("a1 e1 h1 a8 e8 h8")
        .map((square) => game.piece(square)?.id + game.pieceAt(square))
        .join();
    const games = cards.map(({ id }) => withCard(id, fen));
    for (const game of games)
      while (game.view().choice) game.play(game.moves()[game.moves().length >> 1]);
    const untouched = games.filter((game) => homes(game) === homes(scenario(fen)));
    expect(untouched.length).toBeGreaterThan(70);
    for (const game of untouched) expect(game.fen().split(" ")[2]).toBe("KQkq");
    expect(withCard("march-of-the-pawnguins", fen).play("O-O").pieceAt("f1")).toBe("white rook");
  });
});

describe("effects", () => {
  const bomb = { rule: "living-bomb", plies: 2 };

  test("a frozen piece survives a living-bomb", () => {
    const game = scenario("4k3/8/8/8/1pNp4/8/8/4K3 w", ["mr-freeze", bomb]);
    game.play("white:b", "white:c4", "Kd1", "Kd8");
    expect(game.placement()).toBe("3k4/8/8/8/1p6/8/8/3K4");
  });

  test("an invulnerable piece survives a living-bomb", () => {
    const potion = { rule: "invulnerability-potion", chooser: "black" };
    const game = scenario("4k3/8/8/8/1pN5/8/8/4K3 w", [potion, bomb]).play(
      "white:c4",
      "Kd1",
      "Kd8",
    );
    expect(game.placement()).toBe("3k4/8/8/8/1p6/8/8/3K4");
  });

  test.each(["living-bomb", "mitosis"])("%s does not pass to the captor", (id) => {
    const game = withCard(id, "4k3/8/8/3p4/4N3/5P2/7P/4K3 w", { plies: 3 });
    game.play("white:e4", "h3", "dxe4", "h4");
    expect(game.placement()).toBe("4k3/8/8/8/4p2P/5P2/8/4K3");
    expect(game.targets("e4")).toEqual(["e3", "f3"]);
  });

  test("a sign on a square does not keep out a real marker of its kind", () => {
    const game = scenario(START, ["time-bomb", { rule: "eviction", plies: 1 }]);
    expect(countOf(game.play("white:e7", "white:e2", "a3"), "pawn")).toBe(14);
  });

  test("all-on-red flips once on a turn with a draft, whether old or new", () => {
    const flips = (game) => game.eventsOf("chance-rolled").length;
    const old = scenario(START, ["all-on-red"], drafting("ice-age"));
    expect(flips(old.play("a3", "a6", "white:ice-age"))).toBe(3);
    const fresh = scenario(START, [], drafting("all-on-red"));
    expect(flips(fresh.play("a3", "a6", "white:all-on-red"))).toBe(1);
  });

  test("a card that shows 2 plies left governs two more moves", () => {
    const game = withCard("minors-grounded", START, { plies: 3 }).play("a3");
    expect(game.view().rules[0].pliesLeft).toBe(2);
    expect(game.targets("g8")).toEqual([]);
    expect(game.play("a6").targets("g1")).toEqual([]);
    expect(game.play("a4").targets("g8")).toEqual(["f6", "h6"]);
  });
});
