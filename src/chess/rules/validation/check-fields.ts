import { isJsonObject, isList, type Json, type JsonObject } from "../../../kit/json.js";
import { didYouMean, shown } from "../../files/nearest-name.js";
import { givenOrDefault } from "../compiler/walk.js";
import { ATTRIBUTES } from "../language/attributes.js";
import { checkAlike } from "../language/comparisons.js";
import { a, listed } from "../language/english.js";
import { EVENT_FACTS, FORESEEN_MOVE, PLAYER_EVENT, TESTED_MOVE } from "../language/event-facts.js";
import { VALUE_FORMS } from "../language/expressions.js";
import {
  KINDS,
  type Resolved,
  resolveNested,
  resolveValue,
  valueFormOf,
} from "../language/families.js";
import {
  type Family,
  type Field,
  type FieldSpec,
  fits,
  type Shape,
  TYPE_WORDS,
  type ValueType,
} from "../language/fields.js";
import { LIMITS } from "../language/limits.js";
import {
  checkBetza,
  checkMeaningful,
  checkNumber,
  checkPictureName,
  checkPieceType,
  checkWord,
  invalid,
  simpleComplaint,
} from "./check-literals.js";
import { at, type Checker, insideValue, type Spot, withBinding, withKeywords } from "./checker.js";

function checkResolved(checker: Checker, resolved: Resolved, spot: Spot): void {
  const { form, params, sole } = resolved;
  const candidate =
    form.name === "piece-filter" ? "piece" : form.name === "marker-filter" ? "marker" : "square";
  const looksAhead = form.name === "after-move";
  // The position after the move has a list of moves of its own.
  const inside = looksAhead ? { ...spot, decidesMoves: false, event: FORESEEN_MOVE } : spot;
  checkParams(checker, form.shape, params, inside, { candidate, sole });
  if (looksAhead && spot.event !== TESTED_MOVE)
    checker.report(
      "binding-out-of-scope",
      spot.path,
      "after-move needs a move that is being tested, as in forbid-move or must-move.",
    );
  if (form.name === "can-move" && spot.decidesMoves)
    checker.refuse(
      "circular",
      spot.path,
      `This block decides which moves there are, so it cannot ask whether there is one. To say "must, if possible", use must-move.`,
    );
  if (form.name === "ctx-build") checker.unevenParts.push(spot.path);
  form.check?.(params, checker.inspection(spot));
}

function isTooDeep(checker: Checker, spot: Spot): boolean {
  if (spot.valueNesting <= LIMITS.valueNesting) return false;
  checker.report(
    "too-deep",
    spot.path,
    `Values and conditions may be nested at most ${LIMITS.valueNesting} deep.`,
  );
  return true;
}

function checkFormValue(checker: Checker, raw: JsonObject, spot: Spot): boolean {
  const resolved = resolveValue(raw);
  if (resolved) {
    const { name } = resolved.form;
    if (name === "ctx-event" && !spot.event) {
      checker.report(
        "binding-out-of-scope",
        spot.path,
        "There is no event or move here for ctx-event to read.",
      );
    }
    const { fact } = resolved.params;
    if (
      name === "ctx-event" &&
      EVENT_FACTS.has(String(fact)) &&
      !spot.event?.facts.includes(String(fact))
    )
      checker.refuse("binding-out-of-scope", spot.path, `This event has no "${fact}".`);
    if (fact === "player" && spot.trigger === "on-rule-activated" && !spot.hasSide)
      checker.unevenParts.push(spot.path);
    checkResolved(checker, resolved, name === "$var" ? spot : at(spot, name));
    return true;
  }
  const [key = ""] = Object.keys(raw);
  const names = VALUE_FORMS.map(({ name }) => name);
  const hint = didYouMean(
    key,
    names.filter((name) => name !== key),
  );
  const message = valueFormOf(raw)
    ? `"${key}" takes an object of parameters.`
    : `A value object has one key, one of ${listed(names, "or")}.${hint}`;
  invalid(checker, spot, message);
  return false;
}

function checkValue(checker: Checker, raw: Json, wants: ValueType, outer: Spot): void {
  const spot = insideValue(outer);
  if (checker.isFull || isTooDeep(checker, spot)) return;
  if (isList(raw)) {
    for (const [index, item] of raw.entries()) checkValue(checker, item, wants, at(spot, index));
    return;
  }
  if (typeof raw === "string" && !checkWord(checker, raw, wants, spot)) return;
  if (isJsonObject(raw) && !checkFormValue(checker, raw, spot)) return;
  if (typeof raw === "number") checkNumber(checker, raw, wants, spot);
  const isJsonValue = isJsonObject(raw) || ["string", "number", "boolean"].includes(typeof raw);
  const type = checker.typeOf(raw, spot);
  if (!isJsonValue) invalid(checker, spot, `This needs ${TYPE_WORDS[wants]}, not ${shown(raw)}.`);
  else if (!fits(type, wants)) {
    // A wrong literal is a bad parameter; a binding or attribute of the wrong type has its own code.
    const code = isJsonObject(raw) ? "wrong-type" : "invalid-params";
    checker.report(
      code,
      spot.path,
      `This needs ${TYPE_WORDS[wants]}, not ${isJsonObject(raw) ? TYPE_WORDS[type] : shown(raw)}.`,
    );
  }
}

