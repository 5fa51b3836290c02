import { describe, expect, test } from "vitest";
import { START, scenario } from "../chess/scenario.js";
import { countOf, optionsOf, outcomesOf, squaresOf, withCard, words } from "./card-game.js";

const ROOK_TAKES = "4k3/8/8/n7/8/8/8/R3K3 w - -";
const CROWD = "4k3/8/2pp4/2Pn4/8/8/8/3RK3 w - -";

describe("after a capture", () => {
  test("down-with-the-ship: the captor dies, unless it is a king", () => {
    expect(withCard("down-with-the-ship", ROOK_TAKES).play("Rxa5").pieceAt("a5")).toBeNull();
    const game = withCard("down-with-the-ship", "4k3/8/8/8/8/8/4n3/4K3 w").play("Kxe2");
    expect(game.pieceAt("e2")).toBe("white king");
  });

  test("second-chance: the same kind of piece comes back, or nothing does", () => {
    const knights = (seed) =>
      countOf(withCard("second-chance", ROOK_TAKES, { seed }).play("Rxa5"), "black knight");
    expect(outcomesOf(knights)).toEqual([0, 1]);
  });

  test("kamikaze: all the neighbours die or none, and the captor lives", () => {
    const after = (seed) => withCard("kamikaze", CROWD, { seed }).play("Rxd5").placement();
    expect(outcomesOf(after)).toEqual(["4k3/8/2pp4/2PR4/8/8/8/4K3", "4k3/8/8/3R4/8/8/8/4K3"]);
  });

  test("critical-strike: at most one neighbour dies, and always an enemy", () => {
    const pawns = (seed) =>
      squaresOf(withCard("critical-strike", CROWD, { seed }).play("Rxd5"), "pawn").join();
    expect(outcomesOf(pawns)).toEqual(["c5,c6", "c5,c6,d6", "c5,d6"]);
  });

  test("soul-link: the victim's like die, but not pawns and not the captor's", () => {
    const fen = "1n2k3/7p/8/n6p/8/8/8/RN2K2R w - -";
    expect(squaresOf(withCard("soul-link", fen).play("Rxa5"), "knight")).toEqual(["b1"]);
    expect(squaresOf(withCard("soul-link", fen).play("Rxh5"), "pawn")).toEqual(["h7"]);
  });

  test.each([
    ["rock", "paper", "black knight"],
    ["rock", "rock", "white rook"],
    ["rock", "scissors", "white rook"],
  ])("parry: %s against the defender's %s leaves a %s", (attack, defence, left) => {
    const game = withCard("parry", ROOK_TAKES).play("Rxa5", `white:${attack}`, `black:${defence}`);
    expect([game.pieceAt("a5"), game.view().turn]).toEqual([left, "black"]);
  });

  test("deathtouch: only the chooser's pieces are deadly", () => {
    const after = (chooser) => withCard("deathtouch", ROOK_TAKES, { chooser }).play("Rxa5");
    expect(after("black").pieceAt("a5")).toBeNull();
    expect(after("white").pieceAt("a5")).toBe("white rook");
  });

  test("vengeance: only the chooser is avenged", () => {
    const fen = "4k3/7p/8/n7/8/8/7P/R3K3 w - -";
    const after = (chooser, seed) => withCard("vengeance", fen, { chooser, seed }).play("Rxa5");
    const whites = (seed) => squaresOf(after("black", seed), "white").join();
    expect(outcomesOf(whites)).toEqual(["a5,e1", "e1,h2"]);
    expect(after("white", 1).view().pieces).toHaveLength(5);
  });

  test("vampire-on-capture: the captor survives the next blow", () => {
    const game = withCard("vampire-on-capture", "r3k3/8/8/n7/8/8/8/R3K3 w - -").play("Rxa5");
    expect(game.piece("a5").hp).toBe(2);
    expect(game.play("a8a5").piece("a5")).toMatchObject({ color: "white", hp: 1 });
  });

  test("piece-hp: two blows fell a piece, and a newcomer has two points too", () => {
    const game = withCard("piece-hp", ROOK_TAKES).play("a1a5");
    expect([game.piece("a5").hp, game.pieceAt("a1")]).toEqual([1, "white rook"]);
    expect(game.play("Kd8", "a1a5").pieceAt("a5")).toBe("white rook");
    const dropped = scenario(ROOK_TAKES, ["piece-hp", "hot-drop"]);
    expect(squaresOf(dropped, "queen").map((square) => dropped.piece(square).hp)).toEqual([2, 2]);
    expect(dropped.piece("e1").hp).toBeUndefined();
  });

  test("queen-splits: a rook, with a bishop on any open square beside it", () => {
    const after = (seed) =>
      withCard("queen-splits", "n3k3/1p6/8/8/8/8/8/Q3K3 w", { seed }).play("Qxa8");
    expect(after(1).pieceAt("a8")).toBe("white rook");
    expect(outcomesOf((seed) => squaresOf(after(seed), "white bishop").join())).toEqual([
      "a7",
      "b8",
    ]);
  });
});

