import { isJsonObject, isList, type Json, type JsonObject } from "../../../kit/json.js";
import type { PrimitiveNode, Rule } from "../../types/rule.js";
import type { Scalar } from "../../types/state.js";
import { ATTRIBUTES } from "../language/attributes.js";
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
  type Field,
  type FieldSpec,
  itemsOf,
  type Shape,
  type ValueType,
} from "../language/fields.js";
import { compileWord } from "../language/literals.js";
import { isFixed } from "../language/refinement.js";
import { MAX_LIST_LENGTH, scalars } from "../language/values.js";
import type { Primitive } from "../primitives/definition.js";
import { PRIMITIVES } from "../primitives/index.js";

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
  readonly blocks: Readonly<Record<string, readonly Node[]>>;
}

export interface RuleTree {
  readonly rule: Rule;
  readonly top: readonly Node[];
  readonly nodes: ReadonlyMap<string, Node>;
  readonly requires: Test | null;
}

/** The type that a value field wants, given the parameters beside it. */
export function wantedBy(wants: ValueType | "attribute", params: JsonObject): ValueType {
  if (wants !== "attribute") return wants;
  return ATTRIBUTES.get(String(params.attr))?.type ?? "any";
}

function build(resolved: Resolved | null): unknown {
  if (!resolved) throw new RangeError("A rule was compiled without being validated.");
  return resolved.form.build(compileParams(resolved.form.shape, resolved.params), resolved.params);
}

/** Pays for a value, and for each item that its user will have to look at. */
function metered(evaluate: Expression, cost = 1): Expression {
  return (ctx) => {
    const found = burn(ctx.pos, cost) ? evaluate(ctx) : null;
    return !Array.isArray(found) || burn(ctx.pos, found.length) ? found : null;
  };
}

function compileValue(raw: Json, wants: ValueType): Expression {
  if (typeof raw === "string") return compileWord(raw, wants);
  if (isJsonObject(raw)) return metered(build(resolveValue(raw)) as Expression);
  if (!isList(raw)) return () => raw;
  const items = raw.map((item) => compileValue(item, wants));
  const evaluate: Expression = (ctx) => {
    const list: Scalar[] = [];
    for (const item of items) if (list.length < MAX_LIST_LENGTH) list.push(...scalars(item(ctx)));
    return list;
  };
  // What is fixed may be worked out once and cached, so it must cost nothing either time.
  return isFixed(raw) ? evaluate : metered(evaluate, items.length);
}

export function compileNested(family: Family, raw: Json): unknown {
  const built = build(resolveNested(family, raw));
  if (family !== "condition") return built;
  return (ctx: Context) => burn(ctx.pos) && (built as Test)(ctx);
}

function compileField(spec: FieldSpec, raw: Json, params: JsonObject): unknown {
  if (spec.type === "value") return compileValue(raw, wantedBy(spec.wants, params));
  if (spec.type === "nested") return compileNested(spec.family, raw);
  if (spec.type === "list")
    return itemsOf(raw).map((item) => compileField(spec.of.spec, item, params));
  return spec.type === "block" ? null : raw;
}

export function givenOrDefault(field: Field<unknown>, given: Json | undefined): Json | undefined {
  return given === undefined ? field.fallback : given;
}

function compileParams(shape: Shape, params: JsonObject): CompiledParams {
  const compiled: Record<string, unknown> = {};
  for (const [key, field] of Object.entries(shape)) {
    const raw = givenOrDefault(field, params[key]);
    compiled[key] = raw === undefined ? null : compileField(field.spec, raw, params);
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

function compileNode(source: PrimitiveNode, path: string, nodes: Map<string, Node>): Node {
  const definition = PRIMITIVES.get(source.kind);
  if (!definition)
    throw new RangeError(`A rule with the unknown primitive "${source.kind}" was compiled.`);
  const raw = source.params ?? {};
  const params = compileParams(definition.shape, raw);
  const spec = definition.shape.filter?.spec;
  const filtersPieces = spec?.type === "nested" && spec.family === "piece-filter";
  const blocks = blocksOf(source).map(([key, inner]) => [
    key,
    inner.map((child, index) => compileNode(child, `${path}.${key}.${index}`, nodes)),
  ]);
  const filter = filtersPieces ? (params.filter as PieceFilter | null) : null;
  const node: Node = { path, definition, raw, params, filter, blocks: Object.fromEntries(blocks) };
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
