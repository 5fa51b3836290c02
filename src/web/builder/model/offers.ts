import {
  type Family,
  type Form,
  fits,
  itemsOf,
  KINDLESS,
  KINDS,
  LAST,
  type Place,
  problemsOf,
  resolveNested,
  resolveValue,
  SQUARE_NAME,
  VALUE_FORMS,
  type ValueType,
} from "../../../chess/rules/authoring.js";
import { isJsonObject, isList, type Json, type JsonObject } from "../../../kit/json.js";
import { sameJson } from "../../../kit/same-json.js";
import { t } from "../words/messages.js";
import { formLabel } from "../words/wording.js";
import { boundThings, enemyOf } from "./at-hand.js";
import { literalFor, startingParams, valueCandidates } from "./defaults.js";
import { everydayFacts, exampleValues, familyStarter } from "./example-values.js";
import { type Named, namedAt } from "./in-scope.js";

// The ways in which a value, a condition or a filter can be given at a place.

export interface Offer {
  readonly id: string;
  readonly label: string;
  readonly group?: string;
  readonly value: Json;
}

export const PICKERS = [
  "number",
  "square",
  "piece-type",
  "boolean",
  "text",
  "column",
  "row",
  "cause",
  "shade",
  "marker-kind",
] as const;
export type Picker = (typeof PICKERS)[number];

/** How a value is written, and so what edits it. */
export type Reading =
  | { readonly id: string; readonly as: "named" | "list" | "unknown" }
  | { readonly id: string; readonly as: "literal"; readonly picker: Picker }
  | {
      readonly id: string;
      readonly as: "form";
      readonly form: Form<unknown>;
      readonly params: JsonObject;
    };

/** These read what is in scope, which is offered by name instead. */
const NAMING_FORMS = ["$var", "ctx-event"];

function pickersFor(wants: ValueType): readonly Picker[] {
  if (wants === "any") return PICKERS.slice(0, 5);
  if (wants === "piece" || wants === "entity") return ["square"];
  return PICKERS.filter((picker) => picker === wants);
}

function pickerOf(raw: Json, wants: ValueType, place: Place): Picker | null {
  if (typeof raw === "boolean") return "boolean";
  const isLine =
    typeof raw === "number" || raw === LAST || (typeof raw === "string" && raw.length === 1);
  if ((wants === "column" || wants === "row") && isLine) return wants;
  if (typeof raw === "number") return "number";
  if (typeof raw !== "string") return null;
  if (wants === "text" || wants === "cause" || wants === "shade" || wants === "marker-kind")
    return wants;
  if (SQUARE_NAME.test(raw)) return "square";
  const type = place.names.typeOf(raw, place.spot);
  if (type === "piece-type" || (type === "text" && wants === "piece-type")) return "piece-type";
  return type === "text" ? "text" : null;
}

export function readValue(raw: Json, wants: ValueType, place: Place): Reading {
  const pickers = new Set(itemsOf(raw).map((item) => pickerOf(item, wants, place)));
  const [picker = pickersFor(wants)[0]] = pickers;
  const takesSeveral = picker !== "number" && picker !== "text" && picker !== "boolean";
  if (picker && pickers.size <= 1 && (takesSeveral || !isList(raw)))
    return { id: `pick:${picker}`, as: "literal", picker };
  if (isList(raw)) return { id: "list", as: "list" };
  const resolved = isJsonObject(raw) ? resolveValue(raw) : null;
  if (resolved && !NAMING_FORMS.includes(resolved.form.name))
    return {
      id: `form:${resolved.form.name}`,
      as: "form",
      form: resolved.form,
      params: resolved.params,
    };
  return { id: JSON.stringify(raw), as: resolved || typeof raw === "string" ? "named" : "unknown" };
}

export function writeValue(form: Form<unknown>, params: JsonObject): Json {
  return { [form.name]: form.sole ? params[form.sole] : params };
}

/** A valid value of this form that has the wanted type. Null where it would mean nothing. */
function exampleOf(form: Form<unknown>, wants: ValueType, place: Place): Json | null {
  const examples = exampleValues(place)[form.name];
  const given =
    wants === "any" || wants === "entity"
      ? examples?.[wants === "any" && examples.number ? "number" : "piece"]
      : examples?.[wants];
  if (examples && !given) return null;
  const params = startingParams(form, place, given);
  const value = writeValue(form, params);
  const isGood = problemsOf(form, params, place).length === 0;
  return isGood && fits(place.names.typeOf(value, place.spot), wants) ? value : null;
}

