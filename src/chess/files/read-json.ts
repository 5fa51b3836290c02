import { type ParseError, parse, printParseErrorCode } from "jsonc-parser";
import type { Problem } from "../types/basics.js";

export type JsonResult =
  | { readonly ok: true; readonly value: unknown }
  | { readonly ok: false; readonly problems: readonly Problem[] };

function encodingOf(bytes: Uint8Array): string {
  if ((bytes[0] === 0xff && bytes[1] === 0xfe) || (bytes[0] !== 0 && bytes[1] === 0))
    return "utf-16le";
  if ((bytes[0] === 0xfe && bytes[1] === 0xff) || (bytes[0] === 0 && bytes[1] > 0))
    return "utf-16be";
  return "utf-8";
}

/** Text as editors save it: UTF-8 or UTF-16, with or without a byte-order mark, or else Latin-1. */
export function decodeText(bytes: Uint8Array): string {
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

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
};

/** Deeper than any rule or record, and shallow enough for a recursive parser. */
const MAX_DEPTH = 500;

function isTooDeep(text: string): boolean {
  let depth = 0;
  for (const character of text.replace(/"(?:[^"\\\n]|\\.)*"/g, "")) {
    if (character === "{" || character === "[") depth++;
    if (character === "}" || character === "]") depth = Math.max(0, depth - 1);
    if (depth > MAX_DEPTH) return true;
  }
  return false;
}

/** Spaces take its place, so that lines and columns stay as they were. */
function withoutFence(text: string): string {
  return text.replace(/^\s*```\w*|```\s*$/g, (fence) => fence.replace(/\S/g, " "));
}

/** Reads what strict JSON refuses but people write: comments, trailing commas, a chat's code fence. */
function readForgivingly(text: string): JsonResult {
  if (isTooDeep(text))
    return refused("file.too-deep", `The JSON is nested more than ${MAX_DEPTH} deep.`);
  const errors: ParseError[] = [];
  const value: unknown = parse(withoutFence(text), errors, { allowTrailingComma: true });
  if (errors.length === 0) return { ok: true, value };
  const before = text.slice(0, errors[0].offset).split(/\r\n?|\n/);
  const place = `Line ${before.length}, column ${(before.at(-1)?.length ?? 0) + 1}`;
  return refused(
    "file.not-json",
    `${place}: ${MISTAKES[printParseErrorCode(errors[0].error)] ?? "this is not valid JSON"}.`,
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
  const text = (typeof input === "string" ? input : decodeText(input)).trim();
  if (text === "") return refused("file.empty", "The file is empty.");
  try {
    return { ok: true, value: JSON.parse(text) };
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    // Leading blank lines stay, so that line numbers are the editor's.
    return readForgivingly(
      (typeof input === "string" ? input : decodeText(input)).replace(/^\uFEFF/, ""),
    );
  }
}
