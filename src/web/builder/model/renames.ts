import { isName, KEYWORDS, type Place, SQUARE_NAME } from "../../../chess/rules/authoring.js";
import { isJsonObject, isList, type Json, type JsonObject } from "../../../kit/json.js";
import { slugOf } from "../../ui/slug.js";
import { type BlockId, blockAt, withBlockReplaced } from "./edits.js";

// When something that a rule names is renamed, its uses follow.

const BINDING_KEYS = /^(\$var|bind|as)$/;
const ATTRIBUTE_KEYS = /^attr$/;
const PIECE_TYPE_KEYS = /Types?$|^(id|to|value|left|right|in|yes|no)$/;

function renamed<T extends Json>(root: T, keys: RegExp, from: Json, to: Json): T {
  const visit = (json: Json, key: string): Json => {
    if (isList(json)) return json.map((item) => visit(item, key));
    if (!isJsonObject(json)) return json === from && keys.test(key) ? to : json;
    return Object.fromEntries(
      Object.entries(json).map(([name, item]) => [name, visit(item, name)]),
    );
  };
  return from === to || typeof from !== "string" || !isName(to) ? root : (visit(root, "") as T);
}

export function withAttributeRenamed(rule: JsonObject, from: Json, to: Json): JsonObject {
  return renamed(rule, ATTRIBUTE_KEYS, from, to);
}

function isFreeTypeId(id: string, { names }: Place): boolean {
  return isName(id) && !names.pieceTypes.has(id) && !KEYWORDS.has(id) && !SQUARE_NAME.test(id);
}

/** Gives a block new parameters, and renames the uses of any name that they change. */
export function withParams(
  rule: JsonObject,
  id: BlockId,
  params: JsonObject,
  place: Place,
): JsonObject {
  const node = blockAt(rule, id);
  if (!isJsonObject(node)) return rule;
  const before = isJsonObject(node.params) ? node.params : {};
  const then = params.then && {
    then: renamed(params.then, BINDING_KEYS, before.bind, params.bind),
  };
  const next = withBlockReplaced(rule, id, {
    ...node,
    params: { ...params, ...(then as JsonObject) },
  });
  if (node.kind === "remember") return withAttributeRenamed(next, before.name, params.name);
  if (node.kind !== "define-piece") return next;
  // Sentences call a piece by its id, so the id keeps up with the name until it is set by hand.
  const slug = slugOf(params.name);
  const follows = before.name !== params.name && before.id === slugOf(before.name);
  const typeId = follows && isFreeTypeId(slug, place) ? slug : params.id;
  return { ...next, primitives: renamed(next.primitives, PIECE_TYPE_KEYS, before.id, typeId) };
}
