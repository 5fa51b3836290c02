import { describe, expect, test } from "vitest";
import { atStart, marker, rule, START, scenario } from "../chess/scenario.js";
import { countOf, optionsOf, outcomesOf, squaresOf, withCard, words } from "./card-game.js";

describe("cards that leave nothing to chance or choice", () => {
  // biome-ignore format: a table reads best with one row a line
  test.each([
    ["drift-left", "the right half steps left, kings too, nearest first", "4k3/8/8/3pPP2/8/5NBR/8/4K3", "3k4/8/8/3pPP2/8/4NBR1/8/3K4"],
    ["march-of-the-pawnguins", "a column advances whole, and White wins a contested square", "4k3/8/2p5/8/P1P4n/P6P/8/4K3", "4k3/8/2p5/P1P5/P6n/7P/8/4K3"],
    ["march-of-the-pawnguins", "a pawn that reaches the end is a queen", "8/P7/7k/8/8/8/8/4K3", "Q7/8/7k/8/8/8/8/4K3"],
    ["the-rumbling", "pawns crush either side, the chooser's first, and stop at a king", "4k3/4P3/8/p6p/P7/2N5/2P5/4K3", "4k3/4P3/8/P7/7p/2P5/8/4K3"],
    ["queens-take-vows", "all queens become bishops", "3qk3/8/8/8/8/8/8/Q2QK2R", "3bk3/8/8/8/8/8/8/B2BK2R"],
    ["pawns-retreat", "pawns step back where they can", "4k3/4p3/p7/8/7P/7P/4P3/4K3", "4k3/p3p3/8/8/8/7P/4P2P/4K3"],
    ["chaaaarge", "the chooser's pieces advance, but not the king", "4k3/8/7p/7P/8/8/P7/R3K3", "4k3/8/7p/7P/8/P7/R7/4K3"],
    ["the-enemy-is-routed", "enemy pieces fall back, but not the king", "r7/4k3/n7/p7/7P/8/8/4K3", "r7/n3k3/p7/8/7P/8/8/4K3"],
    ["get-up-in-their-face", "the chooser's pieces slide up to what is in the way", "4k3/p7/8/8/8/8/P7/R3K3", "4k3/p7/P7/R7/8/8/8/4K3"],
    ["a-light-breeze", "the middle files move right, crushing all but a king", "4kb2/8/8/3pPn2/8/8/8/3QRK2", "5k2/8/8/4pP2/8/8/8/4QK2"],
    ["pyroclasm", "all pawns die", "rn2k3/pp6/8/8/8/8/6PP/4K1NR", "rn2k3/8/8/8/8/8/8/4K1NR"],
    ["wrath-of-god", "kings and queens are left", START.split(" ")[0], "3qk3/8/8/8/8/8/8/3QK3"],
    ["mutation", "bishops and rooks trade types", "r1b1k3/8/8/8/8/8/8/RNB1K3", "b1r1k3/8/8/8/8/8/8/BNR1K3"],
    ["rite-of-passage", "only pawns past the middle become queens", "4k3/8/8/P6p/P6p/8/8/3K4", "4k3/8/8/Q6p/P6q/8/8/3K4"],
    ["graveyard-shift", "the board turns round", "4k3/8/8/8/8/8/1P6/R3K2n", "n2K3R/6P1/8/8/8/8/8/3k4"],
  ])("%s: %s", (id, _, before, after) => {
    expect(withCard(id, `${before} w - -`).placement()).toBe(after);
  });

  test("the-rumbling: Black's pawns go first when Black chose it", () => {
    const game = withCard("the-rumbling", "4k3/8/8/p7/P7/8/8/4K3 b", { chooser: "black" });
    expect(game.placement()).toBe("4k3/8/8/8/p7/8/8/4K3");
  });

  test("graveyard-shift: a piece whose opposite square is blocked takes the nearest open one", () => {
    const game = scenario("4k3/8/8/8/8/8/8/N3K3 w", [
      rule(atStart(marker("blocked", "h8"))),
      "graveyard-shift",
    ]);
    expect(["g8", "h7"]).toContain(squaresOf(game, "knight")[0]);
  });
});

