import { getNodeValue, parseTree } from "jsonc-parser";
import type { Problem } from "../types/basics.js";
import { textOf } from "./decode-text.js";
import { firstMistake, MAX_DEPTH } from "./walk-json.js";

export type JsonResult =
  | { readonly ok: true; readonly value: unknown }
  | { readonly ok: false; readonly problems: readonly Problem[] };

function refused(code: string, message: string): JsonResult {
  return { ok: false, problems: [{ code, path: "", message }] };
}

const MISTAKES: Readonly<Record<string, string>> = {
  InvalidSymbol: "this is not JSON; text and names need straight double quotes",
  InvalidNumberFormat: "this number is not valid",
  PropertyNameExpected: "a name in double quotes is missing",
  ValueExpected: "a value is missing",
  ColonExpected: "a colon is missing",
  CommaExpected: "a comma is missing",
  CloseBraceExpected: 'a closing "}" is missing',
  CloseBracketExpected: 'a closing "]" is missing',
  EndOfFileExpected: "there is more after the end",
  UnexpectedEndOfString: "a closing quote is missing",
  UnexpectedEndOfComment: 'a closing "*/" is missing',
  InvalidEscapeCharacter: "a backslash inside a text must be doubled",
  InvalidUnicode: "a backslash inside a text must be doubled",
  InvalidCharacter: "a text cannot hold a tab or another control character",
};

/** What a web page or a word processor puts in place of a space. */
const ODD_SPACES = /[^\S\r\n\t ]|[\u200B\u2060]/g;

/** Spaces take its place, so that lines and columns stay as they were. */
function withoutFence(text: string): string {
  return text.replace(/^\s*```\w*|```\s*$/g, (fence) => fence.replace(/\S/g, " "));
}

/** Reads what strict JSON refuses but people write: comments, trailing commas, a chat's code fence. */
function readForgivingly(text: string): JsonResult {
  const mistake = firstMistake(text);
  if (!mistake) {
    // The library's own `parse` would take a field called "__proto__" for the object's prototype.
    const tree = parseTree(text);
    return { ok: true, value: tree && JSON.parse(JSON.stringify(getNodeValue(tree))) };
  }
  if (mistake.kind === "TooDeep")
    return refused("file.too-deep", `The JSON is nested more than ${MAX_DEPTH} deep.`);
  const respaced = text.replace(ODD_SPACES, " ");
  if (respaced !== text) return readForgivingly(respaced);
  const before = text.slice(0, mistake.offset).split(/\r\n?|\n/);
  const place = `Line ${before.length}, column ${(before.at(-1)?.length ?? 0) + 1}`;
  return refused(
    "file.not-json",
    `${place}: ${MISTAKES[mistake.kind] ?? "this is not valid JSON"}.`,
  );
}

/** Reads a JSON file as people save it. Never throws. */
export function readJson(input: string | Uint8Array, maxBytes: number): JsonResult {
  if (input.length > maxBytes) {
    return refused(
      "file.too-large",
      `The file is too large: over ${Math.floor(maxBytes / 1024)} KB.`,
    );
  }
  const text = textOf(input);
  if (text.trim() === "") return refused("file.empty", "The file is empty.");
  try {
    return { ok: true, value: JSON.parse(text.trim()) };
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    // Leading blank lines stay, so that line numbers are the editor's.
    return readForgivingly(withoutFence(text));
  }
}
