import { describe, expect, test } from "vitest";
import { create, listMoves, readVariantsIni, toFen } from "../../src/index.js";

const HILL = "[hill:chess]\nflagPiece = k\nflagRegion = d4 e4 d5 e5\n";
const idsOf = (input) => readVariantsIni(input).variants.map(({ id }) => id);
const codesOf = (input) => readVariantsIni(input).problems.map(({ code }) => code);

describe("the text", () => {
  const plain = readVariantsIni(HILL);

  test.each([
    ["CRLF", HILL.replaceAll("\n", "\r\n")],
    ["a byte-order mark", `\ufeff${HILL}`],
    ["UTF-8 bytes", Buffer.from(`\ufeff${HILL}`)],
    ["UTF-16", Buffer.from(`\ufeff${HILL}`, "utf16le")],
    ["big-endian UTF-16", Buffer.from(`\ufeff${HILL}`, "utf16le").swap16()],
    ["Latin-1 in a comment", Buffer.from(`# K\u00f6nig\n${HILL}`, "latin1")],
    ["comments", `# one\n; two\n${HILL.replace("= k", "= k # the king")}`],
    ["odd spaces", HILL.replaceAll(" = ", "\t=").replaceAll("\n", "  \n\n  ").trimEnd()],
  ])("is the same with %s", (_, input) => {
    expect(plain.variants).toHaveLength(1);
    expect(readVariantsIni(input)).toEqual(plain);
  });

  test("a child inherits from an earlier section, and leaves it as it was", () => {
    const { variants } = readVariantsIni("[a:gardner]\narchbishop = q\n[b:a]\nchancellor = q");
    const counts = variants.map((variant) => listMoves(create({ variant })).length);
    expect(variants.map((variant) => toFen(create({ variant })))).toEqual(
      Array(2).fill("rnbqk/ppppp/5/PPPPP/RNBQK w - - 0 1"),
    );
    expect(counts).toEqual([9, 9]);
    expect(JSON.stringify(variants[0])).not.toContain("hancellor");
  });

  test("names that JavaScript knows are plain names", () => {
    expect(idsOf("[__proto__:chess]\n[constructor:__proto__]")).toHaveLength(2);
    expect(codesOf("[a:toString]\n[b:chess]\nconstructor = 1")).toEqual([
      "ini.unknown-parent",
      "ini.unknown-option",
    ]);
  });
});

describe("a problem", () => {
  test.each([
    ["[a:chess]\n\nmustCaptur = true", "unknown-option", 3, '"mustCapture"'],
    ["\n[a:crazyhose]", "unknown-parent", 2, '"crazyhouse"'],
    ["[a:b]\n[b:chess]", "unknown-parent", 1, "must come before"],
    ["[a:chess]\npromotionPieceTypes = qz", "unknown-piece", 2, '"z"'],
    ["[a:chess]\ncastling = maybe", "bad-value", 2, "castling"],
    ["[a:chess]\nmaxRank = 99", "bad-value", 2, "maxRank"],
    ["[a:chess]\n[a:shogi]", "name-taken", 2, "Line 1"],
    ["[atomic:chess]", "name-taken", 1, "Rename"],
    ["[a:chess\n", "syntax", 1, "[name:parent]"],
    ["[a:chess]\ntwoBoards = true", "unsupported", 2, "twoBoards"],
    ["[a:ataxx]", "unsupported", 1, "flipEnclosedPieces"],
    ["[a:atomic]\nwallingRule = duck", "unsupported", 2, "wallingRule"],
  ])("in %j is %s on line %i", (text, code, line, words) => {
    const { variants, problems } = readVariantsIni(`${text}\n${HILL}`);
    expect(problems[0]).toMatchObject({ code: `ini.${code}`, line });
    expect(problems[0].message).toContain(`Line ${line}`);
    expect(problems[0].message).toContain(words);
    expect(variants.at(-1).id).toBe("hill");
  });

  test("keeps out the section's children, unless they turn off what was refused", () => {
    expect(idsOf("[a:chess]\nnonsense = 1\n[b:a]")).toEqual([]);
    expect(idsOf("[a:chess]\ntwoBoards = true\n[b:a]\ntwoBoards = false")).toEqual(["b"]);
  });

  test("refuses a whole file that is empty, too large or has too many sections", () => {
    const inputs = [
      "",
      new Uint8Array(99).fill(200),
      "#".repeat(2 ** 20 + 1),
      "[a]\n".repeat(1001),
    ];
    expect(inputs.flatMap(codesOf)).toEqual([
      "ini.empty",
      "ini.empty",
      "ini.too-large",
      "ini.too-many",
    ]);
  });
});
