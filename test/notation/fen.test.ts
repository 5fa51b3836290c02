import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { checkSetup, create, layoutFromFen, toFen } from "../../src/index.js";
import { START, scenario } from "../chess/scenario.js";

const BOARD = "r3k2r/8/8/3pP3/8/8/8/R3K2R";
const FEN = `${BOARD} w Kq d6 0 1`;
const LATE = `${BOARD} b Kq - 7 31`;
const joined = (fen, space) => fen.replaceAll(" ", space);
const reread = (fen, variant = "chess") => toFen(create({ fen, variant }));

describe("as people paste it", () => {
  test.each(
    [FEN, LATE].flatMap((fen) =>
      [
        `\uFEFF  ${joined(fen, " \t ")}\r\n`,
        joined(fen, "\u00A0"),
        joined(fen, "\n"),
        joined(fen, "_"),
        joined(fen, "%20"),
        fen.replaceAll("/", " /\n"),
        fen.replace(" ", "/ "),
        fen.replace("-", "–"),
        fen.replaceAll("8/", "11111111/").replace("r3k2r", "r111k11r"),
        `"${fen}"`,
        `"${fen}",`,
        `“${fen}”`,
        `\`${fen}\``,
        `\u200B${fen}.`,
        `FEN: ${fen}`,
        `[FEN "${fen}"]`,
        `position fen ${fen}`,
        `${fen};`,
        `${fen} ;D1 20 ;D2 400`,
        `https://lichess.org/editor/${joined(fen, "_")}?color=white`,
        `lichess.org/analysis/${joined(fen, "_")}#3`,
        `<https://lichess.org/analysis/standard/${joined(fen, "%20")}>`,
        `https://lichess.org/analysis/fromPosition/${joined(fen, "_")}`,
        `https://lichess.org/editor?fen=${joined(fen, "+").replaceAll("/", "%2F")}`,
        `https://www.chess.com/analysis?tab=a&fen=${encodeURIComponent(fen)}&flip=true`,
      ].map((pasted) => [pasted, fen]),
    ),
  )("%j", (pasted, fen) => expect(reread(pasted)).toBe(fen));

  test.each([
    [`${BOARD} w Kq d6 bm exd6; id "WAC 1/2; see /analysis/x";`, FEN],
    [`${BOARD} w Kq d6 bm O-O`, FEN],
    [`${BOARD} w Kq d6 noop;`, FEN],
    [`${BOARD} w Kq d6; c0 "1-0"`, FEN],
    [`${BOARD} b Kq - hmvc 7; fmvn 31;`, LATE],
    [`${LATE} am Kd7;`, LATE],
    [BOARD, `${BOARD} w KQkq - 0 1`],
    [`${BOARD} B`, `${BOARD} b KQkq - 0 1`],
    [`${BOARD} w qK D6 0 0`, FEN],
    [`${BOARD} w Ha d6 - -`, FEN],
    [`https://lichess.org/editor/${START.split(" ")[0]}`, START],
  ])("%j", (pasted, fen) => expect(reread(pasted)).toBe(fen));

  test.each([
    ["crazyhouse", `${BOARD}[nQP] w - -`, `${BOARD}[PQn] w - - 0 1`],
    ["crazyhouse", `${BOARD} [Q] w - -`, `${BOARD}[Q] w - - 0 1`],
    ["crazyhouse", `${BOARD}[-] w - -`, `${BOARD}[] w - - 0 1`],
    ["crazyhouse", `${BOARD}/ w - -`, `${BOARD}[] w - - 0 1`],
    ["crazyhouse", `[FEN "${BOARD}[Q]"]`, `${BOARD}[Q] w KQkq - 0 1`],
    [
      "crazyhouse",
      `https://lichess.org/analysis/crazyhouse/${BOARD}/Qn_w_-_-`,
      `${BOARD}[Qn] w - - 0 1`,
    ],
    [
      "crazyhouse",
      "https://lichess.org/editor/rnbqkbnr/8/8/8/8/8/8/4K3/Q_w_-_-",
      "rnbqkbnr/8/8/8/8/8/8/4K3[Q] w - - 0 1",
    ],
    ["three-check", `${BOARD} w - - 1+2 4 9`, `${BOARD} w - - 1+2 4 9`],
    [
      "three-check",
      `https://lichess.org/analysis/threeCheck/${BOARD}_w_-_-_4_9_+2+1`,
      `${BOARD} w - - 1+2 4 9`,
    ],
    ["three-check", `/?fen=${BOARD}+w+-+-+1%2B2+4+9`, `${BOARD} w - - 1+2 4 9`],
    ["chess960", "4k3/8/8/8/8/8/8/1K2R2R w E", "4k3/8/8/8/8/8/8/1K2R2R w E - 0 1"],
    ["chess960", "1k5r/8/8/8/8/8/8/1R3KR1", "1k5r/8/8/8/8/8/8/1R3KR1 w KQk - 0 1"],
    ["berolina", "4k3/8/8/8/3pP3/8/8/4K3 b - d3e4", "4k3/8/8/8/3pP3/8/8/4K3 b - d3 0 1"],
    ["chess", "k10/11/5*5/10K b", "k10/11/5*5/10K b - - 0 1"],
  ])("%s: %j", (variant, pasted, fen) => expect(reread(pasted, variant)).toBe(fen));
});

