import { describe, expect, test } from "vitest";
import { START } from "../chess/scenario.js";
import { optionsOf, withCard, words } from "./card-game.js";

describe("where a piece may go", () => {
  // biome-ignore format: a table reads best with one row a line
  test.each([
    ["proletariat", "4k3/8/8/8/8/2p5/1R6/4K3", "b2", "b3 c3"],
    ["proletariat", "4k3/8/8/8/8/8/1P6/4K3", "b2", "b3 b4"],
    ["proletariat", "4k3/8/8/8/8/8/8/4K3", "e1", "e2"],
    ["short-stop", "4k3/8/8/8/3N4/8/8/4K3", "d4", "c4 d3 d5 e4"],
    ["short-stop", "4k3/8/8/8/8/8/P7/Q3K3", "a1", "b1 b2"],
    ["short-stop", "4k3/8/8/8/8/8/P7/4K3", "a2", "a3"],
    ["side-swipe", "4k3/8/8/8/2nP4/8/8/4K3", "d4", "c4 d5"],
    ["role-reversal", "3k4/8/8/8/8/8/8/Q3K3", "a1", "a2 b1 b2"],
    ["role-reversal", "6nk/6pp/8/8/8/8/PP6/K3N3", "a1", "b1 c1 d1"],
    ["warrior-king", "7k/8/8/8/8/8/PP6/K3N3", "a1", "b1 c1 d1"],
    ["ice-physics", "4k3/8/p7/8/8/8/8/R3K3", "a1", "a6 d1"],
    ["pacman-style", "4k3/8/8/8/8/8/8/N3K3", "a1", "b3 c2 g2 h3"],
    ["knee-surgery", "7k/8/8/8/8/8/PP6/KN6", "a1", "a3 b3 c1 c2 c3"],
    ["god-kings", "1r5k/8/8/8/8/8/8/K7", "a1", "a2 a3 b1 b2 b3 c1 c2 c3"],
    ["christmas-truce", "4k3/8/8/8/8/p7/8/RK6", "a1", "a2"],
    ["hobbit-slaughter", "4k3/8/8/8/8/p7/8/Rn2K3", "a1", "a2 a3"],
    ["bouncing-bishops", "4k3/8/8/8/8/8/2P5/1B2K3", "b1", "a2 b3 c4 d5 e6 f7 g8"],
  ])("%s: in %s, %s goes to %s", (id, placement, from, targets) => {
    expect(withCard(id, `${placement} w - -`).targets(from)).toEqual(words(targets));
  });

  test("proletariat: only a real pawn promotes", () => {
    expect(withCard("proletariat", "7k/RP6/8/8/8/8/8/4K3 w").moves()).toEqual(
      words("a7a8 b7b8b b7b8n b7b8q b7b8r e1e2"),
    );
  });

  test("pacman-style: a piece is pinned across the edge", () => {
    expect(withCard("pacman-style", "4k3/8/1b6/N7/8/8/8/4K3 w").targets("a5")).toEqual([]);
  });

  test("early-promotion: the sixth rank promotes, the fifth does not", () => {
    const game = withCard("early-promotion", "4k3/8/8/P7/7P/8/8/4K3 w");
    expect(game.moves()).toEqual(expect.arrayContaining(["a5a6q", "a5a6n", "h4h5"]));
    expect(game.moves()).not.toContain("a5a6");
  });

  test("pawns-learned-strength: the chain shifts, its end falls off, and a king holds", () => {
    const game = withCard("pawns-learned-strength", "r3k3/n3n3/P3P3/8/8/8/8/4K3 w - -");
    expect(game.targets("e6")).toEqual([]);
    expect(game.play("a6a7").placement()).toBe("n3k3/P3n3/4P3/8/8/8/8/4K3");
  });
});

