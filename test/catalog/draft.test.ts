import { describe, expect, test } from "vitest";
import { cards, create, findRule, parseState, SetupError } from "../../src/index.js";
import { p, rule, START, scenario } from "../chess/scenario.js";
import { expectOdds, outcomesOf, seeds } from "./card-game.js";

const drafting = (draft, seed = 1, fen = START) => scenario(fen, [], { draft, seed });
const offered = (game) => game.view().choice?.cards ?? [];
const offeredIds = (game) =>
  offered(game)
    .map(({ id }) => id)
    .sort();
const own = (id, card) => ({ ...rule(), id, card });

/** Plays the first listed move until `plies` have been played, and says who was offered cards when. */
function offersIn(game, plies) {
  const offers = [];
  while (game.view().ply < plies) {
    const { ply, turn, choice } = game.view();
    if (choice?.kind === "card") offers.push(`${ply + 1} ${turn}`);
    game.play(game.moves()[0]);
  }
  return offers;
}

describe("when cards are offered", () => {
  const deck = [own("blank", {})];

  test("before every third turn, to the player to move", () => {
    expect(offersIn(drafting({ deck }), 10)).toEqual(["3 white", "6 black", "9 white"]);
  });

  test("`every` sets the interval", () => {
    expect(offersIn(drafting({ deck, every: 4 }), 9)).toEqual(["4 black", "8 black"]);
    expect(offersIn(drafting({ deck, every: 1 }), 2)).toEqual(["1 white", "2 black"]);
  });

  test("a turn of two moves counts once", () => {
    const game = scenario(START, [rule(p("set-turn", { moves: 2 }))], { draft: { deck } });
    expect(offersIn(game, 8)).toEqual(["5 white"]);
  });

  test("not when the game is over", () => {
    const game = drafting({ deck, every: 5 }).play("f3", "e5", "g4", "Qh4#");
    expect([game.outcome().winner, game.view().choice]).toEqual(["black", null]);
  });

  test("one of three must be taken; it acts at once, and then its chooser moves", () => {
    const game = drafting({ deck: ["pyroclasm", "ice-age", "mutation"] }).play("e4", "e5");
    expect(game.moves()).toEqual(["white:ice-age", "white:mutation", "white:pyroclasm"]);
    game.play("white:pyroclasm");
    expect(game.fen()).toMatch(/^rnbqkbnr\/8\/8\/8\/8\/8\/8\/RNBQKBNR w /);
    expect(game.view()).toMatchObject({ choice: null, rules: [] });
  });

  test("a saved offer opens the same", () => {
    const { state } = drafting(true).play("e4", "e5");
    expect(parseState(JSON.parse(JSON.stringify(state)))).toEqual(state);
  });
});

describe("which cards are offered", () => {
  test.each([1, 3, 5])("a hand of %i different cards", (hand) => {
    for (const seed of seeds(20))
      expect(new Set(offeredIds(drafting({ every: 1, hand }, seed))).size).toBe(hand);
  });

  test("the default deck has every card", () => {
    const seen = seeds(120).flatMap((seed) => offeredIds(drafting({ every: 1, hand: 12 }, seed)));
    expect(new Set(seen).size).toBe(cards.length);
  });

  test("by weight", () => {
    const deck = ["drift-left", "wrath-of-god", "mutation"];
    const drawn = seeds(1000).map(
      (seed) => offeredIds(drafting({ deck, every: 1, hand: 1 }, seed))[0],
    );
    for (const id of deck)
      expectOdds(
        drawn.map((card) => card === id),
        findRule(id).card.weight / 20,
      );
  });

  test("a length from the card's whole range, which is then its length in force", () => {
    const lengths = outcomesOf((seed) => {
      const game = drafting({ deck: ["short-stop"], every: 1 }, seed);
      const [{ plies }] = offered(game);
      expect(game.play("white:short-stop").view().rules[0].pliesLeft).toBe(plies);
      return plies;
    });
    expect(lengths).toEqual([3, 4, 5, 6, 7]);
  });

  test("not while in force, and again once it is over", () => {
    const game = drafting({ deck: [own("slow", { plies: [4, 4] })] });
    expect(offersIn(game, 10)).toEqual(["3 white", "9 white"]);
  });

  test("not while the setup keeps it in force", () => {
    const game = scenario(START, ["ice-age"], {
      draft: { deck: ["ice-age", "mutation"], every: 1 },
    });
    expect(offeredIds(game)).toEqual(["mutation"]);
  });

  test("`requires` is about the player who would choose", () => {
    const draft = { deck: ["drafted-for-battle", "mutation"], every: 1 };
    const hand = (turn) => offeredIds(drafting(draft, 1, `4k3/8/8/8/8/8/8/N3K3 ${turn}`));
    expect([hand("w"), hand("b")]).toEqual([["drafted-for-battle", "mutation"], ["mutation"]]);
  });

  test.each([
    "4k3/8/8/8/8/8/8/4K3 w",
    "4k3/p7/8/8/8/8/8/4K3 w",
    "4k3/8/8/8/8/8/P7/4K3 w",
    "rrrk/pppp/PPPP/RRRK w",
  ])("in %s, a card that asks is offered only if its chooser can pick", (fen) => {
    const asking = cards.filter(
      ({ primitives: [first] }) =>
        first.kind === "on-rule-activated" && JSON.stringify(first).includes("request-choice"),
    );
    const games = asking.map(({ id }) => drafting({ deck: [id], every: 1 }, 1, fen));
    const offers = games.filter((game) => offered(game).length > 0);
    expect(offers.length).toBeGreaterThan(0);
    expect(offers.length).toBeLessThan(games.length);
    for (const game of offers)
      expect(game.play(game.moves()[0]).view().choice.waitingFor).toContain("white");
  });

  test("a small deck deals what it has, and a card named twice is dealt once", () => {
    const game = drafting({ deck: ["mutation", "ice-age", "Ice_Age"], every: 1 });
    expect(offeredIds(game)).toEqual(["ice-age", "mutation"]);
  });

  test("a player's own rules mix with shipped cards", () => {
    const leapers = { ...rule(p("add-direction", { betza: "N" })), card: { plies: [2, 2] } };
    const game = drafting({ deck: [leapers, "mutation", "piece-hp"], every: 1 });
    expect(offered(game)).toContainEqual({ id: "piece-hp", plies: null, lasting: true });
    expect(game.play("white:test").targets("a1")).toEqual(["b3"]);
  });
});

describe("bad settings", () => {
  test.each([
    [{ deck: ["minefeild"] }, /minefeild.*minefield/],
    [{ deck: "thres" }, /thres.*thress/],
    [{ every: 0 }, /every/],
    [{ hand: 0 }, /hand/],
  ])("%o is refused", (draft, message) => {
    expect(() => create({ draft })).toThrow(SetupError);
    expect(() => create({ draft })).toThrow(message);
  });
});