describe("rights", () => {
  const warned = (fen) => checkSetup({ fen }).warnings.map(({ code }) => code);

  test("a KQkq left over after castling gives the castled king nothing", () => {
    const fen = "r3k2r/8/8/8/8/8/8/R4RK1 w KQkq - 0 1";
    expect(reread(fen)).toBe(fen.replace("KQkq", "kq"));
    expect(warned(fen)).toEqual(["fen.castling-dropped", "fen.castling-dropped"]);
  });

  test("an X-FEN right away from home is kept, with a warning", () => {
    const fen = "4k2r/8/8/8/8/8/8/1RK5 w Q - 0 1";
    expect([reread(fen), warned(fen)]).toEqual([fen, ["fen.castling-away"]]);
  });

  test.each(["d3", "e6", "d5", "l12"])("en passant on %s is dropped", (square) => {
    const fen = `${BOARD} w - ${square}`;
    expect([reread(fen), warned(fen)]).toEqual([`${BOARD} w - - 0 1`, ["fen.en-passant-dropped"]]);
  });

  test("en passant is not written when the capture would expose the king", () => {
    expect(reread("4k3/8/8/K2pP2r/8/8/8/8 w - d6")).toBe("4k3/8/8/K2pP2r/8/8/8/8 w - - 0 1");
  });

  test.each([
    ["4k3/8/8/8/2Pp4/8/2P5/4K3 w", "c2e4", "e4"],
    ["4k3/8/8/8/3pP3/8/4P3/4K3 w", "e2c4", "c4"],
  ])(
    "of two berolina pawns that could have passed, FEN names the one that did",
    (fen, move, victim) => {
      const played = scenario(fen, ["berolina"]).play(move);
      expect(scenario(played.fen(), ["berolina"]).play("d4d3").pieceAt(victim)).toBeNull();
    },
  );
});

describe("mistakes", () => {
  test.each([
    ["", "empty"],
    ["hello", "has 1 rank"],
    [START.replace("pppppppp", "ppppppp"), "Rank 7 has 7 squares"],
    [START.replace("RNBQKBNR", "RNBQKBNRR"), "Rank 1 has 9 squares"],
    [START.replace("/8/", "/44/"), "Rank 6 has a gap of 44"],
    [START.replace("/8/", "//"), "Rank 6 has 0 squares"],
    [START.replace("PPPP/", "PPP?/"), 'Rank 2 has "?"'],
    [`${BOARD}[X] w`, 'hands hold "X"'],
    [`${BOARD} x`, "side-to-move field"],
    [`${BOARD} w KX`, "castling field"],
    [`${BOARD} w - e13`, "en-passant field"],
    [`${BOARD} w - - x 1`, "halfmove clock field"],
    [`${BOARD} w - - 0 -1`, "move number field"],
    [`${FEN} moves e5d6`, "goes on after"],
    ["p12/p12/p12/p12", "13 squares wide"],
    [START.slice(0, 19), "has 3 ranks. If so small a board is meant"],
    ["8/2k2K2", "has 2 ranks"],
    [START.replaceAll("/", " "), "has 1 rank"],
    [START.replaceAll("/", ""), 'put "/" between ranks'],
    [START.replaceAll("/", "\\"), 'put "/" between ranks'],
    ["8/".repeat(3000), "too long"],
  ])("mistake %#", (fen, says) => {
    expect(layoutFromFen(fen).problems[0].message).toContain(says);
    expect(() => create({ fen })).toThrow(says);
  });

  test("a damaged FEN is either refused in words or read as a position that writes and reads alike", () => {
    const edit = fc.tuple(
      fc.nat(FEN.length),
      fc.nat(3),
      fc.string({ unit: fc.constantFrom(..."/ 18*~[]+-_;%KkPpwb0"), maxLength: 3 }),
    );
    fc.assert(
      fc.property(edit, ([at, cut, added]) => {
        const fen = FEN.slice(0, at) + added + FEN.slice(at + cut);
        const { errors } = checkSetup({ fen });
        if (errors.length > 0) expect(errors[0].message).toMatch(/rank|field|king|FEN|hands/i);
        else expect(reread(reread(fen))).toBe(reread(fen));
      }),
      { seed: 1, numRuns: 400 },
    );
  });
});
