import { describe, expect, test } from "vitest";
import { verdictOf } from "../../src/bot/playtest/report.js";
import { lengthsOf, shareOf } from "../../src/bot/playtest/statistics.js";
import { planPlaytest, playGame, playtest, reportOf } from "../../src/entries/bot.js";
import { ENGINE_VERSION, outcome, replayRecord, SetupError } from "../../src/index.js";

const QUICK = { nodes: 60, games: 4, maxPlies: 24 };

function ruleOf(id, trigger, ...primitives) {
  return { version: 1, id, name: id, primitives: [{ kind: trigger, params: { primitives } }] };
}

const win = (winner) => ({ kind: "end-game", params: { winner, reason: "first blood" } });
const total = (counts) => Object.values(counts).reduce((sum, count) => sum + count, 0);

describe("a playtest", () => {
  test.each(["white", "black"])(
    "finds a rule unfair under which any capture wins for %s",
    (side) => {
      const rules = [ruleOf("one-sided", "on-capture", win(side))];
      const report = playtest({ rules }, { nodes: 150, games: 12 });
      expect(report.verdict).toBe(`favours-${side}`);
      expect(report.results[side].low).toBeGreaterThan(0.5);
      const wins = report.results[side].count;
      expect(report.endings[0]).toMatchObject({ ending: { rule: "one-sided" }, games: wins });
      expect(report.rules).toMatchObject([{ fired: wins, gamesFired: wins, gamesInForce: 12 }]);
      expect(total(report.captures)).toBe(wins);
    },
  );

  test("plays different games, and stops them at the limit", () => {
    const report = playtest({}, { ...QUICK, games: 10, maxPlies: 6 });
    expect(report.distinctGames).toBe(10);
    expect(report.endings).toEqual([{ ending: null, games: 10 }]);
    expect(report.results.drawn.count).toBe(10);
  });

  test("gives one report for a seed, in whatever order the games are played", () => {
    const setup = { draft: { deck: ["minefield", "mr-freeze", "ice-physics"] }, seed: 5 };
    const plan = planPlaytest(setup, QUICK);
    const backwards = [3, 2, 1, 0].map((index) => playGame(plan, index));
    const report = playtest(setup, QUICK);
    expect(reportOf(plan, backwards)).toEqual(report);
    expect(playtest(setup, { ...QUICK, seed: 6 }).samples).not.toEqual(report.samples);
  });

  test("names rules that never fired and blocks that never ran, but not passive rules", () => {
    const rules = [ruleOf("too-late", "on-promotion", win("white")), "minefield", "pacman-style"];
    const report = playtest({ rules }, { ...QUICK, maxPlies: 4 });
    expect(report.neverFired).toEqual(["too-late"]);
    expect(report.rules).toMatchObject([
      { id: "too-late", passive: false, idleBlocks: ["0"] },
      { id: "minefield", fired: 4, idleBlocks: [] },
      { id: "pacman-style", passive: true, gamesInForce: 4 },
    ]);
  });

  test("names a rule that is cut off, and shows a game in which it is", () => {
    const loop = (bind, then) => ({ kind: "for-each-square", params: { bind, then: [then] } });
    const rest = { kind: "with-probability", params: { p: 0, then: [win("white")] } };
    const rules = [ruleOf("heavy", "on-turn-end", loop("a", loop("b", loop("c", rest))))];
    const report = playtest({ rules }, { ...QUICK, games: 1, maxPlies: 2 });
    expect(report.cutOff).toEqual(["heavy"]);
    expect(report.samples[0].why).toBe("cut-off");
  });

  test("counts each card's offers and picks, and its samples can be replayed", () => {
    const setup = {
      draft: { deck: ["pacman-style", "minefield", "mr-freeze"], hand: 2, every: 5 },
    };
    const report = playtest(setup, QUICK);
    const picks = report.cards.map(({ pickRate }) => pickRate.count);
    const offers = report.cards.map(({ pickRate }) => pickRate.total);
    expect(total(picks)).toBeGreaterThan(4);
    expect(total(offers)).toBeGreaterThan(total(picks));
    for (const { id, pickRate } of report.cards)
      expect(report.rules.some((rule) => rule.id === id)).toBe(pickRate.count > 0);
    for (const { seed, moves, ending } of report.samples) {
      const replay = replayRecord({
        engineVersion: ENGINE_VERSION,
        setup: { ...setup, seed },
        moves,
      });
      expect(replay.problems).toEqual([]);
      expect(outcome(replay.state)).toEqual(ending ?? { kind: "playing" });
    }
  });

  test("credits a win to the side that picked the card, once a game", () => {
    const plan = planPlaytest({ draft: { deck: ["parry", "minefield"] } });
    const game = playGame({ ...plan, maxPlies: 1 }, 0);
    const ending = { kind: "won", score: 1, winner: "black", reasonKey: "chess.win.checkmate" };
    const parry = { card: "parry", player: "black" };
    const picks = [parry, parry, { card: "minefield", player: "white" }];
    const offers = ["parry", "parry", "minefield", "minefield"];
    expect(reportOf(plan, [{ ...game, ending, picks, offers }]).cards).toMatchObject([
      { id: "parry", pickRate: { share: 1 }, winRate: { count: 1, total: 1 } },
      { id: "minefield", pickRate: { share: 0.5 }, winRate: { count: 0, total: 1 } },
    ]);
  });

  test("does not have both sides throw the same hand every time", () => {
    const plan = planPlaytest(
      { rules: ["parry"], fen: "7k/8/8/3q4/4P3/8/8/K7 w" },
      { nodes: 60, maxPlies: 1 },
    );
    const moves = [0, 1, 2, 3, 4, 5].flatMap((index) => playGame(plan, index).moves);
    const hands = (side) =>
      moves.filter((text) => text.startsWith(side)).map((text) => text.slice(6));
    expect(hands("white:").length).toBeGreaterThan(3);
    expect(hands("white:")).not.toEqual(hands("black:"));
  });

  test("refuses a bad setup, a finished game and a bad option", () => {
    expect(() => playtest({ rules: ["minefeld"] })).toThrow(/minefield/);
    expect(() => playtest({ fen: "4k3/8/8/8/8/8/8/4K3 w" })).toThrow(SetupError);
    expect(() => playtest({}, { games: 0 })).toThrow(/"games" must be a whole number from 1/);
  });
});

