import { isRecord } from "../kit/json.js";
import type { ServerMessage } from "./messages.js";

// A card that moves every piece would give an update of several times the usual size. In such an
// update, an item that looks like an earlier one is sent as a row: "index,value,value,…".

const PLAIN_UPDATE_LENGTH = 3900;
const WORD = /^[\w-]+$/;

type Item = Readonly<Record<string, unknown>>;
type Cell = string | number;

function isCell(value: unknown): value is Cell {
  return typeof value === "number" || (typeof value === "string" && WORD.test(value));
}

/** The item with each number and each one-word text replaced, in the order of its keys. */
function mapCells(item: Item, replace: (cell: Cell) => Cell): Item {
  const mapped: Record<string, unknown> = { ...item };
  for (const [key, value] of Object.entries(item)) {
    if (isRecord(value)) mapped[key] = mapCells(value, replace);
    else if (isCell(value)) mapped[key] = replace(value);
  }
  return mapped;
}

/** Adds the item's cells to `cells`, and gives a text for all else about it. */
function shapeOf(item: Item, cells: Cell[]): string {
  let shape = "";
  for (const key in item) {
    const value = item[key];
    if (isCell(value)) {
      cells.push(value);
      shape += `${key}:${typeof value},`;
    } else
      shape += `${key}=${isRecord(value) ? `{${shapeOf(value, cells)}}` : JSON.stringify(value)},`;
  }
  return shape;
}

function pack(items: readonly object[]): unknown[] {
  const lastOfShape = new Map<string, { index: number; cells: Cell[] }>();
  return items.map((item, index) => {
    const cells: Cell[] = [];
    const shape = shapeOf(item as Item, cells);
    const earlier = lastOfShape.get(shape);
    lastOfShape.set(shape, { index, cells });
    if (!earlier) return item;
    const changes = cells.map((cell, at) => (cell === earlier.cells[at] ? "" : cell));
    while (changes.at(-1) === "") changes.pop();
    return [earlier.index, ...changes].join();
  });
}

function unpack(items: readonly (Item | string)[]): Item[] {
  const unpacked: Item[] = [];
  for (const item of items) {
    if (typeof item !== "string") {
      unpacked.push(item);
      continue;
    }
    const [earlier, ...changes] = item.split(",");
    const changed = (cell: Cell): Cell => {
      const text = changes.shift();
      if (!text) return cell;
      return typeof cell === "number" ? Number(text) : text;
    };
    unpacked.push(mapCells(unpacked[Number(earlier)], changed));
  }
  return unpacked;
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

/** An update goes to each player and spectator in turn, so its long lists are written only once. */
function writer(
  prepare: (items: readonly object[]) => unknown,
): (lists: Lists<object>) => string[] {
  let last: readonly (readonly object[])[] = [];
  let texts: string[] = [];
  return ({ events, view }) => {
    const lists = [events, view.pieces, view.markers];
    if (lists.some((list, index) => list !== last[index]))
      texts = lists.map((list) => JSON.stringify(prepare(list)));
    last = lists;
    return texts;
  };
}

const writePlain = writer((items) => items);
const writePacked = writer(pack);

export function encodeFrame(message: ServerMessage): string {
  if (message.kind !== "game.updated") return JSON.stringify(message);
  const rest = JSON.stringify({ ...message, events: undefined, view: undefined });
  const view = JSON.stringify({ ...message.view, pieces: undefined, markers: undefined });
  const frame = ([events, pieces, markers]: readonly string[], more: string): string =>
    `${rest.slice(0, -1)}${more},"events":${events},"view":{"pieces":${pieces},"markers":${markers},${view.slice(1)}}`;
  const plain = frame(writePlain(message), "");
  return plain.length <= PLAIN_UPDATE_LENGTH
    ? plain
    : frame(writePacked(message), ',"packed":true');
}

/** The message in a frame from the server, with any packed lists written out again. */
export function decodeFrame(frame: string): ServerMessage {
  const { packed, ...message } = JSON.parse(frame);
  return packed ? { ...message, ...mapLists(message, unpack) } : message;
}