describe("cards that draw at random", () => {
  test("they-deserved-it: any one piece but a king dies", () => {
    const left = (seed) => withCard("they-deserved-it", "n3k3/8/8/8/8/8/P7/4K3 w", { seed });
    expect(outcomesOf((seed) => left(seed).placement())).toEqual([
      "4k3/8/8/8/8/8/P7/4K3",
      "n3k3/8/8/8/8/8/8/4K3",
    ]);
  });

  test("dub-thee-knight: two pawns of either side become knights", () => {
    const knights = (seed) =>
      squaresOf(withCard("dub-thee-knight", "4k3/p7/8/8/8/8/PP6/4K3 w", { seed }), "knight").join();
    expect(outcomesOf(knights)).toEqual(["a2,a7", "a2,b2", "a7,b2"]);
  });

  test("column-swap: exactly two files trade all that is on them", () => {
    const fen = "rk2/p3/4/NKBR w";
    const swaps = outcomesOf((seed) => withCard("column-swap", fen, { seed }).placement());
    expect(swaps).toEqual(
      words(
        "kr2/1p2/4/KNBR 1kr1/2p1/4/BKNR 1k1r/3p/4/RKBN r1k1/p3/4/NBKR r2k/p3/4/NRBK rk2/p3/4/NKRB",
      ).sort(),
    );
  });

  // biome-ignore format: a table reads best with one row a line
  test.each([
    ["hot-drop", START, { "white queen": 2, "black queen": 2, white: 17 }],
    ["army-of-the-dead", START, { "white pawn": 11, "black pawn": 11 }],
    ["energy-burst", START, { "white pawn": 8, "black pawn": 5, black: 13 }],
    ["fusion-summon", START, { "white knight": 0, "white queen": 2, "black knight": 2 }],
    ["fusion-summon", "n3k3/8/8/8/8/8/8/4K3 w", { queen: 0, knight: 1 }],
    ["dark-bargain", "4k3/p7/8/8/8/8/PPP5/4K3 w", { "white pawn": 0, "white knight": 3, black: 2 }],
    ["the-equalizer", "4k3/ppp5/8/8/8/8/P7/4K3 w", { white: 4, black: 4 }],
    ["the-equalizer", "4k3/8/8/8/8/8/PPPPPPPP/4K3 w", { white: 9, black: 5 }],
    ["the-equalizer", START, { white: 16, black: 16 }],
    ["polymorph", "r3k3/p7/8/8/8/8/8/R3K3 w", { "black pawn": 2, "white rook": 1 }],
  ])("%s from %s leaves %o", (id, fen, counts) => {
    for (const seed of [1, 2, 3]) {
      const game = withCard(id, fen, { seed });
      for (const [what, count] of Object.entries(counts)) expect(countOf(game, what)).toBe(count);
    }
  });

  test("dark-bargain: pawns that cannot die buy nothing", () => {
    expect(countOf(scenario(START, ["christmas-truce", "dark-bargain"]), "white knight")).toBe(2);
  });

  test("minefield: two mines outlast the card, and each takes one piece", () => {
    const game = withCard("minefield", "rrrk/pppp/1P1P/RNRK w");
    expect(game.markers()).toEqual(["mine a2", "mine c2"]);
    expect(game.view().rules).toEqual([]);
    game.play("a1a2");
    expect([game.pieceAt("a2"), game.markers()]).toEqual([null, ["mine c2"]]);
  });

  test("nuclear-fallout: two squares are closed for good", () => {
    const game = withCard("nuclear-fallout", "rrrk/pppp/1P1P/RNRK w");
    expect(game.markers()).toEqual(["blocked a2", "blocked c2"]);
    expect(game.targets("a1")).toEqual([]);
    expect(game.view().markers[0].pliesLeft).toBeNull();
  });
});

