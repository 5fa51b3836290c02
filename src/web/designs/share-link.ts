import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { readJson } from "../../chess/index.js";
import { LIMITS } from "../../chess/rules/language/limits.js";
import { hashSeed } from "../../kit/index.js";
import type { Json } from "../../kit/json.js";
import { t } from "./messages.js";

// What follows a link's # is `version.checksum.data`: a file's JSON, deflated, in URL-safe base64.
// Browsers do not send that part, so no server's limit on addresses applies and none sees the rule.

export const SHARED_PATH = "/shared";
const LINK_VERSION = 1;
export const MAX_LINK_LENGTH = 64_000;
const MAX_CONTENT_BYTES = LIMITS.rulebookBytes + LIMITS.ruleBytes;

export type Unpacked =
  { readonly ok: true; readonly json: Json } | { readonly ok: false; readonly message: string };

function checksumOf(data: string): string {
  return hashSeed(data).toString(36);
}

/** Null when it would be too long to open. */
export function packed(json: object): string | null {
  const content = strToU8(JSON.stringify(json));
  const binary = strFromU8(deflateSync(content, { level: 9 }), true);
  const data = btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replace(/=+$/, "");
  const fragment = `${LINK_VERSION}.${checksumOf(data)}.${data}`;
  return fragment.length > MAX_LINK_LENGTH || content.length > MAX_CONTENT_BYTES ? null : fragment;
}

function refused(why: "empty" | "damaged" | "too-large" | "newer"): Unpacked {
  return { ok: false, message: t(`link.${why}`) };
}

export function unpacked(fragment: string): Unpacked {
  // Mail wraps long lines, and a sentence's punctuation sticks to a link's end.
  const text = fragment.replace(/^#|\s|%(20|0A|0D)/gi, "");
  if (text === "") return refused("empty");
  if (text.length > MAX_LINK_LENGTH + 8) return refused("too-large");
  const [, version, checksum, data = ""] = /^(\d+)\.(?:(\w+)\.([\w-]+))?/.exec(text) ?? [];
  if (Number(version) > LINK_VERSION) return refused("newer");
  if (checksum !== checksumOf(data)) return refused("damaged");
  try {
    const bytes = strToU8(atob(data.replaceAll("-", "+").replaceAll("_", "/")), true);
    // Given a buffer, inflating never takes more memory than that, whatever the link claims.
    const content = inflateSync(bytes, { out: new Uint8Array(MAX_CONTENT_BYTES + 1) });
    if (content.length > MAX_CONTENT_BYTES) return refused("too-large");
    const read = readJson(content, MAX_CONTENT_BYTES);
    return read.ok ? { ok: true, json: read.value as Json } : refused("damaged");
  } catch {
    return refused("damaged");
  }
}
