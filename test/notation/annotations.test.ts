import { type ChildNode, type PgnNodeData, parsePgn } from "chessops/pgn";
import { describe, expect, test } from "vitest";
import {
  readComments,
  readPgn,
  readPgnGames,
  readRecord,
  writePgn,
  writeRecord,
} from "../../src/index.js";
import { only, textsOf } from "./pgn-helpers.js";

const movetext = (record) => writePgn(record).split("\n\n").slice(1).join("\n\n").trim();
const oneLine = (record) => movetext(record).replaceAll("\n", " ");
const throughFile = (record) => readRecord(writeRecord(record)).record;

function treeByChessops(pgn) {
  const [{ comments, moves }] = parsePgn(pgn);
  const plain = ({ data, children }: ChildNode<PgnNodeData>) => ({
    ...data,
    children: children.map(plain),
  });
  return { comments, children: moves.children.map(plain) };
}

const ANNOTATED = `[Event "Club night"]
[Annotator "Ada"]

{ A quiet start, or so it seemed. } { [%evp 0,20] }
1. e4! $14 { [%eval 0.25] [%clk 0:05:00] } ( { The other way: } 1. d4 ( 1. c4 e5 ) 1... d5 $10
( 1... Nf6 2. c4 ( 2. Bg5 { Trompowsky } ) ) ) ( 1. e4 c5 ) 1... e5 { Two
lines.

And a third. } { [%clk 0:04:58.5] } 2. Nf3 { [%csl Ge5][%cal Rf3e5,Bb8c6] hits e5 } 2... Nc6?!
( 2... -- 3. Nxe5 ) { after the variation } 3. Bb5 { [%clk 1:02:03] } 1-0 { Black did not return }
`;

test("chessops finds the same tree in our export, also after a trip through a record file", () => {
  const { record } = only(ANNOTATED);
  const pgn = writePgn(record);
  expect(treeByChessops(pgn)).toEqual(treeByChessops(ANNOTATED));
  expect(writePgn(throughFile(record))).toBe(pgn);
  expect(writePgn(only(pgn).record)).toBe(pgn);
  expect(pgn).toContain('[Annotator "Ada"]');
});

test("a record has the tree in PGN's own shape", () => {
  const { record } = only("{Hello} 1. e4 $1 {Best} ({Or} 1. d4 d5) e5 {[%clk 0:00:30]}");
  expect(record).toMatchObject({
    comments: ["Hello"],
    clocks: [null, 30_000],
    moves: [
      {
        text: "e2e4",
        nags: [1],
        comments: ["Best"],
        variations: [
          [{ text: "d2d4", notation: "d4", startingComments: ["Or"] }, { text: "d7d5" }],
        ],
      },
      { text: "e7e5" },
    ],
  });
});

test("comments come apart into words, a clock, an evaluation and shapes", () => {
  const comments = ["Sharp [%eval #-3,20] [%emt 0:00:02]", "[%cal Ra1j10] [%csl Ye4] [%clk 2:03]"];
  expect(readComments(comments)).toEqual({
    text: "Sharp",
    clock: 123_000,
    evaluation: { mate: -3 },
    shapes: [
      { color: "yellow", from: "e4", to: "e4" },
      { color: "red", from: "a1", to: "j10" },
    ],
  });
});

test.each([
  ["e4!!", "$3"],
  ["e4?! +/-", "$6 $16"],
  ["e4+- N", "$18 $146"],
  ["e4!N D", "$1 $146 $201"],
  ["e4⩲ ∞ = $255", "$14 $13 $10 $255"],
  ["e4 w/o", "{w/o}"],
  ["e4 ; to the end } of the line\n", "{to the end ｝ of the line}"],
  ["e4 ({only words})", "{only words}"],
  ["e4 ===== {}", ""],
])("the marks of %j are kept as %j", (given, marks) => {
  expect(oneLine(only(`1. ${given} *`).record)).toBe(`1. e4 ${marks} *`.replace("  ", " "));
});

test("a check's sign is no glyph", () => {
  expect(oneLine(only("1. e4 f5 2. Qh5+! g6 3. Qxg6++ *").record)).toContain(
    "Qh5+ $1 g6 3. Qxg6+ *",
  );
});

test.each([
  "} 2. d4 {",
  "[%play white:x] [%houserules AAAA]",
  'a\n\n[Event "Another"]\n\n1. d4 1-0',
  "% ; ( $1 \\ <b>Ünï</b> 😀",
])("the comment %j stays a comment", (comment) => {
  const { record } = only("1. e4 e5 *");
  const [first, second] = record.moves;
  const pgn = writePgn({ ...record, moves: [{ ...first, comments: [comment] }, second] });
  expect(only(pgn).record.moves).toEqual([{ ...first, comments: [comment] }, second]);
  expect([...parsePgn(pgn)[0].moves.mainline()]).toHaveLength(2);
});

