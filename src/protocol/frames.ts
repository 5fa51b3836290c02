import { isList, isRecord } from "../kit/json.js";
import type { ServerMessage } from "./messages.js";

// A card that moves every piece would give an update of several times the usual size. In such an
// update an item that looks like an earlier one is sent as a row: that item's index, then values.

const PLAIN_UPDATE_LENGTH = 3900;

type Item = Readonly<Record<string, unknown>>;

/** These are taken from the earlier item, so a row has no value for them. */
const SHARED = new Set(["rule", "cause", "kind", "owner", "label", "picture", "markedBy", "text"]);

function isShared(key: string, depth: number): boolean {
  return SHARED.has(key) || (key === "type" && depth === 0);
}

/** The item with each value that a row carries replaced, in the order of its keys. */
function mapValues(item: Item, replace: (value: unknown) => unknown, depth = 0): Item {
  return Object.fromEntries(
    Object.entries(item).map(([key, value]) => {
      if (isShared(key, depth)) return [key, value];
      return [key, isRecord(value) ? mapValues(value, replace, depth + 1) : replace(value)];
    }),
  );
}

function pack(items: readonly Item[]): unknown[] {
  const firstOfShape = new Map<string, number>();
  return items.map((item, index) => {
    const values: unknown[] = [];
    const blank = mapValues(item, (value) => values.push(value) && 0);
    const shape = JSON.stringify(blank);
    const earlier = firstOfShape.get(shape);
    if (earlier !== undefined) return [earlier, ...values];
    firstOfShape.set(shape, index);
    return item;
  });
}

function unpack(items: readonly unknown[]): unknown[] {
  return items.map((item) => {
    if (!isList(item)) return item;
    const [earlier, ...values] = item;
    return mapValues(items[Number(earlier)] as Item, () => values.shift());
  });
}

interface Lists<T> {
  readonly events: readonly T[];
  readonly view: { readonly pieces: readonly T[]; readonly markers: readonly T[] };
}

function mapLists<T>(update: Lists<T>, map: (items: readonly T[]) => unknown[]): Lists<unknown> {
  const { events, view } = update;
  return {
    ...update,
    events: map(events),
    view: { ...view, pieces: map(view.pieces), markers: map(view.markers) },
  };
}

export function encodeFrame(message: ServerMessage): string {
  const plain = JSON.stringify(message);
  if (message.kind !== "game.updated" || plain.length <= PLAIN_UPDATE_LENGTH) return plain;
  return JSON.stringify({ ...mapLists<Item>(JSON.parse(plain), pack), packed: true });
}

/** The message in a frame from the server, with any packed lists written out again. */
export function decodeFrame(frame: string): ServerMessage {
  const { packed, ...message } = JSON.parse(frame);
  return packed ? { ...message, ...mapLists(message, unpack) } : message;
}
