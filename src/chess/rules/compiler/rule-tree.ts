import { isJsonObject, isList, type Json, type JsonObject } from "../../../kit/json.js";
import { FUEL } from "../../board/position.js";
import type { PrimitiveNode, Rule } from "../../types/rule.js";
import type { Scalar, Value } from "../../types/state.js";
import {
  burn,
  type Context,
  type Expression,
  type PieceFilter,
  type Test,
} from "../language/context.js";
import { type Resolved, resolveNested, resolveValue } from "../language/families.js";
import {
  type Family,
  type FieldSpec,
  itemsOf,
  type Shape,
  type ValueType,
} from "../language/fields.js";
import { LIMITS } from "../language/limits.js";
import { compileWord } from "../language/literals.js";
import { isFixed } from "../language/refinement.js";
import { actingSide, impliedSide } from "../language/sides.js";
import { type Names, typeOf, wantedBy } from "../language/typing.js";
import { scalars } from "../language/values.js";
import type { Primitive } from "../primitives/definition.js";
import { PRIMITIVES } from "../primitives/index.js";
import { dependenciesOf, dependenciesOfParams, isInvariant } from "./dependencies.js";
import { givenOrDefault } from "./walk.js";

// Turns a valid rule's JSON into closures, once.

export type CompiledParams = Readonly<Record<string, unknown>>;

export interface Node {
  /** Its place in the rule, such as `0.primitives.2.then.0`. Saved games refer to it by this. */
  readonly path: string;
  readonly definition: Primitive;
  readonly raw: JsonObject;
  readonly params: CompiledParams;
  /** Its `filter` parameter, for a passive or a trigger. */
  readonly filter: PieceFilter | null;
  /** What its parameters ask about: see attack-questions.ts. */
  readonly asks: number;
  readonly blocks: Readonly<Record<string, readonly Node[]>>;
}

export interface RuleTree {
  readonly rule: Rule;
  readonly top: readonly Node[];
  readonly nodes: ReadonlyMap<string, Node>;
  readonly requires: Test | null;
}

type Bindings = ReadonlyMap<string, ValueType>;

const NO_BINDINGS: Bindings = new Map();

function namesOf(bindings: Bindings): Names {
  return { binding: (name) => bindings.get(name) };
}

function build(resolved: Resolved | null, bindings: Bindings): unknown {
  if (!resolved) throw new RangeError("A rule was compiled without being validated.");
  const { form, params } = resolved;
  return form.build(compileParams(form.shape, params, bindings), params);
}

/** Pays for a value, and for each item that its user will have to look at. */
function metered(evaluate: Expression, cost = 1): Expression {
  return (ctx) => {
    const found = burn(ctx.pos, cost) ? evaluate(ctx) : null;
    if (!Array.isArray(found)) return found;
    // Lists of lists could multiply without end, and a list that was cut would be wrong in silence.
    return burn(ctx.pos, found.length > LIMITS.listLength ? FUEL : found.length) ? found : null;
  };
}

/** A passive works out once, for a whole list of moves, what does not depend on the move. */
function hoisted<T extends Value>(evaluate: (ctx: Context) => T): (ctx: Context) => T {
  return (ctx) => {
    const { pos, memo } = ctx;
    const isAtRoot = pos.listsUnderWay === 1 && pos.mark() === pos.listMark;
    if (!memo || !isAtRoot || pos.passivesUnderWay.length !== 1) return evaluate(ctx);
    if (memo.listNumber !== pos.listNumber) for (const values of memo.values) values.clear();
    memo.listNumber = pos.listNumber;
    const values = memo.values[actingSide(ctx) === "black" ? 1 : 0];
    if (!values.has(evaluate)) values.set(evaluate, evaluate(ctx));
    return values.get(evaluate) as T;
  };
}

function compileValue(raw: Json, wants: ValueType, bindings: Bindings): Expression {
  if (typeof raw === "string") return compileWord(raw, wants);
  if (isJsonObject(raw)) {
    const resolved = resolveValue(raw);
    const evaluate = build(resolved, bindings) as Expression;
    return metered(resolved && isInvariant(resolved) ? hoisted(evaluate) : evaluate);
  }
  if (!isList(raw)) return () => raw;
  const items = raw.map((item) => compileValue(item, wants, bindings));
  const evaluate: Expression = (ctx) => {
    const list: Scalar[] = [];
    for (const item of items)
      if (list.length <= LIMITS.listLength) list.push(...scalars(item(ctx)));
    return list;
  };
  // What is fixed may be worked out once and cached, so it must cost nothing either time.
  return isFixed(raw) ? evaluate : metered(evaluate, items.length);
}