export function checkNested(checker: Checker, family: Family, raw: Json, outer: Spot): void {
  const spot = insideValue(outer);
  if (isTooDeep(checker, spot)) return;
  const resolved = resolveNested(family, raw);
  if (resolved) {
    checkResolved(checker, resolved, spot);
    return;
  }
  const kinds = KINDS[family]?.map(({ name }) => name) ?? [];
  const noun =
    family === "square-set" || family === "place-filter"
      ? "square filter"
      : family.replace("-", " ");
  const choices = kinds.length > 0 ? ` with a "kind": ${listed(kinds, "or")}` : "";
  if (isJsonObject(raw) && typeof raw.kind === "string") {
    const hint = didYouMean(raw.kind, kinds) || ` Use ${listed(kinds, "or")}.`;
    invalid(checker, at(spot, "kind"), `${shown(raw.kind)} is not a kind of ${noun}.${hint}`);
  } else invalid(checker, spot, `This needs ${a(noun)}: an object${choices}.`);
}

function checkField(
  checker: Checker,
  spec: FieldSpec,
  raw: Json,
  params: JsonObject,
  spot: Spot,
): void {
  if (checker.isFull) return;
  if (spec.type === "value") {
    const wants =
      spec.wants === "attribute" ? (checker.attribute(params.attr)?.type ?? "any") : spec.wants;
    checkValue(checker, raw, wants, spot);
    if (wants === "any" && !spec.comparedWith && isList(raw))
      checkAlike(checker.inspection(spot), "", raw, raw[0]);
  } else if (spec.type === "nested") checkNested(checker, spec.family, raw, spot);
  else if (spec.type === "list") {
    if (!isList(raw)) checkField(checker, spec.of.spec, raw, params, spot);
    else if (raw.length < spec.min) invalid(checker, spot, "This list cannot be empty.");
    else
      for (const [index, item] of raw.entries())
        checkField(checker, spec.of.spec, item, params, at(spot, index));
  } else if (spec.type === "piece-type") checkPieceType(checker, raw, spot);
  else if (spec.type === "binding" && !(typeof raw === "string" && spot.bindings.has(raw))) {
    const hint = typeof raw === "string" ? didYouMean(raw, spot.bindings.keys()) : "";
    checker.report(
      "binding-out-of-scope",
      spot.path,
      `No enclosing block binds ${shown(raw)}.${hint}`,
    );
  } else if (spec.type === "attribute" && !checker.attribute(raw)) {
    const hint =
      typeof raw === "string"
        ? didYouMean(raw, [...ATTRIBUTES.keys(), ...checker.declared.keys()])
        : "";
    checker.report(
      "unknown-attribute",
      spot.path,
      `${shown(raw)} is not an attribute, nor one of this rule's counters.${hint}`,
    );
  } else {
    const complaint = simpleComplaint(spec, raw);
    if (complaint) invalid(checker, spot, complaint);
    else if (spec.type === "text" && spec.isPicture) checkPictureName(checker, String(raw), spot);
    else if (spec.type === "betza") checkBetza(checker, String(raw), spot);
    else if (spec.type === "one-of" && spec.options.includes("its-side"))
      checkMeaningful(checker, String(raw), spot);
  }
}

interface Reading {
  /** What `it` is inside a field that sees a candidate. */
  readonly candidate: ValueType;
  /** The parameter that is written without its key. */
  readonly sole?: string | null;
  /** For a primitive, whose parameters are not all worked out in one setting. */
  spotFor?(key: string, spot: Spot): Spot;
}

/** What is in scope inside one field. */
export function scopeInside(
  field: Field<unknown>,
  params: JsonObject,
  spot: Spot,
  candidate: ValueType,
): Spot {
  if (field.sees === "candidate") {
    return withBinding(withKeywords(spot, candidate, ["it"]), params.as, {
      type: candidate,
      pieceTypes: [],
    });
  }
  if (field.sees === "move") {
    const relatesTo = spot.relatesTo === "chooser" ? "chooser" : "subject";
    const aboutMove = { event: TESTED_MOVE, hasSide: true, lacksSelf: false, relatesTo } as const;
    return { ...withKeywords(spot, "piece", ["self", "attacker", "defender"]), ...aboutMove };
  }
  if (field.sees !== "player") return spot;
  return { ...spot, event: PLAYER_EVENT, hasSide: true, lacksSelf: true, relatesTo: "implied" };
}

/** Checks every parameter but the nested blocks of primitives. */
export function checkParams(
  checker: Checker,
  shape: Shape,
  params: JsonObject,
  spot: Spot,
  reading: Reading,
): void {
  for (const key of Object.keys(params)) {
    if (checker.isFull || Object.hasOwn(shape, key) || params[key] === undefined) continue;
    const known = Object.keys(shape);
    const hint =
      didYouMean(key, known) || (known.length > 0 ? ` It takes ${listed(known, "and")}.` : "");
    invalid(
      checker,
      at(spot, key.slice(0, 40)),
      `There is no parameter ${shown(key)} here.${hint}`,
    );
  }
  for (const [key, field] of Object.entries(shape)) {
    const raw = givenOrDefault(field, params[key]);
    if (raw === undefined && field.optional) continue;
    const outer = key === reading.sole ? spot : at(spot, key);
    const place = reading.spotFor?.(key, outer) ?? outer;
    if (params[key] === undefined && raw === "chooser") {
      checker.impliesSide(key, spot);
      continue;
    }
    if (raw !== undefined)
      checkField(
        checker,
        field.spec,
        raw,
        params,
        scopeInside(field, params, place, reading.candidate),
      );
    else invalid(checker, place, `"${key}" is missing. ${field.help.replace(/`/g, '"')}`);
  }
}
