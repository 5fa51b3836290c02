import { type PrimitiveNode, type Problem, type Rule, validateRule } from "../../../chess/index.js";
import {
  LIMITS,
  misplacement,
  type Place,
  PRIMITIVES,
  type Primitive,
  sentenceOf,
  topPlace,
  unevenParts,
} from "../../../chess/rules/authoring.js";
import { isJsonObject, isList, type Json, type JsonObject } from "../../../kit/json.js";
import { t } from "../words/messages.js";
import { blockTitle } from "../words/wording.js";
import { placeInside } from "./at-hand.js";
import { type BlockId, isInside, landingOf, locate } from "./edits.js";

export interface BlockProblem extends Problem {
  /** The parameter that it is about. */
  readonly key?: string;
}

export interface Block {
  readonly id: BlockId;
  /** Absent for JSON that is no known primitive. */
  readonly definition: Primitive | undefined;
  readonly params: JsonObject;
  readonly place: Place;
  readonly sentence: string;
  readonly problems: readonly BlockProblem[];
  /** It treats White and Black differently, in a rule that otherwise does not. */
  readonly isUneven: boolean;
  readonly branches: readonly Branch[];
}

/** A list of blocks: the rule's own, or one inside a block. */
export interface Branch {
  readonly key: string;
  /** A block's id is this and its index. */
  readonly prefix: string;
  readonly place: Place;
  readonly blocks: readonly Block[];
}

/** All that the builder shows, worked out from a rule's JSON, however unfinished. */
export interface Outline {
  readonly top: Branch;
  readonly blocks: ReadonlyMap<BlockId, Block>;
  /** Every slot in reading order, with its place. */
  readonly slots: ReadonlyMap<BlockId, Place>;
  /** Those that lie in no block. */
  readonly otherProblems: readonly Problem[];
  readonly valid: Rule | null;
}

/** Past this, the blocks of an oversized rule are left to the JSON tab. */
const MOST_BLOCKS = 2 * LIMITS.nodes;
const UNREADABLE = /invalid-params|too-deep/;

export function sentenceFor(definition: Primitive, params: JsonObject, place: Place): string {
  try {
    return sentenceOf({ kind: definition.kind, params }, place.telling);
  } catch {
    // Validation stops reporting after many problems, so broken parameters can still come here.
    return blockTitle(definition.kind);
  }
}

/** `check` looks for further problems in a rule that is valid. */
export function outlineOf(rule: JsonObject, check?: (valid: Rule) => readonly Problem[]): Outline {
  const result = validateRule(rule);
  const problems = result.ok ? (check?.(result.rule) ?? []) : result.problems;
  // A rule that belongs to one side is meant to be uneven.
  const uneven = result.ok && rule.sides === "alike" ? unevenParts(result.rule) : [];
  const unevenIds = new Set(uneven.map((path) => locate(path)?.id));
  const located = problems.map((problem) => ({ ...problem, ...locate(problem.path) }));
  const blocks = new Map<BlockId, Block>();
  const slots = new Map<BlockId, Place>();

  function blockOf(json: Json, id: BlockId, place: Place): Block {
    const { kind, params: given } = isJsonObject(json) ? json : ({} as JsonObject);
    const definition = typeof kind === "string" ? PRIMITIVES.get(kind) : undefined;
    const params = isJsonObject(given) ? given : {};
    const own = located.filter((problem) => problem.id === id);
    const branches: Branch[] = [];
    let sentence = t("block.unknown");
    if (definition) {
      const readable = !own.some(({ code }) => UNREADABLE.test(code));
      sentence = readable ? sentenceFor(definition, params, place) : blockTitle(definition.kind);
    }
    const block = {
      id,
      definition,
      params,
      place,
      sentence,
      problems: own,
      isUneven: unevenIds.has(id),
      branches,
    };
    blocks.set(id, block);
    if (!definition || place.spot.nesting > LIMITS.nesting) return block;
    const node: PrimitiveNode = { kind: definition.kind, params };
    for (const [key, { spec }] of Object.entries(definition.shape)) {
      if (spec.type !== "block") continue;
      const inside = placeInside(definition, node, key, place);
      branches.push(branchOf(params[key], key, `${id}.${key}.`, inside));
    }
    return block;
  }

  function branchOf(nodes: Json | undefined, key: string, prefix: string, place: Place): Branch {
    const listed: Block[] = [];
    for (const node of isList(nodes) ? nodes : []) {
      if (blocks.size >= MOST_BLOCKS) break;
      slots.set(prefix + listed.length, place);
      listed.push(blockOf(node, prefix + listed.length, place));
    }
    // An empty "otherwise" is folded away, so nothing can be moved into it unseen.
    if (key !== "else" || listed.length > 0) slots.set(prefix + listed.length, place);
    return { key, prefix, place, blocks: listed };
  }

  const top = branchOf(rule.primitives, "primitives", "", topPlace(rule));
  const otherProblems = located.filter(({ id }) => id === undefined || !blocks.has(id));
  return {
    top,
    blocks,
    slots,
    otherProblems,
    valid: result.ok && problems.length === 0 ? result.rule : null,
  };
}

export function mayStand(definition: Primitive | undefined, { spot }: Place): boolean {
  return (
    spot.nesting <= LIMITS.nesting && !(definition && misplacement(definition, spot.nesting > 1))
  );
}

/** The slots that a block can be moved to, in reading order: those before it, and those after. */
export function destinationsOf(outline: Outline, id: BlockId): Record<"up" | "down", BlockId[]> {
  const definition = outline.blocks.get(id)?.definition;
  const all = [...outline.slots];
  const own = all.findIndex(([slot]) => slot === id);
  const open = (part: typeof all): BlockId[] =>
    part
      .filter(([slot, place]) => mayStand(definition, place) && !isInside(slot, id))
      .map(([slot]) => slot)
      .filter((slot) => landingOf(id, slot) !== id);
  return { up: open(all.slice(0, own)), down: open(all.slice(own)) };
}
