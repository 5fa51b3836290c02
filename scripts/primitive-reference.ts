import { ATTRIBUTES } from "../src/chess/rules/language/attributes.js";
import { CONDITIONS } from "../src/chess/rules/language/conditions.js";
import { EVENT_FACTS } from "../src/chess/rules/language/event-facts.js";
import { VALUE_FORMS } from "../src/chess/rules/language/expressions.js";
import { KINDLESS, KINDS } from "../src/chess/rules/language/families.js";
import type { Field, FieldSpec, Form, Shape } from "../src/chess/rules/language/fields.js";
import { REFINEMENT } from "../src/chess/rules/language/refinement.js";
import { CATEGORIES, PIECE_PASSIVE } from "../src/chess/rules/primitives/definition.js";
import { PRIMITIVES } from "../src/chess/rules/primitives/index.js";

const code = (text: string): string => `\`${text}\``;

function table(headings: readonly string[], rows: readonly (readonly string[])[]): string {
  return [headings, headings.map(() => "---"), ...rows]
    .map((row) => `| ${row.join(" | ")} |`)
    .join("\n");
}

function takes(spec: FieldSpec): string {
  if (spec.type === "value")
    return spec.wants === "attribute" ? "the attribute's type" : spec.wants;
  if (spec.type === "nested") return spec.family;
  if (spec.type === "one-of") return spec.options.map(code).join(", ");
  if (spec.type === "number") return `${spec.min} to ${spec.max}`;
  if (spec.type === "list") return `list of ${takes(spec.of.spec)}`;
  return spec.type === "block" ? "primitives" : spec.type;
}

function need({ optional, fallback, spec }: Field<unknown>): string {
  if (!optional) return "required";
  return fallback === undefined || spec.type === "block" ? "" : code(JSON.stringify(fallback));
}

const SHARED = new Set<Field<unknown>>([
  ...Object.values(PIECE_PASSIVE),
  ...Object.values(REFINEMENT),
]);

function parameters(shape: Shape, spellOutShared = false): string {
  const fields = Object.entries(shape);
  const own = fields.filter(([, field]) => spellOutShared || !SHARED.has(field));
  const shared = fields.filter((entry) => !own.includes(entry)).map(([key]) => code(key));
  const rows = own.map(([key, field]) => [code(key), takes(field.spec), need(field), field.help]);
  return [
    rows.length > 0 ? table(["Parameter", "Takes", "Default", "Meaning"], rows) : "",
    shared.length > 0 ? `Also takes ${shared.join(", ")}.` : "",
  ]
    .filter(Boolean)
    .join("\n\n");
}

function entries(
  forms: readonly Pick<Form<unknown>, "name" | "help" | "shape" | "sole">[] = [],
): string[] {
  return forms.flatMap(({ name, help, shape, sole }) => [
    `### ${code(name)}`,
    sole ? `${help} Its argument is the ${code(sole)} itself.` : help,
    parameters(shape),
  ]);
}

/** The page that lists every primitive, value, condition and filter. */
export function primitiveReference(): string {
  const primitives = CATEGORIES.flatMap((category) => [
    `## ${category.charAt(0).toUpperCase()}${category.slice(1)} primitives`,
    ...entries(
      [...PRIMITIVES.values()]
        .filter((one) => one.category === category)
        .map(({ kind, summary, shape }) => ({ name: kind, help: summary, shape })),
    ),
  ]);
  const sections = [
    "# Rule reference",
    "`npm run generate` writes this page from the language's definitions. [Writing rules](rules.md) explains how the parts fit together.",
    "## Shared parameters",
    "Passives take these:",
    parameters(PIECE_PASSIVE, true),
    "Every filter takes these:",
    parameters(REFINEMENT, true),
    ...primitives,
    "## Values",
    'Each is written `{ "name": parameters }`.',
    ...entries(VALUE_FORMS),
    "## Conditions",
    'Each is written `{ "kind": "name", ...parameters }`. Any yes-or-no value is a condition too.',
    ...entries(CONDITIONS),
    "## Filters",
    ...entries([...(KINDLESS["piece-filter"] ?? []), ...(KINDLESS["marker-filter"] ?? [])]),
    "## Square filters",
    "Each is written with its `kind`. A square or a list of squares may stand for one.",
    ...entries(KINDS["square-filter"]),
    "## Sources",
    ...entries(KINDS.source),
    "## Lifetimes",
    ...entries(KINDS.lifetime),
    "## Attributes",
    table(
      ["Name", "Of", "Type", "Changed by"],
      [...ATTRIBUTES.values()].map(({ name, of, type, change }) => [
        code(name),
        of,
        type,
        { layered: "passives and `set-piece-attr`", intrinsic: "`set-piece-attr`", never: "" }[
          change
        ],
      ]),
    ),
    "## Event facts",
    table(
      ["Name", "Type", "Meaning"],
      [...EVENT_FACTS].map(([name, { type, words }]) => [code(name), type, words]),
    ),
  ];
  return `${sections.filter(Boolean).join("\n\n")}\n`;
}
