import fc from "fast-check";
import { expect, test } from "vitest";
import { parseBetza } from "../../src/chess/board/betza.js";
import { whyIllegal } from "../../src/chess/pgn/why-illegal.js";
import { refusalText } from "../../src/cli/play/refusal.js";
import {
  checkSetup,
  create,
  findMove,
  layoutFromFen,
  layoutToFen,
  listMoves,
  moveToSan,
  moveToText,
  narrate,
  perft,
  readPgnGames,
  toFen,
  validateRule,
  writePgn,
} from "../../src/index.js";
import { p, rule } from "../chess/scenario.js";
import { damagedText, expectExplained, fuzz, sample } from "./damage.js";

const POSITIONS = [
  ["chess", "r3k2r/1P6/8/3pP3/8/2N3N1/8/R3K2R w KQkq d6 0 9"],
  ["chess", "k9/10/4**4/1P7K b - - 3 12"],
  ["chess960", "1r2k1r1/8/8/8/8/8/8/1R2K1R1 w GBgb - 0 1"],
  ["crazyhouse", "4k3/1b6/8/8/8/8/1P6/Q~3K3[NPp] w - - 0 9"],
  ["three-check", "4k3/8/8/8/8/8/8/R3K3 w Q - 1+3 0 9"],
  ["berolina", "4k3/8/8/8/2PpP3/8/8/4K3 b - d3e4 0 1"],
  ["capablanca", "r4k3r/1P8/10/10/10/10/10/R1A2K1C1R w KQkq - 0 1"],
];
const FEN_WORDS = [..."/8*~+_;KkQqPpRrwbH", "8/", "12", "e3", "%20", "?fen=", " bm "];

test("a FEN is refused in words, or is a position that can be played, written and read again", () => {
  const input = fc.oneof(
    ...POSITIONS.map(([variant, fen]) =>
      fc.record({ variant: fc.constant(variant), fen: damagedText([fen], FEN_WORDS) }),
    ),
  );
  fuzz(150, input, (setup) => {
    const { errors } = checkSetup(setup);
    if (errors.length > 0) return expectExplained(errors);
    const state = create(setup);
    const again = create({ ...setup, fen: toFen(state) });
    expect([toFen(again), perft(again, 1)]).toEqual([toFen(state), perft(state, 1)]);
  });
});

test("a FEN that reads as a layout is written back as the same layout", () => {
  const fens = POSITIONS.map(([, fen]) => fen);
  fuzz(500, damagedText(fens, FEN_WORDS), (fen) => {
    const read = layoutFromFen(fen);
    if (!read.ok) return expectExplained(read.problems);
    expect(layoutFromFen(layoutToFen(read.layout, read))).toEqual(read);
  });
});

test("a typed move is a listed one to the square that it names, or gets a reason", () => {
  const input = fc.oneof(
    ...POSITIONS.map(([variant, fen]) => {
      const state = create({ variant, fen });
      const texts = listMoves(state).flatMap((move) => [
        moveToSan(state, move),
        moveToText(state, move),
      ]);
      const words = [..."abeghjxKQNBPO=@+#♘", "10", "e.p.", "pass", "action:"];
      return damagedText(texts, words).map((text) => ({ variant, fen, text }));
    }),
  );
  const states = new Map(POSITIONS.map(([variant, fen]) => [fen, create({ variant, fen })]));
  fuzz(800, input, ({ fen, text }) => {
    const state = states.get(fen);
    const move = findMove(state, text);
    if (!move) {
      const reasons = [`It ${whyIllegal(state, text)}.`, refusalText(state, text)];
      return expectExplained(reasons.map((message) => ({ message })));
    }
    expect(listMoves(state)).toContainEqual(move);
    if (!moveToSan(state, move).startsWith("O-O")) expect(text.toLowerCase()).toContain(move.to);
  });
});

test("a PGN game is refused in words, or is written and read again as the same game", () => {
  const texts = [
    sample("pgn/house-rules-v1.pgn"),
    `[Event "A"]\n[White "Réti"]\n\n1. e4 {so} e5 (1... c5 $1) 2. Nf3 Nc6 3. Bb5 a6 4. O-O 1-0\n\n1. d4 *`,
    ...POSITIONS.map(([variant, fen]) => {
      const state = create({ variant, fen });
      const san = moveToSan(state, listMoves(state).at(-1));
      return `[Variant "${variant}"]\n[FEN "${fen}"]\n\n1. ${san} *\n`;
    }),
  ];
  const words = [...";$*.", "--", "1-0", "1.", "e4", "\n\n", '[Result "0-1"]', "{[%play white:a]}"];
  fuzz(60, damagedText(texts, words), (text) => {
    for (const { game, problems } of readPgnGames(text)) {
      if (!game || problems.length > 0) expectExplained(problems);
      if (!game) continue;
      const [again, ...more] = readPgnGames(writePgn(game.record));
      expect([again.problems, more]).toEqual([[], []]);
      expect(toFen(again.game.state)).toBe(toFen(game.state));
    }
  });
});

test("Betza notation is refused in words, or gives a piece that can be told and played", () => {
  const texts = ["fmWfcFifmnD", "mRcpR", "gQ", "NN", "fhNrlbK", "R3B2", "efF", "ffrrCZ"];
  const words = [..."fblrsvhmcpgnieWFDNAHCZGKRBQXx", "12"];
  fuzz(100, damagedText(texts, words), (betza) => {
    const read = validateRule(rule(p("define-piece", { id: "x", name: "X", letter: "X", betza })));
    if (!read.ok) return expectExplained(read.problems);
    // Only notation without any term may leave a piece without a move.
    expect(parseBetza(betza).legs.length > 0).toBe(betza.trim() !== "");
    expectExplained([{ message: narrate(read.rule) }]);
    const state = create({ fen: "k7/3p4/5p2/3p4/2PX4/8/1x6/7K w", rules: [read.rule] });
    const texts = listMoves(state).map((move) => moveToText(state, move));
    expect(texts).toEqual([...new Set(texts)]);
  });
});
