import { resolveNested, resolveValue } from "../../../src/chess/rules/language/families.js";
import { PRIMITIVES } from "../../../src/chess/rules/primitives/index.js";

// Every way to change one parameter of a rule, found from the language's own descriptions.

const RINGS = [
  ["white", "black", "chooser", "opponent", "both"],
  ["pawn", "knight", "bishop", "rook", "queen", "king"],
  ["self", "attacker", "defender"],
];
const BETZA = ["N", "fW", "flF", "frF", "ffN", "fsN", "cW", "eW", "W2", "nD", "iW", "gR", "pR"];

function otherLiterals(raw) {
  if (typeof raw === "boolean") return [!raw];
  if (typeof raw === "number") return [raw + 1, -raw - 1];
  const ring = RINGS.find((words) => words.includes(raw));
  if (ring) return ring.filter((word) => word !== raw);
  return /^[a-h][1-8]$/.test(raw) ? [raw === "e4" ? "d5" : "e4"] : [];
}

function otherValues(spec, raw) {
  if (spec.type === "one-of") return spec.options;
  if (spec.type === "attribute") return ["Hp", "AttackBonus", "Shield", "Gold", "Row", "Royal"];
  if (spec.type === "betza") return BETZA;
  if (spec.type === "binding") return ["x", "y", "z"];
  if (spec.type === "text") return ["q"];
  return spec.type === "name" ? [] : otherLiterals(raw);
}

/** A change is the new JSON, and the steps that lead to what changed: `{ owner, key, params }`. */
function changesOfParams(owner, shape, params) {
  return Object.entries(shape).flatMap(([key, { spec, fallback }]) => {
    const raw = params[key] ?? (typeof fallback === "object" ? undefined : fallback);
    if (raw === undefined) return [];
    return changesOf(spec, raw).map(({ json, steps }) => ({
      json: { ...params, [key]: json },
      steps: [{ owner, key, params, to: json }, ...steps],
    }));
  });
}

function changesOfForm({ form, params, sole }, wrap) {
  return changesOfParams(form.name, form.shape, params).map(({ json, steps }) => ({
    json: wrap(sole ? json[sole] : json),
    steps,
  }));
}

function changesOf(spec, raw) {
  if (spec.type === "primitive")
    return changesOfParams(raw.kind, PRIMITIVES.get(raw.kind).shape, raw.params).map(
      ({ json, steps }) => ({ json: { ...raw, params: json }, steps }),
    );
  if (Array.isArray(raw)) {
    const ofItem = spec.type === "block" ? { type: "primitive" } : (spec.of?.spec ?? spec);
    return raw.flatMap((item, at) =>
      changesOf(ofItem, item).map(({ json, steps }) => ({ json: raw.with(at, json), steps })),
    );
  }
  if (spec.type === "list") return changesOf(spec.of.spec, raw);
  if (spec.type === "nested") {
    const resolved = resolveNested(spec.family, raw);
    const inner = changesOfForm(resolved, (json) => (resolved.sole ? json : { ...raw, ...json }));
    const denial = { json: { kind: "not", condition: raw }, steps: [] };
    return spec.family === "condition" ? [...inner, denial] : inner;
  }
  if (typeof raw === "object") {
    const resolved = resolveValue(raw);
    return changesOfForm(resolved, (json) => ({ [resolved.form.name]: json }));
  }
  return otherValues(spec, raw)
    .filter((json) => json !== raw)
    .map((json) => ({ json, steps: [] }));
}

/** Each primitive that differs from this one in a single parameter, at any depth. */
export function changesOfPrimitive(node) {
  return changesOf({ type: "primitive" }, node);
}
