import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { outcome, readPgn, readPgnGames, toFen } from "../../src/index.js";
import { from, only, textsOf } from "./pgn-helpers.js";

const MOVES = "1. e4 e5 2. Nf3 Nc6";
const TEXTS = "e2e4 e7e5 g1f3 b8c6";

describe("as programs and people write it", () => {
  test.each([
    "1.e4 e5 2.Nf3 Nc6",
    "1 e4 e5 2 Nf3 Nc6 1/2-1/2",
    "1. e4 1... e5 2. Nf3 2. ... Nc6 ½–½",
    "1.e4 1…e5 2.\nNf3\r\nNc6\r1-0\u001A",
    "e2e4 e7e5 g1f3 b8c6",
    "1. e2-e4, e7-e5 2. Ng1-f3, ♞c6",
    "1. e4! $1 e5?! +/- 2. Nf3± N Nc6$14 = *",
    "{Before} 1. e4{[%clk 0:03:00]}e5 { a ) ( ; {\n% 1-0 } {two} 2. Nf3 ; 2. d4 {\nNc6",
    "1. e4 (1. d4 d5 (1... f5 {)} 1-0) 2. c4)e5(1... c5) 2. Nf3 Nc6 * {after}",
    `%an escaped line\n[Event "A"]\n%another\n${MOVES}`,
    `\uFEFF[Event "A"][Site "B"]\n\n\n[Round "1"] ${MOVES} 1-0 1-0`,
    `Games from the club (round 1)\n=====\n\n[Event "A"]\n\n${MOVES} *\n\nSent from my phone`,
    `\`\`\`pgn\n${MOVES}\n\`\`\``,
  ])("%j", (pgn) => expect(textsOf(only(pgn))).toBe(TEXTS));

  test.each([
    ['[White "O\\"Neil \\\\ Co"]', 'O"Neil \\ Co'],
    ['[White "Jo "Ace" Bell"]', 'Jo "Ace" Bell'],
    ['[ White  "a ] { b" ]', "a ] { b"],
    ["[White “Zoë”]", "Zoë"],
    ["[White Jo]", "Jo"],
  ])("the tag %s", (tag, name) => expect(only(`${tag}\n${MOVES}`).tags.White).toBe(name));

  test.each(["utf8", "latin1", "utf16le"] as const)("bytes in %s", (encoding) => {
    expect(only(Buffer.from(`[White "Réti"]\r\n\r\n${MOVES}`, encoding)).tags.White).toBe("Réti");
  });

  test("a tag's name is only a name", () => {
    expect(Object.keys(only(`[__proto__ "x"]\n${MOVES}`).tags)).toEqual(["__proto__"]);
  });

  test("castling with zeros, en passant, promotion without a sign, and Black first", () => {
    const pgn = from(
      "r3k3/2p4P/8/3P4/8/8/8/4K2R b Kq - 0 20",
      "20...c5 21.dxc6 e.p. 0-0-0 22.0-0 Kc7 23.h8(R) 0-1",
    );
    expect(only(pgn)).toMatchObject({ tags: { Result: "0-1" } });
    expect(textsOf(only(pgn))).toBe("c7c5 d5c6 e8c8 e1g1 c8c7 h7h8r");
  });

  test.each([
    `[Event "A"]\n${MOVES}\n[Event "B"]\n${MOVES}`,
    `${MOVES} 1-0 ${MOVES} 0-1`,
    `${MOVES}\n\n${MOVES}`,
    `\uFEFF[Event "A"]\n\n${MOVES} *\uFEFF[Event "B"]\n\n${MOVES} *`,
  ])("two games in %j", (pgn) => expect(readPgn(pgn).games.map(textsOf)).toEqual([TEXTS, TEXTS]));

  test("games without moves", () => {
    expect(readPgn('[Event "A"]\n\n[Event "B"]\n\n*').games.map(({ tags }) => tags.Event)).toEqual([
      "A",
      "B",
    ]);
  });

  test.each([
    ["chess", ["Standard", "From Position", "normal", "Odds Chess", "", "?"]],
    ["chess960", ["Chess960", "chess 960", "fischerandom", "Fischer Random Chess", "FRC"]],
    ["three-check", ["Three-check", "3check", "threeCheck", "3-Check"]],
    ["king-of-the-hill", ["King of the Hill", "kingofthehill", "KOTH"]],
    ["antichess", ["Antichess", "Losing chess"]],
    ["capablanca", ["Capablanca", "caparandom", "Capablanca Random Chess", "capablanca960"]],
    ["atomic", ["Atomic", "atomic960"]],
    ["los-alamos", ["losalamos", "Los Alamos Chess"]],
  ])("the names of %s", (id, names) => {
    for (const name of names)
      expect(only(`[Variant "${name}"]\n*`).record.setup.variant.id).toBe(id);
  });
});

