import { type Problem, readJson, resolveSetup, SetupError } from "../../chess/index.js";
import { jsonBytes, LIMITS } from "../../chess/rules/language/limits.js";
import { FILE_VERSION, type OwnVariant, VARIANT_FORMAT } from "../../designs/variant-file.js";
import { isJsonObject, isList, type Json, type JsonObject } from "../../kit/json.js";
import { isEditable } from "../setup/editable.js";
import { rulesHeldBy } from "../setup/swap-rules.js";
import { t } from "./messages.js";

// A rule's file is the rule itself. A variant and a collection name their format and its version.
// Only the first release wrote collections, as its "Download everything".

const COLLECTION_FORMAT = "houserules-collection";
const MAX_FILE_BYTES = 16 * LIMITS.rulebookBytes;
/** Well past anything valid, so that a rule over a limit can still be opened and mended. */
const MOST_RULE_BYTES = 4 * LIMITS.ruleBytes;
const MOST_DEPTH = 120;

export interface Collection {
  /** They may be unfinished. */
  readonly rules: readonly JsonObject[];
  /** Their setups may be invalid. */
  readonly variants: readonly OwnVariant[];
}

export interface Reading extends Collection {
  /** Of the parts that were refused, and of the variants that need mending. */
  readonly problems: readonly Problem[];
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
    ? t("file.too-large", { kilobytes: MOST_RULE_BYTES / 1024 })
    : shapeFault(json, 0);
}

const NOTHING: Reading = { rules: [], variants: [], problems: [] };

function refused(path: string, message: string): Reading {
  return { ...NOTHING, problems: [{ code: "file.refused", path, message }] };
}

function joined(path: string, inner: string): string {
  return [path, inner].filter(Boolean).join(".");
}

function problemsIn(setup: JsonObject, path: string): Problem[] {
  try {
    resolveSetup(setup);
    return [];
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    return error.problems.map((each) => ({ ...each, path: joined(path, each.path) }));
  }
}

/** One that the form can show is kept whatever its problems, so that it can be mended. */
function readVariant(
  { name, description }: JsonObject,
  setup: Json | undefined,
  path: string,
): Reading {
  if (typeof name !== "string" || !isJsonObject(setup))
    return refused(path, t("file.not-a-variant"));
  const problems = problemsIn(setup, path);
  const isKept =
    problems.length === 0 ||
    (!shapeFault(setup, 0) && isEditable(setup) && !rulesHeldBy(setup).some(draftFault));
  const variant = { name, description: typeof description === "string" ? description : "", setup };
  return { rules: [], variants: isKept ? [variant] : [], problems };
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
