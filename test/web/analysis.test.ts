import { readFileSync } from "node:fs";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { analyse } from "../../src/bot/choose-move.js";
import {
  create,
  findMove,
  makeRecord,
  moveToText,
  readPgn,
  readRecord,
  toFen,
  view,
  writePgn,
  writeRecord,
} from "../../src/chess/index.js";
import { everyMove } from "../../src/chess/record/annotations.js";
import { withText } from "../../src/chess/record/comments.js";
import * as edits from "../../src/web/analysis/model/edits.js";
import { rowsOf } from "../../src/web/analysis/model/rows.js";
import { openState, stepsOf } from "../../src/web/analysis/model/steps.js";
import { findingsOf, withReview } from "../../src/web/analysis/search/findings.js";
import { reviewGame } from "../../src/web/analysis/search/review.js";
import { p, rule } from "../chess/scenario.js";
import { stubBrowser } from "./browser.js";

// An edit that is waiting to be stored must not land in a later test's browser.
beforeAll(() => void vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] }));
afterAll(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

async function newPage() {
  stubBrowser();
  vi.resetModules();
  return {
    ...(await import("../../src/web/analysis/model/analysis.js")),
    ...(await import("../../src/web/analysis/model/link.js")),
    ...(await import("../../src/web/analysis/model/live-games.js")),
    ...(await import("../../src/web/library/chess-games.js")),
    ...(await import("../../src/web/library/chess-notes.js")),
    ...(await import("../../src/web/library/game-store.js")),
    ...(await import("../../src/web/library/open-game.js")),
    ...(await import("../../src/web/local/open-record.js")),
    ...(await import("../../src/web/backup/make-backup.js")),
    ...(await import("../../src/web/backup/import-file.js")),
  };
}

const recordIn = (pgn) => readPgn(pgn).games[0].record;
const treeIn = (analysis) => analysis.getSnapshot().present.tree;
const stepAt = (analysis, san) =>
  everyMove(treeIn(analysis).line).find(({ step }) => step.notation === san).step;
const movetext = (analysis) => writePgn(analysis.record()).split("\n\n")[1].replaceAll("\n", " ");

function recordOfTexts(setup, texts) {
  let state = create(setup);
  const moves = texts.map((text) => {
    const move = findMove(state, text);
    state = stepsOf(state, [move])[0].after;
    return move;
  });
  return makeRecord(setup, moves);
}

function play(analysis, text) {
  const { cursor } = analysis.getSnapshot().present;
  return analysis.play([findMove(cursor?.after ?? analysis.first, text)]);
}

describe("the analysis board", () => {
  let page: Awaited<ReturnType<typeof newPage>>;
  beforeAll(async () => {
    page = await newPage();
  });
  afterAll(() => page.games.list());
  const open = (pgn) => page.Analysis.ofRecord(recordIn(pgn));
  const TREE = "1. e4 (1. d4 d5 (1... f5 2. g3)) (1. c4) 1... e5 *";

  test.each([
    [edits.promoted, "c4", "1. e4 (1. c4) (1. d4 d5 (1... f5 2. g3)) 1... e5 *"],
    [edits.promoted, "g3", "1. e4 (1. d4 f5 (1... d5) 2. g3) (1. c4) 1... e5 *"],
    [edits.promoted, "e5", TREE],
    [edits.madeMainLine, "g3", "1. d4 (1. e4 e5) (1. c4) 1... f5 (1... d5) 2. g3 *"],
    [edits.withoutMove, "e4", "1. d4 (1. c4) 1... d5 (1... f5 2. g3) *"],
    [edits.withoutMove, "d5", "1. e4 (1. d4 f5 2. g3) (1. c4) 1... e5 *"],
    [edits.withoutMove, "c4", "1. e4 (1. d4 d5 (1... f5 2. g3)) 1... e5 *"],
  ])("edit %# gives its tree, and can be undone", (edit, san, result) => {
    const analysis = open(TREE);
    analysis.edit({ tree: edit(treeIn(analysis), stepAt(analysis, san)) });
    expect(movetext(analysis)).toBe(result);
    analysis.undo();
    expect(movetext(analysis)).toBe(TREE);
  });

  test("a known move is followed, and a new one starts a variation", () => {
    const analysis = open(TREE);
    analysis.goTo(null);
    for (const text of ["d4", "f5"]) play(analysis, text);
    expect([analysis.address, movetext(analysis)]).toEqual([null, TREE]);
    play(analysis, "e4");
    expect(movetext(analysis)).toContain("(1... f5 2. g3 (2. e4))");
  });

  test("every move has a row, and a route that leads back to it", () => {
    const tree = treeIn(open(TREE));
    const { rowOf, rows } = rowsOf(tree);
    for (const { step } of everyMove(tree.line)) {
      expect(edits.cursorAt(tree, edits.routeTo(tree, step))).toBe(step);
      expect(
        Object.values(rows[rowOf.get(step)].nodes)
          .flat()
          .map((node) => node.step),
      ).toContain(step);
    }
  });

  test("a result stays with the game that was played, and with no other line", () => {
    const analysis = open('[Result "1-0"][Termination "Normal"] 1. e4 e5 1-0');
    play(analysis, "Nf3");
    analysis.goTo(treeIn(analysis).line[1].step);
    play(analysis, "f4");
    expect(movetext(analysis)).toBe("1. e4 e5 (1... e5 2. Nf3 (2. f4)) 1-0");
    analysis.edit({ tree: edits.madeMainLine(treeIn(analysis), stepAt(analysis, "f4")) });
    expect(writePgn(analysis.record())).toMatch(/^(?!.*Termination).*Result "\*"/s);
  });

  test("words that look like a command stay words, and leave the clock alone", () => {
    expect(withText(["Old [%clk 0:01:00]"], "[%clk 9:00:00] new")).toEqual([
      "[ %clk 9:00:00] new",
      "[%clk 0:01:00]",
    ]);
  });

  test("variations cannot be nested deeper than they can be read again", () => {
    const walk = ["Nf3", "Nf6", "Ng1", "Ng8"];
    const opened = Array.from({ length: 200 }, (_, at) => `(${walk[at % 4]} ${walk[(at + 1) % 4]}`);
    const analysis = open(`Nf3 ${opened.join(" ")}${")".repeat(200)} *`);
    analysis.goTo(everyMove(treeIn(analysis).line).at(-2).step);
    expect([play(analysis, "a3"), edits.depthOf(treeIn(analysis).line)]).toEqual([false, 200]);
  });

  test("a link holds the tree and the position, and a damaged one says so", () => {
    const analysis = open(TREE);
    analysis.goTo(stepAt(analysis, "f5"));
    const [, fragment] = page.linkTo(analysis).split("#");
    const linked = page.readLink(fragment).analysis;
    expect([movetext(linked), linked.getSnapshot().present.cursor.notation]).toEqual([TREE, "f5"]);
    expect(page.readLink(fragment.slice(0, -5))).toEqual({
      analysis: null,
      messages: [expect.stringContaining("cut off")],
    });
  });

  test("a game with secrets is shown whole, and keeps them in its export", () => {
    const analysis = page.Analysis.ofRecord(recordOfTexts({ variant: "fog-of-war" }, ["e4"]));
    play(analysis, "e5");
    expect(view(openState(stepAt(analysis, "e5").after)).pieces).toHaveLength(32);
    expect(view(readPgn(writePgn(analysis.record())).games[0].state).pieces.length).toBeLessThan(
      32,
    );
  });

  test("one's own online game is known by its position, and an opening only as it stands", () => {
    const { line } = treeIn(open("e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6"));
    const states = line.map(({ step }) => step.after);
    const blockedAt = (ply, isOver = false) =>
      states.flatMap((_, at) =>
        page.liveGameAt(states.slice(0, at + 1), [{ isOver, fen: toFen(states[ply]) }]) ? at : [],
      );
    expect([blockedAt(1), blockedAt(5), blockedAt(5, true)]).toEqual([[1], [5, 6, 7], []]);
  });

  test.each([
    ["0-1", "Time forfeit", "White ran out of time."],
    ["1-0", "Ada won by resignation", "Black resigned."],
    ["1/2-1/2", "Game drawn by agreement", "The players agreed to a draw."],
    ["1-0", "?", "The game was ended off the board."],
  ])("%s with the termination %j is told as %j", (Result, Termination, reason) => {
    const ended = page.asEnded(view(create()), { tags: { Result, Termination } });
    expect(ended.view.outcome).toMatchObject({ reason });
  });

  describe("a review", () => {
    async function reviewed(analysis) {
      const steps = treeIn(analysis).line.map(({ step }) => step);
      const search = async ({ state, options }) =>
        analyse(state, { ...options, ms: undefined, nodes: 4000 });
      const review = await reviewGame(analysis.first, steps, {
        search,
        lanes: 2,
        onProgress: vi.fn(),
      });
      analysis.edit({ tree: withReview(treeIn(analysis), review, (name) => name) });
      return findingsOf(treeIn(open(writePgn(analysis.record()))));
    }
    const named = ({ step }) => moveToText(step.before, step.move);

    test.each([
      ["e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#", "g8f6", 1],
      ["a3 e5 a4 Bc5 Nc3 Qh4 Nf3 Qxf2#", "g1f3", -1],
    ])(
      "of %s finds the blunder, and the graph ends with the winner",
      async (moves, blunder, end) => {
        const { mistakes, turningPoints, chances } = await reviewed(open(moves));
        const last = mistakes.at(-1);
        expect([named(last), last.judgement, chances.at(-1)]).toEqual([blunder, "blunder", end]);
        expect(moveToText(last.step.before, last.better)).not.toBe(blunder);
        expect(turningPoints.map(named)).toContain(blunder);
      },
    );

    test("adds to what an author wrote, and nothing more the second time", async () => {
      const analysis = open("e4 e5 Bc4 Nc6 Qh5 Nf6!? {Mine [%eval 0.10]} Qxf7#");
      await reviewed(analysis);
      const once = movetext(analysis);
      await reviewed(analysis);
      expect(once).toMatch(
        /Nf6 \$5 \{Mine \[%eval 0\.10\]\} \{blunder\} \{\[%better \w+ blunder\]\} \(3\.\.\. /,
      );
      expect(movetext(analysis)).toBe(once);
    });

    test("names the card that swung a draft, and does not blame the move before it", async () => {
      const setup = { seed: 1, draft: { deck: ["energy-burst"] } };
      const record = recordOfTexts(setup, ["e4", "e5", "white:energy-burst"]);
      const { card, mistakes } = await reviewed(page.Analysis.ofRecord(record));
      expect([named(card), mistakes]).toEqual(["white:energy-burst", []]);
      expect(card.to - card.from).toBeGreaterThan(0.3);
    });

    test("does not take bad luck for a mistake", async () => {
      const lose = p("destroy-piece", {
        target: { select: { kind: "pieces", filter: { pieceType: "queen", color: "white" } } },
      });
      const risk = p("with-probability", { p: 0.3, then: [lose] });
      const rules = [rule(p("on-move", { filter: { color: "white" }, primitives: [risk] }))];
      const fen = "3qk3/pppppppp/8/8/8/8/PPPPPPPP/3QK3 w";
      const unlucky = [1, 2, 3, 4, 5, 6, 7, 8, 9]
        .map((seed) => recordOfTexts({ seed, fen, rules }, ["d3"]))
        .find(({ moves }) => moves[0].events.some(({ type }) => type === "piece-destroyed"));
      const { mistakes, chances } = await reviewed(page.Analysis.ofRecord(unlucky));
      expect([mistakes, chances[1] < -0.7]).toEqual([[], true]);
    });
  });
});

describe("in the library", () => {
  const PGN = '[White "Ada"] {Start} 1. e4 $1 {Good [%clk 0:01:00]} (1. d4 -- 2. c4) 1... e5 1-0';
  const MOVES = PGN.slice(PGN.indexOf("{"));

  async function reopened(page) {
    const { value: entries } = await page.games.list();
    const stored = (await page.games.read(entries[0].id)).value;
    const game = new page.OpenGame(page.CHESS_GAMES, stored);
    return { entries, game, analysis: page.Analysis.inLibrary(game) };
  }

  test("an analysis is kept from its first edit, and comes back from a backup", async () => {
    const page = await newPage();
    const analysis = page.Analysis.ofRecord(recordIn(PGN));
    expect((await page.games.list()).value).toEqual([]);
    analysis.goTo(null);
    for (const text of ["g3", "g6"]) play(analysis, text);
    analysis.flush();
    const backup = await page.makeBackup();
    const other = await newPage();
    await other.importFile(backup);
    const kept = await reopened(other);
    expect(kept.entries).toMatchObject([
      { summary: { isAnalysis: true, opponent: "Ada – Black" } },
    ]);
    expect(movetext(kept.analysis)).toBe(MOVES.replace(" 1... e5", " (1. g3 g6) 1... e5"));
  });

  test("a record with annotations opens as an analysis, and one with only clocks as a game that keeps them", async () => {
    const page = await newPage();
    const bytes = (pgn) => Buffer.from(writeRecord(readRecord(writeRecord(recordIn(pgn))).record));
    expect(page.openRecord(bytes(PGN), "a.json")).toMatch(/^\/analysis\//);
    expect(movetext((await reopened(page)).analysis)).toBe(MOVES);

    const other = await newPage();
    expect(other.openRecord(bytes("e4 {[%clk 0:01:00]} e5 {[%clk 0:00:50]}"), "b.json")).toMatch(
      /^\/play\//,
    );
    const { host } = (await reopened(other)).game;
    host.undo();
    host.play(findMove(host.getSnapshot().match.state, "c5"));
    const { notes, history } = host.getSnapshot().match;
    expect(other.clocksIn(notes, history)).toEqual([60_000]);
  });

  test("a stored analysis of version 1 opens", async () => {
    const page = await newPage();
    await page.importFile(readFileSync("test/fixtures/saves/analysis-v1.json"));
    expect(movetext((await reopened(page)).analysis)).toBe(MOVES);
  });
});
