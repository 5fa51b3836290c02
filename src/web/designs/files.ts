import { type Problem, readJson, resolveSetup, type Setup, SetupError } from "../../chess/index.js";
import { jsonBytes, LIMITS } from "../../chess/rules/language/limits.js";
import { isJsonObject, isList, type Json, type JsonObject } from "../../kit/json.js";
import { t } from "./messages.js";
import type { OwnVariant } from "./own-variants.js";

// A rule's file is the rule itself. A variant and a collection name their format and its version.

const FILE_VERSION = 1;
const VARIANT_FORMAT = "houserules-variant";
const COLLECTION_FORMAT = "houserules-collection";
export const MAX_FILE_BYTES = 16 * LIMITS.rulebookBytes;
/** Well past anything valid, so that a rule over a limit can still be opened and mended. */
const MOST_RULE_BYTES = 4 * LIMITS.ruleBytes;
const MOST_DEPTH = 120;
const LONGEST_NAME = 80;
const LONGEST_DESCRIPTION = 2000;

export interface Collection {
  /** They may be unfinished. */
  readonly rules: readonly JsonObject[];
  readonly variants: readonly OwnVariant[];
}

export interface Reading extends Collection {
  readonly problems: readonly Problem[];
}

export function variantFile(variant: OwnVariant): object {
  return { format: VARIANT_FORMAT, version: FILE_VERSION, ...variant };
}

export function collectionFile({ rules, variants }: Collection): object {
  return {
    format: COLLECTION_FORMAT,
    version: FILE_VERSION,
    rules,
    variants: variants.map(variantFile),
  };
}

function shapeFault(json: Json, depth: number): string | null {
  if (typeof json !== "object" || json === null) return null;
  if (depth > MOST_DEPTH) return t("file.too-deep");
  for (const [key, item] of Object.entries(json)) {
    const fault =
      key in Object.prototype ? t("file.bad-key", { key }) : shapeFault(item, depth + 1);
    if (fault) return fault;
  }
  return null;
}

/** Why the builder cannot take some JSON even as an unfinished rule; null when it can. */
export function draftFault(json: Json): string | null {
  if (!isJsonObject(json) || !isList(json.primitives)) return t("file.not-a-rule");
  return jsonBytes(json, MOST_RULE_BYTES) > MOST_RULE_BYTES
    ? t("file.too-large")
    : shapeFault(json, 0);
}

const NOTHING: Reading = { rules: [], variants: [], problems: [] };

function refused(path: string, message: string): Reading {
  return { ...NOTHING, problems: [{ code: "file.refused", path, message }] };
}

function joined(path: string, inner: string): string {
  return [path, inner].filter(Boolean).join(".");
}

function readVariant(
  { name, description }: JsonObject,
  setup: Json | undefined,
  path: string,
): Reading {
  if (typeof name !== "string" || !isJsonObject(setup))
    return refused(path, t("file.not-a-variant"));
  try {
    resolveSetup(setup as Setup);
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    return {
      ...NOTHING,
      problems: error.problems.map((each) => ({ ...each, path: joined(path, each.path) })),
    };
  }
  const text = typeof description === "string" ? description.slice(0, LONGEST_DESCRIPTION) : "";
  return {
    ...NOTHING,
    variants: [{ name: name.slice(0, LONGEST_NAME), description: text, setup }],
  };
}

function versionFault({ version }: JsonObject): string | null {
  if (version === FILE_VERSION) return null;
  return t(
    typeof version === "number" && version > FILE_VERSION ? "file.newer" : "file.no-version",
  );
}

/** A rule, a variant's file, or a variant as the engine takes it. */
export function readItem(json: Json, path = ""): Reading {
  if (!isJsonObject(json)) return refused(path, t("file.unknown"));
  if (json.format === VARIANT_FORMAT) {
    const fault = versionFault(json);
    return fault ? refused(path, fault) : readVariant(json, json.setup, path);
  }
  if ("primitives" in json) {
    const fault = Number(json.version) > FILE_VERSION ? t("file.newer") : draftFault(json);
    return fault ? refused(path, fault) : { ...NOTHING, rules: [json] };
  }
  return isList(json.rules) && "id" in json
    ? readVariant(json, { variant: json }, path)
    : refused(path, t("file.unknown"));
}

function readItems(items: Json | undefined, path: string): Reading[] {
  if (items !== undefined && !isList(items)) return [refused(path, t("file.unknown"))];
  return (items ?? []).map((item, at) => readItem(item, `${path}[${at}]`));
}

function partsOf(json: Json): Reading[] {
  if (isList(json)) return readItems(json, "");
  if (!isJsonObject(json) || json.format !== COLLECTION_FORMAT) return [readItem(json)];
  const fault = versionFault(json);
  return fault
    ? [refused("", fault)]
    : [...readItems(json.rules, "rules"), ...readItems(json.variants, "variants")];
}

/** All that can be read from a file, and a problem for each part that cannot. */
export function readCollection(input: string | Uint8Array): Reading {
  const read = readJson(input, MAX_FILE_BYTES);
  if (!read.ok) return { ...NOTHING, problems: read.problems };
  const parts = partsOf(read.value as Json);
  if (parts.length === 0) return refused("", t("file.empty"));
  return {
    rules: parts.flatMap(({ rules }) => rules),
    variants: parts.flatMap(({ variants }) => variants),
    problems: parts.flatMap(({ problems }) => problems),
  };
}
