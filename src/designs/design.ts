import { byId } from "../chess/catalog/shipped.js";
import {
  findRule,
  type Problem,
  parseSetup,
  type Rule,
  type Setup,
  type Variant,
  validateRule,
  variants,
} from "../chess/index.js";
import { isRecord } from "../kit/json.js";
import { sameJson } from "../kit/same-json.js";
import { gameWith } from "./rule-games.js";
import { FILE_VERSION, gameOf, type OwnVariant, VARIANT_FORMAT } from "./variant-file.js";

/** What can be published. A variant's rules are checked when its game is set up. */
export type Design =
  | { readonly kind: "rule"; readonly rule: Rule }
  | { readonly kind: "variant"; readonly variant: OwnVariant; readonly shipped?: Variant };

export interface Refusal {
  readonly problems: readonly Problem[];
}

function refused(path: string, message: string): Refusal {
  return { problems: [{ code: "file.refused", path, message }] };
}

function variantOf(name: unknown, description: unknown, setup: unknown): Design | Refusal {
  if (typeof name !== "string" || name.trim() === "")
    return refused("name", "A variant needs a name.");
  if (typeof description !== "string") return refused("description", "This needs a text.");
  const parsed = parseSetup(setup);
  if (!parsed.ok) return parsed;
  // Each game draws its own seed.
  const { seed: _, ...unseeded } = parsed.setup;
  return { kind: "variant", variant: { name, description, setup: unseeded } };
}

/** Reads a rule, a variant's file, or a variant as the engine takes it. */
export function readDesign(json: unknown): Design | Refusal {
  if (!isRecord(json))
    return refused("", "A design is a JSON object: a rule, or a variant's file.");
  const { id, name, description = "" } = json;
  if (json.format === VARIANT_FORMAT) {
    return json.version === FILE_VERSION
      ? variantOf(name, description, json.setup)
      : refused("version", `This Houserules reads variant files of version ${FILE_VERSION}.`);
  }
  if ("rules" in json && !("primitives" in json)) {
    const design = variantOf(name, description, { variant: json });
    const shipped = byId(variants, String(id));
    return "variant" in design && sameJson(shipped, json) ? { ...design, shipped } : design;
  }
  const result = validateRule(json);
  if (!result.ok) return result;
  const shipped = findRule(result.rule.id);
  return { kind: "rule", rule: shipped && sameJson(shipped, json) ? shipped : result.rule };
}

/** The game that a design's buttons start, on the page and in a room alike. */
export function gameOfDesign(design: Design): Setup {
  if (design.kind === "rule") return gameWith(design.rule);
  return design.shipped ? { variant: design.shipped.id } : gameOf(design.variant);
}
