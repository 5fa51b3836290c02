import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { decodeText, readJson, readPgn, readRecord } from "../../src/index.js";

const LIMIT = 1024 * 1024;

test("Windows-1252 keeps the characters that Latin-1 lacks", () => {
  const bytes = Buffer.from('[White "\x8Aimon O\x92Neil"]\n1. e4 1\x960', "latin1");
  expect(readPgn(bytes).games[0].tags).toEqual({ White: "Šimon O’Neil", Result: "1-0" });
});

test.each([
  Buffer.from("Réti é"),
  Buffer.from("\uFEFFRéti é"),
  Buffer.from("\uFEFFRéti é", "utf16le"),
  Buffer.from("Réti é", "utf16le").swap16(),
])("a file cut off inside a character loses only that character (%#)", (bytes) => {
  expect(decodeText(bytes.subarray(0, -1))).toBe("Réti ");
});

const TEXT = '{ "name": "Réti’s €5 – Größe" }';

test.each([
  ["UTF-8", Buffer.from(TEXT)],
  ["UTF-8 with a mark", Buffer.from(`\uFEFF${TEXT}`)],
  ["UTF-16LE", Buffer.from(TEXT, "utf16le")],
  ["UTF-16LE with a mark", Buffer.from(`\uFEFF${TEXT}`, "utf16le")],
  ["UTF-16BE", Buffer.from(TEXT, "utf16le").swap16()],
  ["UTF-16BE with a mark", Buffer.from(`\uFEFF${TEXT}`, "utf16le").swap16()],
  ["Windows-1252", Buffer.from('{ "name": "R\xE9ti\x92s \x805 \x96 Gr\xF6\xDFe" }', "latin1")],
])("%s gives the same text", (_, bytes) => {
  expect(decodeText(bytes)).toBe(TEXT);
});

test("a comment does not change what a field called __proto__ means", () => {
  const text = '{ "__proto__": { "id": "hidden" } }';
  expect(readJson(`// mine\n${text}`, LIMIT)).toStrictEqual(readJson(text, LIMIT));
});

test("JSON that is indented with no-break spaces, as when copied from a web page, is read", () => {
  expect(readJson('{\n\u00A0\u00A0"a":\u202F[1]\u200B}', LIMIT)).toEqual({
    ok: true,
    value: { a: [1] },
  });
});

test.each([
  ["[}".repeat(100_000), "Line 1, column 2"],
  [`/* " */ ${"[".repeat(100_000)} /* " */`, "nested more than"],
  ['{ "path": "C:\\users" }', "backslash"],
  ['{ "a": 1 /* to do', '"*/" is missing'],
])("broken JSON gets its cause (%#)", (text, says) => {
  expect(readJson(text, LIMIT).problems[0].message).toContain(says);
});

test("a record of plain moves with comments, cut short, keeps its whole moves", () => {
  const head = '"format": "houserules-record", "version": 1, "setup": {}';
  const { record, problems } = readRecord(`// club night\n{ ${head}, "moves": ["e4", "e5", "Nf`);
  expect(record.moves.map(({ text }) => text)).toEqual(["e2e4", "e7e5"]);
  expect(problems).toMatchObject([{ code: "record.cut-short", path: "moves[2]" }]);
});

test("a record in UTF-16 that is cut off at an odd byte opens up to there", () => {
  const bytes = Buffer.from(readFileSync("test/fixtures/records/chess-v1.json", "utf8"), "utf16le");
  expect(readRecord(bytes.subarray(0, -41)).record.moves).toHaveLength(15);
});