describe("after a move", () => {
  test.each(["religious-conversion", "religious-bishop"])("%s: only pawns convert", (id) => {
    const game = withCard(id, "4k3/8/8/2pnp3/8/8/8/B3K3 w").play("Bd4");
    expect(game.placement()).toBe("4k3/8/8/2PnP3/3B4/8/8/4K3");
  });

  test("cash-grab: each side's far rank makes a queen, but not of a king", () => {
    const game = withCard("cash-grab", "8/2K5/8/8/7k/1n6/8/R7 w").play("Ra8", "Nc1", "Kd8");
    expect(game.placement()).toBe("Q2K4/8/8/8/7k/8/8/2q5");
  });

  test("treasure-chest: the first piece to land on it is a queen", () => {
    const game = withCard("treasure-chest", "rrrk/pppp/1PNP/RNRK w");
    expect(game.markers()).toEqual(["treasure a2"]);
    expect([game.play("a1a2").pieceAt("a2"), game.markers()]).toEqual(["white queen", []]);
  });

  test("treasure-chest: a king only empties it", () => {
    const game = withCard("treasure-chest", "nbbk/prpp/1PNP/KNRR w");
    expect(game.markers()).toEqual(["treasure a2"]);
    expect([game.play("a1a2").pieceAt("a2"), game.markers()]).toEqual(["white king", []]);
  });

  test("simple-mine: one mine in the centre", () => {
    const game = withCard("simple-mine", START);
    expect(game.markers()).toEqual(["mine d4"]);
    expect([game.play("d4").pieceAt("d4"), game.markers()]).toEqual([null, []]);
  });
});

describe("after each turn", () => {
  test("blood-sacrifice: the player who moved pays", () => {
    const game = withCard("blood-sacrifice", "4k3/p7/8/8/8/8/P7/4K3 w");
    expect(squaresOf(game.play("Kd1"), "pawn")).toEqual(["a7"]);
    expect(game.play("Kd8").placement()).toBe("3k4/8/8/8/8/8/8/3K4");
  });

  test("portal-storm: two pieces swap, never a king", () => {
    const game = withCard("portal-storm", "4k3/p7/8/8/7N/8/8/4K3 w");
    expect(game.play("Kd1").placement()).toBe("4k3/N7/8/8/7p/8/8/3K4");
  });

  test("portal-3: the squares trade contents, even when one is empty", () => {
    const game = withCard("portal-3", "4k3/8/8/7p/8/8/8/N3K3 w", { plies: 3 }).play("white:b3");
    expect(optionsOf(game)).not.toContain("b3");
    expect(game.play("white:h4").markers()).toEqual(["portal-end b3", "portal-end h4"]);
    expect(squaresOf(game.play("Nb3"), "knight")).toEqual(["h4"]);
    expect(squaresOf(game.play("Kd8"), "knight")).toEqual(["b3"]);
    expect([squaresOf(game.play("Kd1"), "knight"), game.markers()]).toEqual([["h4"], []]);
  });

  test("proliferate: a pawn for each side", () => {
    const game = withCard("proliferate", START).play("a3");
    expect([countOf(game, "white"), countOf(game, "black")]).toEqual([17, 17]);
    expect(game.eventsOf("piece-placed").map(({ piece }) => piece.type)).toEqual(["pawn", "pawn"]);
  });

  test("forced-evolution: a pawn of each side becomes a knight", () => {
    const game = withCard("forced-evolution", "4k3/p7/8/8/8/8/P7/4K3 w");
    expect(game.play("Kd1").placement()).toBe("4k3/n7/8/8/8/8/N7/3K4");
  });

  test("war-of-attrition: the larger side shrinks until they are even", () => {
    const game = withCard("war-of-attrition", "4k3/pp6/8/8/8/8/P7/4K3 w");
    expect([countOf(game.play("Kd1"), "black"), countOf(game, "white")]).toEqual([2, 2]);
    expect(game.play("Kd8").view().pieces).toHaveLength(4);
  });

  test("spreading-rot: neighbours can die together, and the others are safe", () => {
    const pawns = (seed) =>
      squaresOf(
        withCard("spreading-rot", "4k3/8/8/p7/P7/8/6PP/4K3 w", { seed }).play("Kd1"),
        "pawn",
      ).join();
    expect(outcomesOf(pawns)).toEqual(words("a4,a5,g2,h2 a4,g2,h2 a5,g2,h2 g2,h2"));
  });
});

