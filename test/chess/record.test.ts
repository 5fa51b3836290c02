import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  chess,
  makeRecord,
  readRecord,
  replayRecord,
  type Setup,
  toFen,
  writeRecord,
} from "../../src/chess/index.js";
import { playBot } from "../../src/kit/index.js";

const SETUP: Setup = { seed: 5, rules: ["minefield", "mr-freeze", "parry"] };
const match = playBot(chess, SETUP, { maxMoves: 24 });
const record = makeRecord(
  SETUP,
  match.history.map((step) => step.move),
);
const text = writeRecord(record);
const HEAD = { format: record.format, version: 1, engineVersion: record.engineVersion };

function open(input: string | Uint8Array | object) {
  const isRaw = typeof input === "string" || input instanceof Uint8Array;
  const reading = readRecord(isRaw ? input : JSON.stringify(input));
  if (!reading.ok) throw new Error(JSON.stringify(reading.problems));
  return reading;
}

test("a record holds its rules by value, and each move's text and events", () => {
  expect(JSON.stringify(record.setup)).toContain('"primitives"');
  expect(record.setup.seed).toBe(5);
  expect(record.moves[0].text).toMatch(/^white:[a-h]$/);
  expect(record.moves.map(({ events }) => events)).toEqual(
    match.history.map(({ events }) => events),
  );
});

test.each<Setup>([
  SETUP,
  {},
  { seed: "club", draft: true },
  { seed: [1, 2, 3, 4], layout: "chess960" },
])("a game of %j comes back whole", (setup) => {
  const played = playBot(chess, setup, { maxMoves: 40 });
  const made = makeRecord(
    setup,
    played.history.map((step) => step.move),
  );
  expect(open(writeRecord(made))).toEqual({ ok: true, record: made, problems: [] });
  expect(replayRecord(made)).toMatchObject({
    history: played.history,
    state: played.state,
    problems: [],
  });
});

test("a record with an illegal move cannot be made", () => {
  expect(() => makeRecord({}, [{ type: "move", player: "white", from: "e2", to: "e5" }])).toThrow(
    RangeError,
  );
});

test("a version 1 record opens", () => {
  const { record: kept, problems } = open(readFileSync("test/fixtures/records/chess-v1.json"));
  expect([problems, kept.moves.length]).toEqual([[], 16]);
});

test.each([
  ["a byte-order mark and CRLF", Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`)],
  ["UTF-16", Buffer.from(`\uFEFF${text}`, "utf16le")],
  ["other spacing", JSON.stringify(record, null, 4)],
])("a record with %s reads the same", (_, input) => {
  expect(open(input)).toEqual({ ok: true, record, problems: [] });
});

test("a record written by hand may name its rules and list plain moves", () => {
  const { record: read } = open({
    ...HEAD,
    setup: { rules: ["ice-physics"] },
    moves: ["e4", "e7e5"],
  });
  expect(toFen(replayRecord(read).state)).toMatch(/^rnbqkbnr\/pppp1ppp\/8\/4p3\/4P3\//);
});

test.each([
  [{ text: "a1a8" }, "illegal-move"],
  [{ text: 7 }, "unreadable-move"],
  [null, "unreadable-move"],
  [{ ...record.moves[6], events: [] }, "events-differ"],
])("with %j as its seventh move, a record opens up to the sixth", (entry, code) => {
  const moves: unknown[] = record.moves;
  const reading = open({ ...record, moves: moves.with(6, entry) });
  expect(reading.record.moves).toEqual(record.moves.slice(0, 6));
  expect(reading.problems).toEqual([
    {
      code: `record.${code}`,
      path: "moves[6]",
      message: expect.stringMatching(/^Move 7 .* up to move 6\.$/),
    },
  ]);
});

test("a move after the end, or from another engine, is said to be so", () => {
  const moves = ["f3", "e5", "g4", "Qh4", "a3"];
  const [{ message }] = open({ ...HEAD, engineVersion: "0", setup: {}, moves }).problems;
  expect(message).toMatch(
    /^Move 5 \("a3"\) comes after the end of the game, perhaps because another version/,
  );
});

test("a changed seed is noticed, though the moves are legal", () => {
  expect(open({ ...record, setup: { ...record.setup, seed: 6 } }).problems[0].code).toBe(
    "record.events-differ",
  );
});

test("a file cut off anywhere among its moves keeps every whole move before the cut", () => {
  const start = text.lastIndexOf('"moves": [') + '"moves": ['.length;
  for (let length = start; length < text.length - 3; length += 211) {
    const cut = text.slice(0, length);
    const whole = record.moves.filter(
      (_, at) =>
        writeRecord({ ...record, moves: record.moves.slice(0, at + 1) }).length -
          "\n  ]\n}\n".length <=
        length,
    );
    expect(open(cut)).toMatchObject({
      record: { moves: whole },
      problems: [{ code: "record.cut-short", path: `moves[${whole.length}]` }],
    });
  }
});

test("a garbled line stops the record there", () => {
  const lines = text.split("\n");
  const fourth = lines.indexOf('  "moves": [') + 4;
  expect(open(lines.with(fourth, '    {"text": ???"},').join("\n")).problems[0].path).toBe(
    "moves[3]",
  );
});

test.each([
  [{ ...record, version: 3 }, "newer Houserules"],
  [{ ...record, version: "one" }, "version is missing or damaged"],
  [{ ...record, moves: "e4" }, "no list of moves"],
  [{ ...record, setup: { rules: ["minefeld"] } }, "minefield"],
  [{ ...record, setup: { seed: {} } }, "seed"],
  [{ version: 1, primitives: [] }, "a rule, not a game record"],
  [[], "not a Houserules game record"],
])("what cannot be opened says why (%#)", (json, says) => {
  const reading = readRecord(JSON.stringify(json));
  expect(reading.ok).toBe(false);
  expect(JSON.stringify(reading.problems)).toContain(says);
});

test.each(["", "1. e4 e5", text.slice(0, 200), "[".repeat(100_000), '{"a":[1,'])(
  "text that is no record is refused (%#)",
  (input) => {
    expect(readRecord(input)).toMatchObject({
      ok: false,
      problems: [{ message: expect.any(String) }],
    });
  },
);