test("an export holds no control characters", () => {
  expect(movetext(only("1. e4 {a\u001b[2Jb\u0007}").record)).toBe("1. e4 {a [2Jb} *");
});

test("a changed clock replaces the one in the comment", () => {
  const { record } = only("1. e4 {Quick [%clk 0:01:00]}");
  expect(movetext({ ...record, clocks: [5000] })).toBe("1. e4 {Quick} {[%clk 0:00:05]} *");
});

test("a variation may go on past a draw that nobody claimed", () => {
  const line = "1. e4 (1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 5. d4) *";
  expect(oneLine(throughFile(only(line).record))).toBe(line);
});

describe("an illegal move in a variation", () => {
  test.each([
    [
      "1. e4 (1. d4 Ke6 2. c4) (1. c4) e5",
      "1. e4 (1. d4) (1. c4) 1... e5 *",
      "Black's move 1 (Ke6)",
    ],
    ["1. e4 (1. Nf6) e5", "1. e4 e5 *", "White's move 1 (Nf6)"],
    ["1. e4 (1. d4 d3 (1... d5 2. c4)) e5", "1. e4 (1. d4 d5 2. c4) 1... e5 *", "(d3)"],
    ["(1. d4) 1. e4 e5", "1. e4 e5 *", 'starts with "d4" follows no move'],
  ])("in %s costs that line only, and is named", (given, kept, says) => {
    const { games, problems } = readPgn(`[Event "A"]\n\n${given} *`);
    expect(games.map(({ record }) => oneLine(record))).toEqual([kept]);
    expect(problems).toMatchObject([
      { code: "pgn.illegal-variation", line: 3, message: expect.stringContaining(says) },
    ]);
  });

  test("of a record does the same, and such a record is not exported as it is", () => {
    const { record } = only("e4 e5");
    const moves = [{ ...record.moves[0], variations: [["d4", "Ke6"], 7] }, record.moves[1]];
    const reading = readRecord(writeRecord({ ...record, moves }));
    expect(reading).toMatchObject({
      problems: [{ code: "record.illegal-variation", message: expect.stringContaining("Ke6") }, {}],
    });
    expect(oneLine(reading.record)).toBe("1. e4 (1. d4) 1... e5 *");
    expect(() => writePgn({ ...record, moves })).toThrow("Ke6");
  });
});

describe("nesting", () => {
  const nested = (depth) => {
    const walk = ["Nf3", "Nf6", "Ng1", "Ng8"];
    const opened = Array.from(
      { length: depth },
      (_, at) => `(${walk[at % 4]} ${walk[(at + 1) % 4]}`,
    );
    return `Nf3 ${opened.join(" ")}${")".repeat(depth)} *`;
  };

  test("200 deep is read, written and stored", () => {
    const pgn = writePgn(throughFile(only(nested(200)).record));
    expect(pgn.match(/\(/g)).toHaveLength(200);
    expect(writePgn(only(pgn).record)).toBe(pgn);
  });

  test.each([nested(201), `1. e4 ${"(".repeat(1_000_000)}`])(
    "deeper costs that game %#",
    (deep) => {
      const entries = [...readPgnGames(`[Event "A"]\n\n${deep}\n\n[Event "B"]\n\n1. d4 *`)];
      expect(entries).toMatchObject([
        {
          game: null,
          problems: [{ code: "pgn.too-deep", message: expect.stringContaining("200") }],
        },
        { isWhole: true },
      ]);
      expect(textsOf(entries[1].game)).toBe("d2d4");
    },
  );

  test("a record that is too deep is refused", () => {
    const move = `${'{"text":"e4","variations":[['.repeat(201)}"e4"${"]]}".repeat(201)}`;
    const text = `{"format":"houserules-record","version":2,"setup":{},"moves":[${move}]}`;
    expect(readRecord(text)).toMatchObject({ ok: false, problems: [{ code: "record.too-deep" }] });
  });
});

test("a comment added to a record by hand leaves its checksum true", () => {
  const record = throughFile(only("e4 e5").record);
  const moves = [{ ...record.moves[0], comments: "Mine", nags: [1, "x"] }, record.moves[1]];
  const reopened = throughFile({ ...record, moves });
  expect([reopened.checksum, movetext(reopened)]).toEqual([
    record.checksum,
    "1. e4 $1 {Mine} 1... e5 *",
  ]);
});