describe("at the end", () => {
  const lasting = (id, fen, seed = 1) => withCard(id, fen, { plies: 2, seed });

  test("living-bomb: it goes off where the piece has got to, and spares a king", () => {
    const game = lasting("living-bomb", "8/8/8/4k3/2pn4/2P5/8/3RK3 w - -");
    expect(optionsOf(game)).toEqual(["c3", "d1"]);
    expect(game.play("white:d1", "Rd3").piece("d3").markedBy).toEqual(["living-bomb"]);
    expect(game.play("Ke4").placement()).toBe("8/8/8/8/4k3/8/8/4K3");
  });

  test("mitosis: the piece waits, then has a twin beside it", () => {
    const game = lasting("mitosis", "n3k3/pp6/8/8/8/8/8/4K3 w").play("white:a8", "Kd1");
    expect(game.targets("a8")).toEqual([]);
    expect(squaresOf(game.play("Kd8"), "black knight")).toEqual(["a8", "b8"]);
  });

  test.each([
    ["n3k2n/8/8/8/8/8/8/N3K3 w", [0, 1]],
    ["4k3/8/8/8/8/8/8/N3K3 w", [1, 0]],
    ["n3k3/8/8/8/8/8/8/N3K3 w", [0, 0]],
  ])("summoning-ritual: %s gives rooks %o", (fen, rooks) => {
    const game = lasting("summoning-ritual", fen);
    expect(game.view().markers.map(({ square }) => square)).toEqual(words("a1 h1 a8 h8"));
    game.play("Kd1", "Kd8");
    expect([countOf(game, "white rook"), countOf(game, "black rook")]).toEqual(rooks);
  });

  test("call-down-lightning: the side on the rod strikes the other", () => {
    const start = () => withCard("call-down-lightning", "rrrk/pppp/1PNP/RNRK w", { plies: 1 });
    expect(start().view().markers).toMatchObject([{ square: "a2", label: "Lightning rod" }]);
    const game = start().play("a1a2");
    expect([countOf(game, "white"), countOf(game, "black")]).toEqual([7, 7]);
    expect(start().play("b2a3").eventsOf("piece-destroyed")).toEqual([]);
  });

  test("eviction: two different squares, fatal only at the end and never to a king", () => {
    const game = lasting("eviction", START).play("white:a7");
    expect(optionsOf(game)).not.toContain("a7");
    expect(game.play("white:e8", "e4").pieceAt("a7")).toBe("black pawn");
    expect([game.play("e5").pieceAt("a7"), game.pieceAt("e8")]).toEqual([null, "black king"]);
  });

  test("royal-aura: the neighbours of both kings die", () => {
    const game = lasting("royal-aura", START).play("e4", "a6");
    expect(game.placement()).toBe("rnb1k1nr/1pp3pp/p7/8/4P3/8/PPP3PP/RNB1K1NR");
  });

  test("time-bomb: the e-file is cleared, kings apart", () => {
    const game = lasting("time-bomb", START).play("e4");
    expect(game.markers()).toHaveLength(8);
    expect(game.play("a6").placement()).toBe("rnbqkbnr/1ppp1ppp/p7/8/8/8/PPPP1PPP/RNBQKBNR");
  });

  test("time-bomb: on a board of ten files it is the f-file", () => {
    const game = lasting("time-bomb", "k9/10/4NN4/K9 w").play("Kb1", "Kb4");
    expect(squaresOf(game, "knight")).toEqual(["e2"]);
  });

  test("last-stand: two rooks for the smaller side only", () => {
    const game = lasting("last-stand", "4k3/p7/8/8/8/8/8/4K3 w");
    expect(countOf(game.play("Kd1"), "rook")).toBe(0);
    expect([countOf(game.play("Kd8"), "white rook"), countOf(game, "black rook")]).toEqual([2, 0]);
  });

  test("rebirth: a queen for each side", () => {
    const game = lasting("rebirth", "4k3/8/8/8/8/8/8/4K3 w");
    expect(countOf(game.play("Kd1"), "queen")).toBe(0);
    expect([countOf(game.play("Kd8"), "white queen"), countOf(game, "black queen")]).toEqual([
      1, 1,
    ]);
  });

  test.each([
    ["rebirth", 8],
    ["eviction", 9],
    ["ice-age", null],
  ])("set up with no length, %s lasts %s plies", (id, plies) => {
    expect(withCard(id, START).view().rules[0].pliesLeft).toBe(plies);
  });
});