/** Values that take a form to write, but are wanted often enough to be picked by name. */
function shortcuts(wants: ValueType, place: Place): Offer[] {
  const nameOf = (value: Json): string =>
    namedAt(place, "any").find((named) => sameJson(named.value, value))?.words ?? "";
  if (wants === "color") {
    return boundThings(place, "piece", "color").map(({ value }) => ({
      id: `enemy:${JSON.stringify(value)}`,
      label: t("as.enemy", { words: nameOf(value) }),
      value: enemyOf(value),
    }));
  }
  return (wants === "any" ? everydayFacts(place) : []).map(({ attr, entity }) => ({
    id: `fact:${attr}:${JSON.stringify(entity)}`,
    label: t("everyday", { attr, words: nameOf(entity) }),
    value: { "ctx-attr": { entity, attr } },
  }));
}

export function valueOffers(wants: ValueType, place: Place): Offer[] {
  const all = namedAt(place, wants).toSorted(
    (one, other) => Number(other.type === wants) - Number(one.type === wants),
  );
  const named = (standing: Named["standing"]): Offer[] =>
    all
      .filter((each) => each.standing === standing)
      .map(({ value, words }) => ({
        id: JSON.stringify(value),
        label: words,
        group: standing === "usual" ? undefined : t(`offer.${standing}`),
        value,
      }));
  const literals = pickersFor(wants).map((picker) => ({
    id: `pick:${picker}`,
    label: t(
      picker === "square" && wants !== "any" && wants !== "square"
        ? "pick.piece"
        : `pick.${picker}`,
    ),
    value: picker === "cause" ? valueCandidates(picker, place)[0] : literalFor(picker),
  }));
  const group = t("offer.worked-out");
  const forms = VALUE_FORMS.filter(({ name }) => !NAMING_FORMS.includes(name)).flatMap((form) => {
    const value = exampleOf(form, wants, place);
    return value === null
      ? []
      : { id: `form:${form.name}`, label: formLabel(form, "value"), group, value };
  });
  const [first] = valueCandidates(wants, place);
  const several =
    first !== undefined && wants !== "boolean"
      ? [{ id: "list", label: t("offer.list"), group, value: [first] }]
      : [];
  return [
    ...named("usual"),
    ...shortcuts(wants, place),
    ...literals,
    ...named("one-sided"),
    ...forms,
    ...several,
    ...named("unusual"),
  ];
}

export function formId(family: Family, form: Form<unknown>): string {
  return KINDS[family]?.includes(form) ? `kind:${form.name}` : `plain:${form.name}`;
}

export function writeNested(family: Family, form: Form<unknown>, params: JsonObject): Json {
  if (KINDS[family]?.includes(form)) return { kind: form.name, ...params };
  return form.sole ? params[form.sole] : params;
}

/** The forms of a family that can be valid at a place, each with a first value. */
export function nestedOffers(family: Family, place: Place, current?: Json): Offer[] {
  const before = current === undefined ? null : resolveNested(family, current);
  return [...(KINDLESS[family] ?? []), ...(KINDS[family] ?? [])].flatMap((form) => {
    const params = startingParams(form, place, {
      ...familyStarter(family, form.name, place),
      ...(before && carriedOver(form, before.form, before.params, current ?? null, family)),
    });
    const value = writeNested(family, form, params);
    const holder = {
      shape: { value: { spec: { type: "nested", family }, help: "", optional: false } },
    } as const;
    if (problemsOf(holder, { value }, place).length > 0) return [];
    return { id: formId(family, form), label: formLabel(form, family), value };
  });
}

/** What survives a change of form: like parameters, and a condition that the new one can wrap. */
function carriedOver(
  form: Form<unknown>,
  old: Form<unknown>,
  params: JsonObject,
  whole: Json,
  family: Family,
): JsonObject {
  const entries = Object.entries(form.shape).flatMap(([key, { spec }]): [string, Json][] => {
    if (params[key] !== undefined && sameJson(old.shape[key]?.spec, spec))
      return [[key, params[key]]];
    const inner = spec.type === "list" ? spec.of.spec : spec;
    const wraps = inner.type === "nested" && inner.family === family && !form.shape[key].sees;
    return wraps ? [[key, spec.type === "list" ? [whole] : whole]] : [];
  });
  return Object.fromEntries(entries);
}
