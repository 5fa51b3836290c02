import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { toFen } from "../../src/chess/index.js";
import { limitsOf } from "../../src/cli/uci/limits.js";
import { positionOf } from "../../src/cli/uci/position.js";
import { changeOf, USUAL_SETTINGS } from "../../src/cli/uci/settings.js";
import { startProcess } from "./harness.js";

const PATIENCE = 180_000;
const words = (text) => text.split(" ");

describe("the engine", { timeout: PATIENCE }, () => {
  let engine: ReturnType<typeof startProcess>;
  beforeAll(() => {
    engine = startProcess(["uci"]);
  });
  afterAll(() => void engine.child.kill());

  /** Sends lines, and gives all that is said from then until `answer`. */
  async function ask(answer: RegExp, ...lines: string[]) {
    const from = engine.output().length;
    engine.child.stdin.write(lines.map((line) => `${line}\r\n`).join(""));
    await vi.waitFor(() => expect(engine.output().slice(from)).toMatch(answer), PATIENCE / 2);
    return engine.output().slice(from);
  }
  const BEST = /bestmove \S+\n/;

  test("introduces itself", async () => {
    const said = await ask(/readyok/, "uci", "isready");
    expect(said).toMatch(/^id name Houserules.*UCI_Variant.* var kingofthehill .*uciok/s);
  });

  test("announces a mate", async () => {
    const said = await ask(BEST, "position startpos moves f2f3 e7e5 g2g4", "go nodes 2000");
    expect(said).toMatch(/score mate 1 nodes \d+ .*pv d8h4\nbestmove d8h4/);
  });

  test("stops at a depth, and searches the same way afterwards", async () => {
    const search = async () =>
      (await ask(BEST, "position startpos", "go depth 3")).replace(/nps \d+ time \d+/g, "");
    const first = await search();
    expect(first.match(/(?<=depth )\d+/g)).toEqual(["1", "2", "3"]);
    expect(await search()).toBe(first);
  });

  test.each(["movetime 50", "wtime 900 btime 900 winc 10 binc 10", "wtime -5 btime 0"])(
    "moves under go %s",
    async (limits) => {
      expect(await ask(BEST, `go ${limits}`)).toMatch(/bestmove [a-h][12][a-h][34]/);
    },
  );

  test.each([
    ["depth 2 searchmoves h2h3", /bestmove h2h3/],
    ["searchmoves g1h3 e2e5 b1a3 depth 2", /bestmove (g1h3|b1a3)/],
    ["searchmoves e2e5 depth 2", /"searchmoves" is legal.*bestmove 0000/s],
  ])("keeps to the moves of go %s, after unknown words", async (limits, answer) => {
    expect(await ask(BEST, "now position the startpos", `please go ${limits}`)).toMatch(answer);
  });

  test("gives as many whole lines as MultiPV asks for", async () => {
    const multiPv = (count) => `setoption name MultiPV value ${count}`;
    const said = await ask(BEST, multiPv(2), "position startpos", "go depth 3", multiPv(1));
    expect(said).toMatch(
      /depth 3 multipv 1 .* pv \w+ \w+ \w+.*\ninfo depth 3 multipv 2 .*\nbestmove/,
    );
    expect(await ask(/info string/, multiPv(0))).toContain("from 1 to 500");
  });

  test("explains bad input, and never moves in an older position", async () => {
    const lines = ["castle", "setoption name Difficulty value 101", "position startpos moves e2e5"];
    const said = await ask(BEST, ...lines, "go depth 1");
    expect(said).toMatch(/"castle".*0 to 100.*"e2e5" is not a legal move.*bestmove 0000/s);
  });

  test.each([
    ["duck", "position startpos\ngo depth 1", /bestmove \w{4},\w{4}\n/],
    [
      "minishogi",
      "position fen 4k/5/1R3/5/K4[] w\ngo depth 1 searchmoves b3b5+",
      /bestmove b3b5\+\n/,
    ],
  ])("writes the moves of %s as they are read", async (variant, position, answer) => {
    const setting = `setoption name UCI_Variant value ${variant}`;
    expect(await ask(BEST, setting, position)).toMatch(answer);
  });

  test("plays the variant that is set", async () => {
    const variant = "setoption name UCI_Variant value kingofthehill";
    const said = await ask(
      BEST,
      variant,
      "position fen k7/8/8/8/8/2K5/8/8 w - - 0 1",
      "go depth 2",
    );
    expect(said).toContain("bestmove c3d4");
  });

  test("holds back even a sure move until it is stopped", async () => {
    await ask(/score mate 1/, "go infinite");
    expect(await ask(/readyok/, "isready")).not.toContain("bestmove");
    expect(await ask(BEST, "stop")).toContain("bestmove c3d4");
  });

  test("hears isready, stop and quit while it searches", async () => {
    await ask(/info depth 3/, "ucinewgame", "position startpos", "go infinite");
    expect(await ask(/readyok/, "isready")).not.toContain("bestmove");
    expect(await ask(BEST, "stop")).toMatch(/bestmove [a-h][12][a-h][34]/);
    await ask(BEST, "go movetime 9999999", "now quit");
    expect((await engine.finished).status).toBe(0);
  });
});

test("time is taken from the mover's clock, and never all of it", () => {
  const ms = (text, player = "white") => limitsOf(words(text), player, 10).ms;
  expect(ms("wtime 60000 btime 3000 binc 100")).toBe(1990);
  expect(ms("wtime 60000 btime 3000 binc 100", "black")).toBe(170);
  expect(ms("wtime 1000 winc 5000")).toBe(590);
  expect(ms("wtime 1000 movestogo 1")).toBe(590);
  expect(() => ms("movetime soon")).toThrow(/"movetime" needs a whole number/);
});

test("in Chess960 the king castles onto its rook, and startpos is the usual array", () => {
  const settings = {
    ...USUAL_SETTINGS,
    ...changeOf(words("name UCI_Chess960 value true"), USUAL_SETTINGS),
  };
  const castled = positionOf(words("fen 1k6/p7/8/8/8/8/P7/1K4R1 w G - 0 1 moves b1g1"), settings);
  expect(toFen(castled)).toContain("/5RK1 b");
  const usual = toFen(positionOf(["startpos"], USUAL_SETTINGS));
  expect(toFen(positionOf(["startpos"], settings))).toBe(usual);
  expect(toFen(positionOf(["startpos"], { ...settings, variant: "chess960" }))).toBe(usual);
});

test("a game goes on past a repetition that nobody claimed", () => {
  const moves = `${"g1f3 g8f6 f3g1 f6g8 ".repeat(3)}e2e4`;
  expect(toFen(positionOf(words(`startpos moves ${moves}`), USUAL_SETTINGS))).toContain("4P3");
});

test.each([
  ["duck", "e2e4,e4d5 e7e6,e6h3", "rnbqkbnr/pppp1ppp/4p3/8/4P3/7*/PPPP1PPP/RNBQKBNR w"],
  ["shogi", "c3c4 g7g6 b2h8+ g9h8 B@e5", "/4B4/2P6/PP1PPPPPP/7R1/LNSGKGSNL[b] b"],
  ["seirawan", "g1f3h g8f6", "/RNBQKBHR[Eeh] w"],
  ["janggi", "e2e2 a10a9", "1nba1abnr/r3k4/"],
])("%s takes the moves %s", (variant, moves, fen) => {
  const change = changeOf(words(`name UCI_Variant value ${variant}`), USUAL_SETTINGS);
  const settings = { ...USUAL_SETTINGS, ...change };
  expect(toFen(positionOf(words(`startpos moves ${moves}`), settings))).toContain(fen);
});