describe("which moves are left", () => {
  // biome-ignore format: a table reads best with one row a line
  test.each([
    ["minors-grounded", "7k/8/8/8/8/8/PP6/KNB5", "a2a3 a2a4 b2b3 b2b4"],
    ["hobbit-battle", "7k/8/8/8/8/8/P7/K6N", "a2a3 a2a4"],
    ["bloodthirsty", "7k/8/8/8/8/1p6/P7/K7", "a2b3"],
    ["bloodthirsty", "7k/8/8/8/8/8/8/K7", "a1a2 a1b1 a1b2"],
    ["ice-age", "4k3/8/8/8/8/8/PP5P/K6R", "b2b3 b2b4"],
    ["ice-age", "4k5/10/10/10/7P1P/K9", "h2h3 h2h4"],
    ["no-cowards", "7k/8/8/8/8/8/K7/8", "a2a3 a2b3"],
    ["no-cowards", "K7/8/8/8/8/8/8/7k", "a8a7 a8b7 a8b8"],
  ])("%s: %s allows %s", (id, placement, moves) => {
    expect(withCard(id, `${placement} w - -`).moves()).toEqual(words(moves));
  });

  test.each(["all-on-red", "coin-flip-restriction"])("%s: the king alone, or anything", (id) => {
    const lists = [1, 2, 3, 4, 5, 6].map((seed) =>
      withCard(id, "7k/8/8/8/8/P7/8/K7 w", { seed }).moves().join(" "),
    );
    expect(new Set(lists)).toEqual(new Set(["a1a2 a1b1 a1b2", "a1a2 a1b1 a1b2 a3a4"]));
  });

  test.each(["mr-freeze", "frozen-column"])("%s: the file neither moves nor falls", (id) => {
    const game = withCard(id, "4k3/8/8/3p4/4P3/8/3P4/4K3 w").play("white:d");
    expect(game.markers()).toHaveLength(8);
    expect([game.targets("d2"), game.targets("e4")]).toEqual([[], ["e5"]]);
  });

  test("no-mans-land: nothing enters or crosses the file, but its pieces may leave", () => {
    const game = withCard("no-mans-land", "7k/8/8/8/2N5/8/8/K2R4 w").play("white:d");
    expect(game.targets("c4")).toEqual(words("a3 a5 b2 b6"));
    expect(game.targets("d1")).toEqual(words("b1 c1 e1 f1 g1 h1"));
    expect(game.eventsOf("effect-granted")[0].text).toBe(
      "No piece may make a move that enters or crosses the chosen file",
    );
  });

  test("tornado: whoever can move there must", () => {
    const game = withCard("tornado", START);
    expect(optionsOf(game)).toHaveLength(32);
    expect(game.play("white:f3").moves()).toEqual(["f2f3", "g1f3"]);
    expect(game.play("Nf3").moves()).toHaveLength(20);
  });

  test("invulnerability-potion: two of the chooser's pieces cannot be taken", () => {
    const game = withCard("invulnerability-potion", "r3k3/8/8/8/8/8/P6P/4K3 w - -", { plies: 3 });
    expect(game.play("Kd1").targets("a8")).not.toContain("a2");
    expect(game.view().pieces.filter(({ immune }) => immune)).toHaveLength(2);
    expect(game.play("Kf8", "Ke1").targets("a8")).toContain("a2");
  });
});

describe("royalty", () => {
  test("capture-to-win: there is no check, and taking the king wins", () => {
    const game = withCard("capture-to-win", "4k3/4r3/8/8/8/8/P7/4K3 w").play("a3", "e7e1");
    expect(game.outcome()).toMatchObject({
      winner: "black",
      reasonKey: "chess.win.royal-captured",
    });
  });

  test("transferable-royalty: once a game each, to a piece that is not a pawn", () => {
    const game = withCard("transferable-royalty", "n3k3/8/8/8/8/8/P7/N3K3 w");
    const crowning = () => game.moves().filter((move) => !/^[a-h]\d[a-h]\d$/.test(move));
    game.play(crowning()[0]);
    expect(optionsOf(game)).toEqual(["a1"]);
    game.play("white:a1");
    expect([game.piece("a1").royal, game.piece("e1").royal]).toEqual([true, undefined]);
    expect(game.view().turn).toBe("black");
    expect(crowning()).toHaveLength(1);
    game.play("e8d8");
    expect(crowning()).toEqual([]);
  });

  test("transferable-royalty: not out of check", () => {
    const game = withCard("transferable-royalty", "4k3/4r3/8/8/8/8/8/N3K3 w");
    expect(game.view().actions).toEqual([]);
  });
});
