import { isJsonObject, isList, type Json, type JsonObject } from "../../../kit/json.js";

// Changes to a rule's JSON. Each returns a copy that shares whatever it did not touch.

/** A block's place, as a trace names it: `0.primitives.2`. As a slot, the gap before that block. */
export type BlockId = string;
type Keys = readonly (string | number)[];

function keysOf(id: BlockId): Keys {
  const steps = id.split(".");
  return [
    "primitives",
    ...steps.flatMap<string | number>((step, at) => (at % 2 ? ["params", step] : Number(step))),
  ];
}

function child(json: Json | undefined, key: string | number): Json | undefined {
  if (typeof key === "number") return isList(json) ? json[key] : undefined;
  return isJsonObject(json) ? json[key] : undefined;
}

/** Undefined takes the key out. */
export function withKey(object: JsonObject, key: string, value: Json | undefined): JsonObject {
  if (value !== undefined) return { ...object, [key]: value };
  const { [key]: _, ...rest } = object;
  return rest;
}

function changed(
  json: Json | undefined,
  keys: Keys,
  change: (old: Json | undefined) => Json,
): Json {
  if (keys.length === 0) return change(json);
  const [key, ...rest] = keys;
  const inner = changed(child(json, key), rest, change);
  if (typeof key === "number") return isList(json) ? json.with(key, inner) : [inner];
  return withKey(isJsonObject(json) ? json : {}, key, inner);
}

export function blockAt(rule: JsonObject, id: BlockId): Json | undefined {
  return keysOf(id).reduce<Json | undefined>(child, rule);
}

function spliced(rule: JsonObject, id: BlockId, remove: number, ...nodes: Json[]): JsonObject {
  const keys = keysOf(id);
  return changed(rule, keys.slice(0, -1), (list) =>
    (isList(list) ? list : []).toSpliced(Number(keys.at(-1)), remove, ...nodes),
  ) as JsonObject;
}

export function withBlockAdded(rule: JsonObject, slot: BlockId, node: Json): JsonObject {
  return spliced(rule, slot, 0, node);
}

export function withBlockReplaced(rule: JsonObject, id: BlockId, node: Json): JsonObject {
  return spliced(rule, id, 1, node);
}

export function withoutBlock(rule: JsonObject, id: BlockId): JsonObject {
  return spliced(rule, id, 1);
}

/** The place so many further on in the same list. */
export function sibling(id: BlockId, distance: number): BlockId {
  return id.replace(/\d+$/, (index) => String(Number(index) + distance));
}

export function isInside(id: BlockId, ancestor: BlockId): boolean {
  return id.startsWith(`${ancestor}.`);
}

/** What a block is called once it has been moved to a slot. */
export function landingOf(id: BlockId, slot: BlockId): BlockId {
  const [from, to] = [id.split("."), slot.split(".")];
  const level = from.length - 1;
  const sameList = from.slice(0, level).every((step, at) => step === to[at]);
  const shifts = sameList && Number(to[level]) > Number(from[level]);
  return shifts ? to.with(level, String(Number(to[level]) - 1)).join(".") : slot;
}

export function withBlockMoved(rule: JsonObject, id: BlockId, slot: BlockId): JsonObject {
  const node = blockAt(rule, id);
  if (node === undefined || isInside(slot, id)) return rule;
  return withBlockAdded(withoutBlock(rule, id), landingOf(id, slot), node);
}

/** The block that a problem's path lies in, if any, and the parameter that it is about. */
export function locate(path: string): { id: BlockId; key?: string } | null {
  const found =
    /^primitives\[(\d+)\]((?:\.params\.(?:primitives|then|else)\[\d+\])*)(?:\.params\.(\w+))?/.exec(
      path,
    );
  if (!found) return null;
  return { id: found[1] + found[2].replace(/\.params(\.\w+)\[(\d+)\]/g, "$1.$2"), key: found[3] };
}
