import type { Json, JsonObject } from "../../kit/json.js";
import { MAX_BETZA_LENGTH } from "../board/betza.js";
import { SQUARE_NAME } from "../board/geometry.js";
import { USUAL_TYPES } from "../board/piece-types.js";
import { RULE_VERSION } from "../types/rule.js";
import { ATTRIBUTES } from "./language/attributes.js";
import { VALUE_FORMS } from "./language/expressions.js";
import { KINDLESS, KINDS } from "./language/families.js";
import {
  type Family,
  type FieldSpec,
  type Form,
  fits,
  type Shape,
  type ValueType,
} from "./language/fields.js";
import { KEYWORDS } from "./language/literals.js";
import type { Primitive } from "./primitives/definition.js";
import { PRIMITIVES } from "./primitives/index.js";
import { NAME } from "./validation/check-literals.js";
import { misplacement } from "./validation/check-primitives.js";
import { CARD_FIELDS, COUNTER_FIELDS, MAX_DESCRIPTION, RULE_FIELDS } from "./validation/header.js";

// The schema lets editors complete and check a rule's shape. Scopes and types are the validator's.

const ref = (name: string): JsonObject => ({ $ref: `#/definitions/${name}` });

/** Any text is accepted, and the known words are offered. */
const suggesting = (words: Iterable<string>): JsonObject => ({
  anyOf: [{ enum: [...words] }, { type: "string" }],
});

const USUAL_IDS = USUAL_TYPES.map(({ id }) => id);

function valueSchema(wants: ValueType | "attribute"): JsonObject {
  if (wants === "attribute" || wants === "any") return ref("value");
  const keywords = [...KEYWORDS]
    .filter(([, { type }]) => type !== "any" && fits(type, wants))
    .map(([name]) => name);
  const words = wants === "piece-type" ? USUAL_IDS : keywords;
  return words.length > 0 ? { anyOf: [{ enum: words }, ref("value")] } : ref("value");
}

function specSchema(spec: FieldSpec): JsonObject {
  switch (spec.type) {
    case "value":
      return valueSchema(spec.wants);
    case "nested":
      return ref(spec.family);
    case "one-of":
      return { enum: spec.options };
    case "number":
      return { type: spec.whole ? "integer" : "number", minimum: spec.min, maximum: spec.max };
    case "flag":
      return { type: "boolean" };
    case "text":
      return { type: "string", minLength: 1, maxLength: spec.maxLength };
    case "list":
      return {
        anyOf: [
          { type: "array", items: specSchema(spec.of.spec), minItems: spec.min },
          specSchema(spec.of.spec),
        ],
      };
    case "name":
    case "binding":
      return { type: "string", pattern: NAME.source };
    case "attribute":
      return suggesting(ATTRIBUTES.keys());
    case "piece-type":
      return suggesting(USUAL_IDS);
    case "square":
      return { type: "string", pattern: SQUARE_NAME.source };
    case "betza":
      return { type: "string", maxLength: MAX_BETZA_LENGTH };
    case "block":
      return { type: "array", items: ref("nested-primitive") };
  }
}

function objectSchema(
  shape: Shape,
  fixed: JsonObject = {},
  alsoRequired: readonly string[] = [],
): JsonObject {
  const fields = Object.entries(shape);
  const properties = fields.map(([key, { spec, help, fallback }]): [string, Json] => [
    key,
    {
      description: help,
      ...(fallback !== undefined && { default: fallback }),
      allOf: [specSchema(spec)],
    },
  ]);
  const required = [
    ...alsoRequired,
    ...fields.filter(([, field]) => !field.optional).map(([key]) => key),
  ];
  return {
    type: "object",
    properties: { ...Object.fromEntries(properties), ...fixed },
    required,
    additionalProperties: false,
  };
}

function formSchema({ shape, sole, help }: Form<unknown>): JsonObject {
  return { description: help, allOf: [sole ? specSchema(shape[sole].spec) : objectSchema(shape)] };
}

function familySchema(family: Family): JsonObject {
  const kinds = (KINDS[family] ?? []).map(({ name, shape, help }) =>
    objectSchema(shape, { kind: { const: name, description: help } }, ["kind"]),
  );
  const kindless = (KINDLESS[family] ?? []).map(formSchema);
  const takesValue =
    family === "piece-filter" || family === "place-filter" || family === "marker-target";
  return { anyOf: [...kinds, ...kindless, ...(takesValue ? [ref("value")] : [])] };
}

function primitiveSchema({ kind, shape, summary }: Primitive): JsonObject {
  const needsParams = Object.values(shape).some((field) => !field.optional);
  return objectSchema(
    {},
    { kind: { const: kind, description: summary }, params: objectSchema(shape) },
    needsParams ? ["kind", "params"] : ["kind"],
  );
}

const FAMILIES = [...new Set([...Object.keys(KINDS), ...Object.keys(KINDLESS)])] as Family[];

/** The JSON Schema of a rule file. */
export function ruleJsonSchema(): JsonObject {
  const primitives = [...PRIMITIVES.values()];
  const allowed = (inTrigger: boolean): JsonObject => ({
    anyOf: primitives
      .filter((definition) => !misplacement(definition, inTrigger))
      .map(({ kind }) => ref(kind)),
  });
  const forms = VALUE_FORMS.map((found) =>
    objectSchema({}, { [found.name]: formSchema(found) }, [found.name]),
  );
  const header = {
    version: { const: RULE_VERSION },
    description: { type: "string", maxLength: MAX_DESCRIPTION },
    card: objectSchema(CARD_FIELDS),
    counters: { type: "array", items: objectSchema(COUNTER_FIELDS) },
    primitives: { type: "array", items: allowed(false) },
  };
  return {
    $schema: "http://json-schema.org/draft-07/schema#",
    title: "A Houserules rule",
    ...objectSchema(RULE_FIELDS, header, ["version", "primitives"]),
    definitions: {
      value: {
        anyOf: [
          { type: "string" },
          { type: "integer" },
          { type: "boolean" },
          { type: "array", items: ref("value") },
          ...forms,
        ],
      },
      "nested-primitive": allowed(true),
      ...Object.fromEntries(FAMILIES.map((family) => [family, familySchema(family)])),
      ...Object.fromEntries(
        primitives.map((definition) => [definition.kind, primitiveSchema(definition)]),
      ),
    },
  };
}
