import { describe, expect, test } from "vitest";
import { ENGINE_VERSION } from "../../src/chess/index.js";
import {
  create,
  listMoves,
  outcome,
  readPgn,
  readPgnGames,
  readRecord,
  replayRecord,
  toFen,
  writePgn,
  writeRecord,
} from "../../src/index.js";
import { from, only, textsOf } from "./pgn-helpers.js";

describe("piece letters of other languages", () => {
  const english = "1. e4 e5 2. Nf3 Nc6 3. Bc4 Qe7 4. Kf1 Rb8";
  const written = (letters) =>
    english.replace(/[KQRBN]/g, (letter) => letters.split(" ")["KQRBN".indexOf(letter)]);

  test.each([
    "K D T L S",
    "R D T F C",
    "R D T A C",
    "R D T B C",
    "K D T L P",
    "K H W G S",
    "K D V S J",
    "K V B F H",
    "R D T N C",
    "K D T L R",
    "Ş V K F A",
    "Кр Ф Л С К",
  ])("%s", (letters) => expect(textsOf(only(written(letters)))).toBe(textsOf(only(english))));

  test.each([
    [from("4k3/7p/8/8/8/8/8/R3K3 w", "1. Rd1 h6 2. Ta7"), "e1d1 h7h6 a1a7"],
    [from("4k3/7p/8/8/8/8/8/R3K3 w", "1. Rd1 Rf7"), "e1d1 e8f7"],
    [from("4k3/7p/8/8/8/8/8/R3K3 w", "1. Rc1 h6"), "a1c1 h7h6"],
    [from("4k3/7p/8/8/8/8/8/R3K3 w", "1. Rd1 (1. Ta7) h6"), "e1d1 h7h6"],
    [from("8/P6k/8/8/8/8/8/K7 w", "1. a8=D Kg6"), "a7a8q h7g6"],
    ['[Variant "Crazyhouse"]\n1. e4 Sf6 2. d3 Sxe4 3. dxe4 P@e6 4. S@f3', "P@e6 N@f3"],
    ["1. Pe4 Pe5", "e2e4 e7e5"],
  ])("%j", (pgn, ending) => expect(textsOf(only(pgn)).slice(-ending.length)).toBe(ending));

  test.each([
    ["1. e4 e5 2. Se2", "(Se2) reads two ways, as g1e2 in German and as f1e2 in Czech"],
    ["1. e4 e5 2. Pf3 Pc6", "(Pf3) reads two ways, as f2f3 in English and as g1f3 in Dutch"],
  ])("%s gets a message, and goes as far as it is sure", (pgn, says) => {
    const [{ game, problems }] = readPgnGames(pgn);
    expect(problems).toMatchObject([
      { code: "pgn.ambiguous-letters", move: 2, message: expect.stringContaining(says) },
    ]);
    expect(textsOf(game)).toBe("e2e4 e7e5");
  });

  describe("an R that could be a rook or a French king", () => {
    const pgn = from("4k3/7p/8/8/8/8/8/R3K3 w", "1. Rd1 h6");

    test("is read in English, and not in silence", () => {
      const { games, problems } = readPgn(pgn);
      expect(games.map(textsOf)).toEqual(["a1d1 h7h6"]);
      expect(problems).toMatchObject([{ code: "pgn.ambiguous-letters", move: 1 }]);
      expect(problems[0].message).toContain("as a1d1 in English and as e1d1 in French");
      expect(textsOf(only(writePgn(games[0].record)))).toBe("a1d1 h7h6");
    });

    test.each([
      ["french", "e1d1 h7h6"],
      ["English", "a1d1 h7h6"],
    ])("is settled by naming %s, which an export leaves out", (PieceLetters, texts) => {
      const game = only(`[PieceLetters "${PieceLetters}"]${pgn}`);
      expect([textsOf(game), textsOf(only(writePgn(game.record)))]).toEqual([texts, texts]);
      expect(readPgn(pgn, { PieceLetters }).games.map(textsOf)).toEqual([texts]);
    });
  });

  test("variations are read in the game's language", () => {
    const { record } = only("1. e4 (1. Sf3 Sf6) e5 2. Lc4 (2. Dh5)");
    expect(writePgn(record)).toContain("1. e4 (1. Nf3 Nf6) 1... e5 2. Bc4 (2. Qh5) *");
    expect(writePgn(only("1. e4 e5 (1... Cf6)").record)).toContain("(1... Nf6)");
  });

  test.each([
    ["1. e4 e5 2. Re2", 'If R is the king, as in French, add the tag [PieceLetters "French"]'],
    ['[PieceLetters "Frensh"] 1. e4', 'Did you mean "French"?'],
    ['[PieceLetters "French"] 1. Nf3', "(Nf3) cannot be read as a move"],
    ["1. e4 e5 2. Nc4 Nc5", "(Nc4) is not legal: no knight"],
    ["1. e4 e5 2. Re2", "(Re2) is not legal: no rook"],
    ["1. Cf3 Cf6 2. Fc4", "(Fc4) is not legal: the way is blocked"],
    ["1. Nf3 Sf6", "names the piece S"],
    ['[Variant "Capablanca"]\n1. Sc3', "names the piece S"],
  ])("the slip in %j is named", (pgn, says) => {
    expect(readPgn(pgn).problems[0].message).toContain(says);
  });
});

