import { isJsonObject, isList, type Json, type JsonObject } from "../../../kit/json.js";
import { didYouMean, nearestName, shown } from "../../files/nearest-name.js";
import { listed } from "../language/english.js";
import { TESTED_MOVE } from "../language/event-facts.js";
import { itemsOf } from "../language/fields.js";
import { LIMITS } from "../language/limits.js";
import { isPassive, type Primitive, SIDE_WORDS } from "../primitives/definition.js";
import { PRIMITIVES } from "../primitives/index.js";
import { checkParams } from "./check-fields.js";
import { at, type Checker, type Spot, withBinding, withKeywords } from "./checker.js";

const ABOUT_A_PIECE = ["self", "attacker", "defender"];

/** Why a primitive cannot stand at the top level, or inside a trigger; null where it can. */
export function misplacement(
  definition: Primitive,
  inTrigger: boolean,
): { code: string; message: string } | null {
  const { kind, category, topLevelOnly } = definition;
  if (inTrigger && (category === "trigger" || topLevelOnly)) {
    return {
      code: "top-level-only",
      message: `${kind} stands at the top level of a rule, not inside a trigger.`,
    };
  }
  if (inTrigger || category === "trigger" || isPassive(definition)) return null;
  return {
    code: "imperative-in-passive",
    message: `${kind} does something once, so it must stand inside a trigger.`,
  };
}

function eventOf({ kind, about, event }: Primitive): Pick<Spot, "event" | "hasSide" | "relatesTo"> {
  // As a rule begins or ends, there is only its chooser.
  const hasSide = !kind.startsWith("on-rule-");
  return { event: event ?? null, hasSide, relatesTo: about === "piece" ? "subject" : "implied" };
}

/** What is so in one of a primitive's parameters, beyond `spotOfParams`. */
export function spotOfField(
  checker: Checker,
  definition: Primitive,
  params: JsonObject,
  key: string,
  spot: Spot,
): Spot {
  const { alike } = checker;
  const ownFilter = alike ? "subject" : "chooser";
  if (definition.category === "trigger")
    return key === "filter" ? { ...spot, relatesTo: ownFilter } : spot;
  if (definition.resume && key === "filter") return whenAsked(params, spot, alike);
  if (!isPassive(definition)) return spot;
  const isOnce = spot.nesting > 1 && (key === "target" || key === definition.amount);
  const here = { ...spot, decidesMoves: !isOnce && !definition.judgesEnding };
  if (key === "affects") return { ...here, relatesTo: "subject", hasSide: true };
  if (spot.nesting > 1) return here;
  const isAboutPiece =
    !definition.judgesEnding &&
    key !== "color" &&
    (checker.attribute(params.attr)?.of ?? "piece") === "piece";
  const relatesTo = key === "filter" || key === "blastFilter" ? ownFilter : "subject";
  return isAboutPiece ? { ...here, hasSide: true, relatesTo } : { ...here, lacksSelf: true };
}

function whenAsked({ forPlayer, kind }: JsonObject, spot: Spot, alike: boolean): Spot {
  const asksBoth = forPlayer === "both" && kind !== "rps";
  return asksBoth ? { ...spot, asksBoth, hasSide: spot.hasSide || alike } : spot;
}

/** What is in scope for a primitive's own parameters. */
export function spotOfParams(definition: Primitive, spot: Spot): Spot {
  if (definition.about === "piece")
    return { ...withKeywords(spot, "piece", ABOUT_A_PIECE), ...eventOf(definition) };
  return spot.nesting === 1 && isPassive(definition) ? withKeywords(spot, "piece", ["self"]) : spot;
}

/** What is in scope inside one of a primitive's blocks. */
export function spotInBlock(
  checker: Checker,
  definition: Primitive,
  params: JsonObject,
  key: string,
  spot: Spot,
): Spot {
  const choices = spot.choices + (definition.resume ? 1 : 0);
  const inside = {
    ...(definition.resume ? whenAsked(params, spot, checker.alike) : spot),
    choices,
  };
  if (definition.category === "trigger") {
    const base = { ...inside, trigger: definition.kind, ...eventOf(definition) };
    return definition.about === "piece"
      ? withKeywords(base, "piece", ABOUT_A_PIECE, checker.pieceTypesOf(params.filter, spot))
      : base;
  }
  if (key !== "then" || !definition.binds) return inside;
  const filter = isJsonObject(params.from) ? params.from.filter : params.filter;
  const binding = {
    type: definition.binds(params, checker.inspection(spot)),
    pieceTypes: checker.pieceTypesOf(filter, spot),
    ...(params.kind === "option" && { words: itemsOf(params.options).map(String) }),
  };
  return withBinding(inside, params.bind, binding);
}

