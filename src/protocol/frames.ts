import { isRecord } from "../kit/json.js";
import type { GameUpdated, ServerMessage } from "./messages.js";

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
  const whole: Item[] = [];
  for (const item of items) {
    if (typeof item !== "string") {
      whole.push(item);
      continue;
    }
    const [earlier, ...changes] = item.split(",");
    const changed = (cell: Cell): Cell => {
      const text = changes.shift();
      if (!text) return cell;
      return typeof cell === "number" ? Number(text) : text;
    };
    whole.push(mapCells(whole[Number(earlier)], changed));
  }
  return whole;
}

type Rows = readonly (Item | string)[];

interface Lists {
  readonly events: Rows;
  readonly view: { readonly pieces: Rows; readonly markers: Rows };
}

function unpacked({ events, view }: Lists): Lists {
  return {
    events: unpack(events),
    view: { ...view, pieces: unpack(view.pieces), markers: unpack(view.markers) },
  };
}

type Update = Pick<GameUpdated, "events" | "view">;

/** The end of a frame, which is the same for every viewer. */
function tailOf({ events, view }: Update, isPacked: boolean): string {
  const write = (items: readonly object[]): string =>
    JSON.stringify(isPacked ? pack(items) : items);
  const rest = JSON.stringify({
    ...view,
    viewer: undefined,
    pieces: undefined,
    markers: undefined,
  });
  return `${isPacked ? '"packed":true,' : ""}"events":${write(events)},"view":{"pieces":${write(view.pieces)},"markers":${write(view.markers)},${rest.slice(1, -1)}`;
}

// An update goes to each player and spectator in turn, so the last one's ends are kept.
let last: { update: Update; plain: string; packed?: string } | null = null;

export function encodeFrame(message: ServerMessage): string {
  if (message.kind !== "game.updated") return JSON.stringify(message);
  const { events, view } = message;
  if (last?.update.events !== events || last.update.view.pieces !== view.pieces)
    last = { update: message, plain: tailOf(message, false), packed: undefined };
  const head = JSON.stringify({ ...message, events: undefined, view: undefined }).slice(0, -1);
  const viewer = `"viewer":${view.viewer && `"${view.viewer}"`}}}`;
  const plain = `${head},${last.plain},${viewer}`;
  if (plain.length <= PLAIN_UPDATE_LENGTH) return plain;
  last.packed ??= tailOf(message, true);
  return `${head},${last.packed},${viewer}`;
}

/** The message in a frame from the server, with any packed lists written out again. */
export function decodeFrame(frame: string): ServerMessage {
  const { packed, ...message } = JSON.parse(frame);
  return packed ? { ...message, ...unpacked(message) } : message;
}