export function compileNested(family: Family, raw: Json, bindings = NO_BINDINGS): unknown {
  const resolved = resolveNested(family, raw);
  const built = build(resolved, bindings);
  if (family !== "condition") return built;
  const test = resolved && isInvariant(resolved) ? hoisted(built as Test) : (built as Test);
  return (ctx: Context) => burn(ctx.pos) && test(ctx);
}

function compileField(spec: FieldSpec, raw: Json, params: JsonObject, bindings: Bindings): unknown {
  if (spec.type === "value")
    return compileValue(raw, wantedBy(spec, params, namesOf(bindings)), bindings);
  if (spec.type === "nested") return compileNested(spec.family, raw, bindings);
  if (spec.type !== "list") return spec.type === "block" ? null : raw;
  const { spec: ofItem } = spec.of;
  const isCondition = ofItem.type === "nested" && ofItem.family === "condition";
  const items = isCondition ? cheapestFirst(itemsOf(raw)) : itemsOf(raw);
  return items.map((item) => compileField(ofItem, item, params, bindings));
}

/** Conditions change nothing, so those that search the board can wait for the others. */
function cheapestFirst(conditions: readonly Json[]): Json[] {
  const effort = (raw: Json): number => {
    const resolved = resolveNested("condition", raw);
    const { searches, asks } = resolved ? dependenciesOf(resolved) : { searches: false, asks: 0 };
    return asks + (searches ? 1 : 0);
  };
  return conditions.toSorted((one, other) => effort(one) - effort(other));
}

function compileParams(shape: Shape, params: JsonObject, bindings: Bindings): CompiledParams {
  const compiled: Record<string, unknown> = {};
  for (const [key, field] of Object.entries(shape)) {
    const raw = givenOrDefault(field, params[key]);
    if (params[key] === undefined && raw === "chooser") compiled[key] = impliedSide;
    else compiled[key] = raw === undefined ? null : compileField(field.spec, raw, params, bindings);
  }
  return compiled;
}

/** A primitive's nested lists of primitives, by key. */
export function blocksOf(node: PrimitiveNode): [key: string, nodes: readonly PrimitiveNode[]][] {
  const shape = PRIMITIVES.get(node.kind)?.shape ?? {};
  return Object.keys(shape)
    .filter((key) => shape[key].spec.type === "block")
    .map((key) => [key, (node.params?.[key] ?? []) as readonly PrimitiveNode[]]);
}

/** Every primitive in a list, nested ones too. */
export function everyPrimitive(nodes: readonly PrimitiveNode[]): PrimitiveNode[] {
  return nodes.flatMap((node) => [
    node,
    ...blocksOf(node).flatMap(([, inner]) => everyPrimitive(inner)),
  ]);
}

function compileNode(
  source: PrimitiveNode,
  path: string,
  nodes: Map<string, Node>,
  bindings = NO_BINDINGS,
): Node {
  const definition = PRIMITIVES.get(source.kind);
  if (!definition)
    throw new RangeError(`A rule with the unknown primitive "${source.kind}" was compiled.`);
  const raw = source.params ?? {};
  const params = compileParams(definition.shape, raw, bindings);
  const bound = definition.binds?.(raw, { typeOf: (value) => typeOf(value, namesOf(bindings)) });
  const inThen = bound && raw.bind ? new Map([...bindings, [String(raw.bind), bound]]) : bindings;
  const spec = definition.shape.filter?.spec;
  const filtersPieces = spec?.type === "nested" && spec.family === "piece-filter";
  const blocks = blocksOf(source).map(([key, inner]) => [
    key,
    inner.map((child, index) =>
      compileNode(child, `${path}.${key}.${index}`, nodes, key === "then" ? inThen : bindings),
    ),
  ]);
  const filter = filtersPieces ? (params.filter as PieceFilter | null) : null;
  const node: Node = {
    path,
    definition,
    raw,
    params,
    filter,
    asks: dependenciesOfParams(definition.shape, raw).asks,
    blocks: Object.fromEntries(blocks),
  };
  nodes.set(path, node);
  return node;
}

const trees = new WeakMap<Rule, RuleTree>();

export function ruleTreeOf(rule: Rule): RuleTree {
  let compiled = trees.get(rule);
  if (!compiled) {
    const nodes = new Map<string, Node>();
    const top = rule.primitives.map((node, index) => compileNode(node, `${index}`, nodes));
    const condition = rule.card?.requires;
    const requires = condition ? (compileNested("condition", condition) as Test) : null;
    compiled = { rule, top, nodes, requires };
    trees.set(rule, compiled);
  }
  return compiled;
}