describe("draws that players elsewhere must claim", () => {
  const shuffle = "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8";

  test("a game that stops at one is drawn", () => {
    expect(outcome(only(`${shuffle} 1/2-1/2`).state).reasonKey).toBe(
      "chess.draw.threefold-repetition",
    );
  });

  test.each([
    `${shuffle} e4 *`,
    `${shuffle} 1-0`,
    from("4k3/8/8/8/8/8/8/R3K3 w - - 99 80", "Ra2 Kd8 Ra3"),
    from("4k3/8/8/8/8/8/8/N3K3 w", "Nb3"),
  ])("%j goes on", (pgn) => {
    const { state, record } = only(pgn);
    expect([outcome(state).kind, record.setup.automaticDraws]).toEqual(["playing", false]);
  });
});

describe("problems", () => {
  test.each([
    ["1. e4 e5 2. Nf6", "White's move 2 (Nf6) is not legal: no knight can go to f6."],
    ["1. e4 Bb4", "Black's move 1 (Bb4) is not legal: the way is blocked."],
    ["1. e4 d5 2. Bb5+ a6", "Black's move 2 (a6) is not legal: it would leave the king in check."],
    ["1. O-O", "castling on that side is not possible"],
    ["1. d4 d5 2. Nf3 e6 3. Nd2", "is ambiguous: it could be Nbd2 or Nfd2."],
    ["1. f3 e5 2. g4 Qh4# 3. a3", "comes after the end of the game"],
    ["1. Xf3", "names the piece X"],
    ["1. e4 hello", "(hello) cannot be read as a move"],
    ["1. e4 f5 2. Qh5+ --", "is a null move"],
    ["1. N@e4", "not in hand"],
    [from("7k/P7/8/8/8/8/8/K7 w - - 0 9", "9. a8"), "move 9 (a8) names no promotion piece"],
    [from("7k/P7/8/8/8/8/8/K7 w", "a8=K"), "names a promotion that is not on offer"],
    ['[Variant "Antichess"]\n1. e4 d5 2. a3', "a capture must be made"],
    ['[Variant "Gardner"]\n1. Nb3', "no knight can go to b3"],
    ['[Variant "Racing Kings"]\n1. Nc3', 'the rule "Racing Kings" forbids it'],
    ['[Variant "Crazyhose"]\n1. e4', 'no variant called "Crazyhose". Did you mean "Crazyhouse"?'],
    [from("4k3/8/7/8/8/8/8/4K3", "1. e4"), "Rank 6 has 7 squares"],
    ["1. e4 {oops e5", 'a "{" is never closed'],
    ["1. e4 (1. d4 e5", 'a "(" is never closed'],
    ['[White "Jo\n1. e4', "a tag is cut short"],
  ])("%j is reported, and the games round it import", (bad, says) => {
    const good = `[Event "Good"]\n\n${MOVES} {fine} *`;
    const { games, problems } = readPgn(`${good}\n\n[Event "Bad"]\n${bad} *\n\n${good}`);
    expect(games.map(textsOf)).toEqual([TEXTS, TEXTS]);
    expect(problems).toMatchObject([
      { game: 2, path: "games[1]", message: expect.stringContaining(says) },
    ]);
  });

  test("an illegal move has its line and number, and the game up to it can still be had", () => {
    const [{ game, problems }] = readPgnGames(`[Event "A"]\n{two\nlines}\n${MOVES}\n3. Ke3 *`);
    expect(problems).toMatchObject([
      { line: 5, move: 3, message: expect.stringMatching(/^Game 1, line 5:/) },
    ]);
    expect(textsOf(game)).toBe(TEXTS);
  });

  test.each(["", " \n", "Dear all,\nsee you on Friday.", '{"format":"other"}'])(
    "%j has no game",
    (text) => {
      expect(readPgn(text)).toMatchObject({ games: [], problems: [{ code: "pgn.no-game" }] });
    },
  );

  test("any text gives games or problems", () => {
    const unit = fc.constantFrom(
      ...'[]{}()"\\\n;%$ .*'.split(""),
      "1.",
      "e4",
      "e5",
      "1-0",
      "FEN ",
      "[%play x]",
      "[%houserules AA]",
      "😀",
    );
    fc.assert(
      fc.property(fc.string({ unit, maxLength: 30 }), (text) => {
        const { games, problems } = readPgn(text);
        expect(games.length + problems.length).toBeGreaterThan(0);
      }),
      { seed: 1, numRuns: 2000 },
    );
  });
});

test("games come one at a time, with progress", () => {
  const entries = [...readPgnGames(`${MOVES} *\n`.repeat(4))];
  expect(entries.map(({ number }) => number)).toEqual([1, 2, 3, 4]);
  for (const { number, progress } of entries) expect(progress).toBeCloseTo(number / 4, 1);
  expect(toFen(entries[3].game.state)).toContain("w KQkq - 2 3");
});