test("intervals are Wilson's", () => {
  expect(shareOf(50, 100)).toMatchObject({ share: 0.5, low: 0.4038, high: 0.5962 });
  expect(shareOf(0, 10)).toMatchObject({ low: 0, high: 0.2775 });
});

test("a verdict needs enough games", () => {
  const verdict = (points, games) => verdictOf(shareOf(points, games));
  expect([verdict(3, 3), verdict(5, 10)]).toEqual(["unsettled", "unsettled"]);
  expect([verdict(50, 100), verdict(550, 1000)]).toEqual(["fair", "fair"]);
  expect([verdict(65, 100), verdict(35, 100)]).toEqual(["favours-white", "favours-black"]);
});

test("every game is in one bar of the lengths", () => {
  const { histogram, ...summary } = lengthsOf([40, 9, 10, 100]);
  expect(summary).toEqual({ mean: 39.75, median: 25, shortest: 9, longest: 100 });
  expect(histogram.map(({ games }) => games)).toEqual([1, 1, 0, 0, 1, 0, 0, 0, 0, 0, 1]);
});

test("a rule is credited with each game that it ends, by a block or by its check limit", () => {
  const sudden = ruleOf("sudden", "on-move", win("black"));
  const primitives = [{ kind: "set-check-limit", params: { count: 1 } }];
  const oneCheck = { version: 1, id: "one-check", name: "One check", primitives };
  for (const rule of [sudden, oneCheck]) {
    const setup = { fen: "4k3/8/8/8/8/8/8/Q3K3 w", rules: [rule] };
    const plan = planPlaytest(setup, { ...QUICK, nodes: 500, openingPlies: 0 });
    const games = [0, 1].map((index) => playGame(plan, index));
    expect(reportOf(plan, games).rules, rule.id).toMatchObject([{ effects: 2, gamesEnded: 2 }]);
  }
});
