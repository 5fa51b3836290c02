import { compileJSONPointerProp, immutableJSONPatch } from "immutable-json-patch";
import { isList, isRecord } from "./json.js";
import { sameJson } from "./same-json.js";

// A history is stored as states, each a JSON Patch (RFC 6902) from its neighbour.

export type PatchOperation =
  | { readonly op: "add" | "replace"; readonly path: string; readonly value: unknown }
  | { readonly op: "remove"; readonly path: string };
export type Patch = readonly PatchOperation[];

type List = readonly unknown[];
type Fields = Readonly<Record<string, unknown>>;

/** For lists that lose and gain items, as a game's markers and recent positions do. */
function spliced(from: List, to: List, path: string): PatchOperation[] {
  const patch: PatchOperation[] = [];
  let at = 0;
  for (const item of from) {
    let kept = at;
    while (kept < to.length && !sameJson(item, to[kept])) kept++;
    if (kept === to.length) patch.push({ op: "remove", path: `${path}/${at}` });
    else {
      for (; at < kept; at++) patch.push({ op: "add", path: `${path}/${at}`, value: to[at] });
      at++;
    }
  }
  for (; at < to.length; at++) patch.push({ op: "add", path: `${path}/${at}`, value: to[at] });
  return patch;
}

function diffLists(from: List, to: List, path: string, patch: PatchOperation[]): void {
  let changed = 0;
  for (let at = 0; at < to.length; at++)
    if (from[at] !== to[at] && !sameJson(from[at], to[at])) changed++;
  // A board keeps its length, and few of its squares change.
  if (from.length === to.length && changed * 2 <= to.length) {
    for (let at = 0; at < to.length; at++)
      if (from[at] !== to[at]) diff(from[at], to[at], `${path}/${at}`, patch);
    return;
  }
  const edits = spliced(from, to, path);
  if (edits.length > to.length) patch.push({ op: "replace", path, value: to });
  else patch.push(...edits);
}

function pathTo(path: string, key: string): string {
  const needsEscapes = key.includes("/") || key.includes("~");
  return needsEscapes ? path + compileJSONPointerProp(key) : `${path}/${key}`;
}

function diffFields(from: Fields, to: Fields, path: string, patch: PatchOperation[]): void {
  for (const key of Object.keys(from))
    if (from[key] !== undefined && to[key] === undefined)
      patch.push({ op: "remove", path: pathTo(path, key) });
  for (const key of Object.keys(to)) {
    if (to[key] === from[key] || to[key] === undefined) continue;
    if (from[key] === undefined) patch.push({ op: "add", path: pathTo(path, key), value: to[key] });
    else diff(from[key], to[key], pathTo(path, key), patch);
  }
}

function diff(from: unknown, to: unknown, path: string, patch: PatchOperation[]): void {
  if (isList(from) && isList(to)) diffLists(from, to, path, patch);
  // The library reads the key "-" as the end of a list, even in an object.
  else if (isRecord(from) && isRecord(to) && !("-" in from || "-" in to))
    diffFields(from, to, path, patch);
  else if (from !== to) patch.push({ op: "replace", path, value: to });
}

/** What turns one value into the other. Parts that the two share cost nothing. */
export function diffJson(from: unknown, to: unknown): Patch {
  const patch: PatchOperation[] = [];
  diff(from, to, "", patch);
  return patch;
}

export function isPatch(json: unknown): json is Patch {
  const isOperation = (item: unknown): boolean =>
    isRecord(item) &&
    typeof item.path === "string" &&
    (item.op === "remove" || ((item.op === "add" || item.op === "replace") && "value" in item));
  return isList(json) && json.every(isOperation);
}

/** The result shares all that is unchanged with `json`. Throws for a path that leads nowhere. */
export function patchJson(json: unknown, patch: Patch): unknown {
  return immutableJSONPatch(json, [...patch]);
}