describe("cards that ask", () => {
  test("mind-control: each side wins over a piece, never the king", () => {
    const game = withCard("mind-control", "n3k3/8/8/8/8/8/P7/4K2R w");
    expect([optionsOf(game), optionsOf(game, "black")]).toEqual([["a8"], ["a2", "h1"]]);
    expect(game.play("black:a2", "white:a8").placement()).toBe("N3k3/8/8/8/8/8/p7/4K2R");
  });

  test("drafted-for-battle: each king trades places with a minor piece", () => {
    const game = withCard("drafted-for-battle", START);
    expect(optionsOf(game)).toEqual(words("b1 c1 f1 g1"));
    expect(game.play("white:b1", "black:f8").fen()).toMatch(/^rnbqbknr\/.*\/RKBQNBNR w - /);
  });

  test("two-kids-in-a-trenchcoat: two pawns buy a bishop that waits one move", () => {
    const game = withCard("two-kids-in-a-trenchcoat", "4k3/8/8/8/8/8/PPP5/4K3 w").play("white:a2");
    expect(optionsOf(game)).toEqual(["b2", "c2"]);
    game.play("white:b2", "white:d4");
    expect(game.placement()).toBe("4k3/8/8/8/3B4/8/2P5/4K3");
    expect(game.targets("d4")).toEqual([]);
    expect(game.play("Kd1", "Kd8").targets("d4")).toContain("h8");
  });

  test("two-kids-in-a-trenchcoat: nothing is asked without two pawns that can die", () => {
    expect(withCard("two-kids-in-a-trenchcoat", "4k3/8/8/8/8/8/P7/4K3 w").view().choice).toBeNull();
    expect(
      scenario(START, ["christmas-truce", "two-kids-in-a-trenchcoat"]).view().choice,
    ).toBeNull();
  });

  test("anti-camping: the enemy piece swaps with one of the chooser's", () => {
    const game = withCard("anti-camping", "r3k3/8/8/8/7N/8/8/4K3 w");
    expect(optionsOf(game)).toEqual(["a8"]);
    expect(game.play("white:a8").placement()).toBe("N3k3/8/8/8/7r/8/8/4K3");
    expect(withCard("anti-camping", "r3k3/8/8/8/8/8/8/4K3 w").view().choice).toBeNull();
  });

  test("bottomless-pit: it swallows piece after piece", () => {
    const game = withCard("bottomless-pit", "r3k3/8/8/8/8/8/8/R3K3 w");
    expect(optionsOf(game)).toHaveLength(60);
    game.play("white:a4", "a1a6", "a8a4");
    expect([countOf(game, "rook"), game.markers()]).toEqual([0, ["pit a4"]]);
  });

  test("moving-up-the-corporate-ladder: two pieces on a file swap, and wait one move", () => {
    const game = withCard("moving-up-the-corporate-ladder", START).play("white:b1");
    expect(optionsOf(game)).toEqual(words("b2 b7 b8"));
    game.play("white:b2");
    expect([game.pieceAt("b2"), game.targets("b2")]).toEqual(["white knight", []]);
    expect(game.play("h3", "h6").targets("b2")).toContain("c4");
  });

  test("hurricane: a rank is packed left in order, even when the edges are joined", () => {
    const game = scenario("4k3/8/8/8/8/8/7P/1n2K1BR w - -", ["pacman-style", "hurricane"]);
    expect(game.play("white:1").placement()).toBe("4k3/8/8/8/8/8/7P/nKBR4");
  });

  test("sophies-choice: each player loses one of two of their own pieces", () => {
    const game = withCard("sophies-choice", START);
    const [white, black] = [optionsOf(game), optionsOf(game, "black")];
    expect(white.map((square) => game.piece(square).color)).toEqual(["white", "white"]);
    expect(black.map((square) => game.piece(square).color)).toEqual(["black", "black"]);
    game.play(`white:${white[0]}`, `black:${black[1]}`);
    expect([game.pieceAt(white[0]), game.pieceAt(black[1])]).toEqual([null, null]);
    expect(game.view().pieces).toHaveLength(30);
  });

  test("mirror-force: the piece goes opposite, or as near as it can", () => {
    const fen = "rn2k3/8/8/8/8/8/5PPP/4K2R w - -";
    expect(withCard("mirror-force", fen).play("white:b8").pieceAt("g1")).toBe("black knight");
    expect(withCard("mirror-force", fen).play("white:a8").pieceAt("g1")).toBe("black rook");
  });
});

describe("on other boards", () => {
  test("drift-left and a-light-breeze find the right half and the middle", () => {
    const fen = "k9/10/10/3N1N3N/10/K9 w";
    expect(squaresOf(withCard("drift-left", fen), "knight")).toEqual(words("d3 e3 i3"));
    expect(squaresOf(withCard("a-light-breeze", fen), "knight")).toEqual(words("d3 g3 j3"));
  });

  test("nothing is put into a hole", () => {
    const game = withCard("army-of-the-dead", "k***/****/***1/K*** w");
    expect(
      game
        .view()
        .pieces.map(({ square }) => square)
        .sort(),
    ).toEqual(words("a1 a4 d2"));
  });
});
