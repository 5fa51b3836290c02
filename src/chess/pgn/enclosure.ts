import { deflateSync, Inflate, strToU8 } from "fflate/browser";
import { hashJson } from "../../kit/hash-json.js";
import { readJson } from "../files/read-json.js";
import { reopenSetup } from "../setup/resolve.js";
import { parseSetup } from "../setup/setup-schema.js";
import { type Setup, SetupError } from "../types/setup.js";

// A game with house rules carries its whole setup: JSON, deflated, in base 64, in a comment. A tag
// gives the format's version and a checksum, so that a changed or missing comment is noticed.

/** Version 1 differs only in that engine 1 played its games. */
const VERSION = 2;
const CHECKSUM_DIGITS = 16;
const MAX_BYTES = 4 * 1024 * 1024;
/** Deflate expands a thousandfold at most, so a slice this small cannot far exceed the limit. */
const SLICE_BYTES = 1024;

export interface Enclosure {
  readonly tag: string;
  readonly text: string;
}

function checksum(setup: unknown): string {
  return hashJson(setup).slice(0, CHECKSUM_DIGITS);
}

export function enclose(setup: Setup, engineVersion: string): Enclosure {
  const json = JSON.stringify(setup);
  const bytes = deflateSync(strToU8(json), { level: 9 });
  const text = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const version = engineVersion === "1" ? 1 : VERSION;
  return { tag: `${version} ${checksum(JSON.parse(json))}`, text };
}

/** Null for a text that is damaged or too large. */
function inflated(text: string): string | null {
  try {
    const packed = Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
    const decoder = new TextDecoder();
    let json = "";
    const stream = new Inflate((chunk) => {
      json += decoder.decode(chunk, { stream: true });
    });
    for (let at = 0; at < packed.length && json.length <= MAX_BYTES; at += SLICE_BYTES)
      stream.push(packed.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= packed.length);
    return json.length <= MAX_BYTES ? json : null;
  } catch {
    return null;
  }
}

function refusal(code: string, message: string): SetupError {
  return new SetupError([{ code: `pgn.${code}`, path: "", message }]);
}

export function isOfFirstRelease(tag: string | undefined): boolean {
  return tag?.trim().split(/\s+/)[0] === "1";
}

/** Throws a SetupError. Without the tag, which some programs drop, there is no checksum to test. */
export function openEnclosure(tag: string | undefined, text: string | null): Setup {
  const [version, sum] = tag?.trim().split(/\s+/) ?? [];
  if (Number(version) > VERSION)
    throw refusal("too-new", "It was exported by a newer Houserules. Update to open it.");
  if (text === null) {
    const message = "It has house rules, but the comment that holds them has been removed.";
    throw refusal("rules-missing", message);
  }
  const json = readJson(inflated(text) ?? "", MAX_BYTES);
  if (!json.ok || (sum !== undefined && sum !== checksum(json.value)))
    throw refusal("rules-damaged", "The comment that holds its house rules is damaged.");
  const parsed = parseSetup(json.value);
  if (!parsed.ok) throw new SetupError(parsed.problems);
  return reopenSetup(parsed.setup);
}