function definitionOf(checker: Checker, node: JsonObject, spot: Spot): Primitive | undefined {
  for (const key of Object.keys(node)) {
    if (key === "kind" || key === "params") continue;
    checker.report(
      "invalid-params",
      at(spot, key.slice(0, 40)).path,
      `A primitive has only "kind" and "params"; ${shown(key)} may belong inside "params".`,
    );
  }
  const { kind } = node;
  const definition = typeof kind === "string" ? PRIMITIVES.get(kind) : undefined;
  if (definition) return definition;
  const message =
    typeof kind === "string"
      ? `${shown(kind)} is not a primitive.${didYouMean(kind, PRIMITIVES.keys())}`
      : `A primitive needs a "kind".`;
  checker.report("unknown-kind", at(spot, "kind").path, message);
  return undefined;
}

function checkPrimitive(checker: Checker, node: Json, spot: Spot): void {
  if (++checker.nodes === LIMITS.nodes + 1) {
    checker.report("too-many", spot.path, `A rule may have at most ${LIMITS.nodes} primitives.`);
  }
  if (checker.isFull) return;
  if (!isJsonObject(node)) {
    checker.report(
      "invalid-params",
      spot.path,
      `A primitive is an object with "kind" and "params", not ${shown(node)}.`,
    );
    return;
  }
  if (spot.nesting > LIMITS.nesting) {
    checker.report(
      "too-deep",
      spot.path,
      `Primitives may be nested at most ${LIMITS.nesting} deep.`,
    );
    return;
  }
  const definition = definitionOf(checker, node, spot);
  if (!definition) {
    const meant = PRIMITIVES.get(nearestName(String(node.kind), PRIMITIVES.keys()) ?? "");
    if (meant && isJsonObject(node.params))
      checkBlocks(checker, meant, node.params, at(spot, "params"));
    return;
  }
  const misplaced = misplacement(definition, spot.nesting > 1);
  if (misplaced) checker.report(misplaced.code, spot.path, misplaced.message);
  if (definition.resume && spot.choices === LIMITS.nestedChoices) {
    checker.report(
      "cascade-depth-exceeded",
      spot.path,
      `Choices may be nested at most ${LIMITS.nestedChoices} deep.`,
    );
  }
  const params = node.params === undefined ? {} : node.params;
  // What stands in the wrong place is checked as if it had a piece, so that its one mistake is reported once.
  const lenient = misplaced
    ? { ...withKeywords(spot, "piece", ABOUT_A_PIECE), event: TESTED_MOVE, hasSide: true }
    : spot;
  const inParams = at(lenient, "params");
  if (!isJsonObject(params)) {
    checker.report(
      "invalid-params",
      inParams.path,
      `"params" must be an object, not ${shown(params)}.`,
    );
    return;
  }
  checkParams(checker, definition.shape, params, spotOfParams(definition, inParams), {
    candidate: "piece",
    spotFor: (key, place) => spotOfField(checker, definition, params, key, place),
  });
  const isOwnFilter = spot.nesting === 1 && isJsonObject(params.filter);
  if (isOwnFilter) checkOwnFilter(checker, params.filter as JsonObject, at(inParams, "filter"));
  definition.check?.(params, checker.inspection(inParams));
  if (spot.nesting === 1 && isPassive(definition)) checkTopTarget(checker, params, inParams);
  checkBlocks(checker, definition, params, inParams);
}

/** The filter of a top-level block picks the piece that the block is about, whose side is its side. */
function checkOwnFilter(checker: Checker, { relation, color }: JsonObject, spot: Spot): void {
  const key =
    relation === "enemy" && checker.alike ? "relation" : color === "its-enemy" ? "color" : null;
  if (key)
    checker.refuse(
      "invalid-params",
      at(spot, key).path,
      "No piece is its own enemy. Name a side here, or leave it out for both.",
    );
}

/** Nothing has picked out a piece yet at the top level, so a target there would be ignored. */
function checkTopTarget(checker: Checker, { target, attr }: JsonObject, spot: Spot): void {
  const owner = checker.attribute(attr)?.of ?? "piece";
  const allowed: readonly Json[] = owner === "color" ? SIDE_WORDS : ["self"];
  const { path } = at(spot, "target");
  if (target === undefined || owner === "game" || allowed.includes(target)) return;
  if (checker.problems.some((problem) => problem.path.startsWith(path))) return;
  const message =
    owner === "color"
      ? `At the top level the target of a side's counter is ${listed(SIDE_WORDS, "or")}.`
      : `At the top level a passive picks its pieces with "filter"; "target" needs a trigger.`;
  checker.report("invalid-params", path, message);
}

function checkBlocks(
  checker: Checker,
  definition: Primitive,
  params: JsonObject,
  spot: Spot,
): void {
  for (const [key, field] of Object.entries(definition.shape)) {
    if (field.spec.type !== "block" || params[key] === undefined) continue;
    checkBlock(checker, params[key], at(spotInBlock(checker, definition, params, key, spot), key));
  }
}

export function checkBlock(checker: Checker, nodes: Json | undefined, outer: Spot): void {
  if (!isList(nodes)) {
    checker.report(
      "invalid-params",
      outer.path,
      `This needs a list of primitives, not ${nodes === undefined ? "nothing" : shown(nodes)}.`,
    );
    return;
  }
  const spot = { ...outer, nesting: outer.nesting + 1 };
  for (const [index, node] of nodes.entries()) checkPrimitive(checker, node, at(spot, index));
}