describe("results", () => {
  test.each(["0-0", "1/2-0", "0-1/2", "1-1"])("an arbiter's %s is kept, and no move", (result) => {
    const game = only(`[Result "${result}"]\n\n1. c4 c5 ${result} {no show}\n`);
    expect([textsOf(game), game.tags.Result]).toEqual(["c2c4 c7c5", result]);
    const pgn = writePgn(game.record);
    expect(pgn).toContain("1. c4 c5 {no show} *");
    expect(only(pgn).tags.Result).toBe(result);
  });

  test.each([
    ['[Result "0-0"]\n0-0', "0-0"],
    ['[Round "3"]\n0-0', "0-0"],
    ['[Result "+/-"]\n+/-', "1-0"],
    ['[Result "-:+"]\n*', "0-1"],
    ['[Result "1F-0F"]\n1F-0F', "1-0"],
    ['[Result "½-½"]\n*', "1/2-1/2"],
    ['[Round "3"]\n½-0', "1/2-0"],
    ['[Result "*"]\n0-1', "0-1"],
    ['[result "?"]\n1-0', "1-0"],
  ])("%j is %s", (pgn, result) => {
    const game = only(pgn);
    expect([textsOf(game), game.tags.Result]).toEqual(["", result]);
    expect(writePgn(game.record)).toContain(`[Result "${result}"]`);
  });

  test.each(["1. 0-0 Kd7 0-0", "1. 0-0"])("%s still castles", (moves) => {
    const pgn = `[Result "0-0"]\n${from("4k3/8/8/8/8/8/8/4K2R w K", moves)}`;
    expect(textsOf(only(pgn))).toMatch(/^e1g1( e8d7)?$/);
  });
});

describe("null moves", () => {
  const AFTER = "rnbqkbnr/pppppppp/8/8/3PP3/8/PPP2PPP/RNBQKBNR b KQkq - 0 2";

  test.each(["--", "Z0", "0000"])("%s passes the turn, there and nowhere else", (word) => {
    const { record, state } = only(`1. e4 ${word} 2. d4 *`);
    expect(toFen(state)).toBe(AFTER);
    expect(listMoves(state).map(({ type }) => type)).not.toContain("pass");
    const reopened = readRecord(writeRecord(record));
    expect(reopened.problems).toEqual([]);
    expect(writePgn(reopened.record)).toContain("1. e4 -- 2. d4 *");
  });

  test("a record has one only where it says so", () => {
    const replay = (word) =>
      replayRecord({ engineVersion: ENGINE_VERSION, setup: {}, moves: ["e4", word, "d4"] });
    expect(toFen(replay("--").state)).toBe(AFTER);
    expect(replay("pass").problems).toMatchObject([{ code: "record.illegal-move" }]);
  });
});

test.each(["D", "N D", "TN", "RR", "BB", "zz", "w/o", "Δ", "!N"])("the glyph %s", (glyph) => {
  expect(textsOf(only(`1. c4 ${glyph} e5 2. g3!N ${glyph} *`))).toBe("c2c4 e7e5 g2g3");
});

test.each([
  ["Standard", "1. e4,e5 2. Nf3,d6! (2... Nc6,d4)", "e2e4 e7e5 g1f3 d7d6"],
  ["Duck", "1. e4,d5 e7e5,e5d4!, 2. Nf3,a3", "e2e4,e4d5 e7e5,e5d4 g1f3,f3a3"],
  ["Minishogi", '[FEN "k4/3S1/5/5/4K w"] 1. d4d5+! Ka4', "d4d5+ a5a4"],
  ["Janggi", "1. Ke2 e9e10 2. --", "e2e2 e9e10 e2e2"],
])("in %s, the commas, signs and passes of %s", (name, moves, ending) => {
  const game = only(`[Variant "${name}"]\n${moves} *`);
  expect(textsOf(game).slice(-ending.length)).toBe(ending);
  expect(textsOf(only(writePgn(game.record)))).toBe(textsOf(game));
});

test("a letter after a move's number is no glyph", () => {
  expect(readPgn("1. N f3").problems).toMatchObject([{ code: "pgn.illegal-move" }]);
});

test.each([
  ["Giveaway", "r3k3/p7/8/8/8/8/P7/4K2R w Kq", "O-O O-O-O", "e1g1 e8c8"],
  ["Caparandom", "k9/10/10/10/10/10/P9/4K4R w J", "O-O", "e1j1"],
  ["Crazyhouse960", "k7/8/8/8/8/8/P7/4K2R w K", "O-O", "e1h1"],
])("%s castles in its own way", (name, fen, moves, texts) => {
  expect(textsOf(only(`[Variant "${name}"]\n${from(fen, moves)}`))).toBe(texts);
});

test.each([
  ["7n/8/8/8/8/p7/P7/8 w", { winner: "white" }],
  ["8/8/8/8/8/p7/P7/8 w", { kind: "drawn" }],
  ["8/8/8/8/p7/P7/P7/8 w", { winner: "black" }],
  ["8/8/8/8/p7/P7/P7/7N w", { kind: "playing" }],
])("in suicide, the count of pieces decides the stalemate in %s", (fen, ending) => {
  expect(outcome(only(`[Variant "suicide"]\n${from(fen, "")}`).state)).toMatchObject(ending);
});

test.each(["1.2_0_4", "0_4_.2.1"])("a pychess link gives its checks as %s", (counts) => {
  const fen = `https://www.pychess.org/editor/3check?fen=k7/8/8/8/8/8/8/K6Q_b_-_-_${counts}`;
  expect(toFen(create({ variant: "three-check", fen }))).toBe("k7/8/8/8/8/8/8/K6Q b - - 1+2 0 4");
});
