import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { create, toFen } from "../../src/chess/index.js";
import { type HostStorage, memoryStorage } from "../../src/kit/index.js";
import {
  changeLibrary,
  deleted,
  duplicated,
  LIBRARY_KEY,
  readLibrary,
  restored,
  saved,
  starred,
} from "../../src/web/designs/own-layouts.js";
import { drawingOf, drawnToKeep } from "../../src/web/editor/drawing.js";
import { withLayout } from "../../src/web/setup/selection.js";

const FIRST_RELEASE = readFileSync("test/fixtures/layout-library-v1.json", "utf8");

/** Each number is another position: a pawn on that square from a2 on. */
function save(storage: HostStorage, number: number, name = `No. ${number}`) {
  const drawing = drawingOf({ fen: "4k3/8/8/8/8/8/8/4K3" });
  const square = `${"abcdefgh"[number % 8]}${2 + Math.floor(number / 8)}`;
  const pieces = [...drawing.sketch.pieces, { type: "pawn", color: "white", square } as const];
  const { layout, fen } = drawnToKeep(
    { ...drawing, name, sketch: { ...drawing.sketch, pieces } },
    {},
  );
  return changeLibrary(storage, (entries) => saved(entries, { layout, fen }));
}

function filled(count: number) {
  const storage = memoryStorage();
  for (let number = 0; number < count; number++) save(storage, number);
  return storage;
}

function holding(text: string) {
  const storage = memoryStorage();
  storage.setItem(LIBRARY_KEY, text);
  return storage;
}

const entriesOf = (storage: HostStorage) => readLibrary(storage).entries;
const names = (storage: HostStorage) => entriesOf(storage).map(({ layout }) => layout.name);

function star(storage: HostStorage, name: string, on: boolean) {
  const { key } = entriesOf(storage)[names(storage).indexOf(name)];
  return changeLibrary(storage, (entries) => starred(entries, key, on));
}

test("a library of the first release opens, and each layout plays", () => {
  const { entries, fault } = readLibrary(holding(FIRST_RELEASE));
  expect(fault).toBeUndefined();
  expect(
    entries.map(({ layout, fen, starred }) => [
      layout.name,
      starred,
      toFen(create(withLayout({}, { layout, fen }))),
    ]),
  ).toEqual([
    ["Swarm", false, "4k3/8/8/8/8/8/PPPP4/8 w - - 0 1"],
    ["Bishop’s <b>island</b>", false, "2k1a1/6/2**2/6/1G2K1 w - - 0 1"],
    ["Rook ending", true, "4k3/8/8/8/8/8/4P3/R3K3 b Q - 0 1"],
  ]);
  // The id tells a position from others, so it must not change between releases.
  for (const { layout, fen } of entries) {
    const drawing = drawingOf(withLayout({}, { layout, fen }));
    expect(drawnToKeep(drawing, {}).layout.id).toBe(layout.id);
  }
});

test("a second name for a position adds an entry; the same name updates it and keeps its star", () => {
  const storage = filled(3);
  star(storage, "No. 0", true);
  save(storage, 0, "Another name");
  save(storage, 0);
  save(storage, 5, "No. 1");
  expect(names(storage)).toEqual(["No. 1", "No. 0", "Another name", "No. 2", "No. 1"]);
  expect(entriesOf(storage).map(({ starred }) => starred)).toEqual([
    false,
    true,
    false,
    false,
    false,
  ]);
});

test("copies are told apart, and saving replaces the one of the same name", () => {
  const storage = filled(1);
  const [original] = entriesOf(storage);
  for (const _ of [1, 2]) changeLibrary(storage, (entries) => duplicated(entries, original));
  save(storage, 0);
  expect(names(storage)).toEqual(["No. 0", "No. 0 (copy 2)", "No. 0 (copy)"]);
  expect(new Set(entriesOf(storage).map(({ key }) => key)).size).toBe(3);
});

test("no layout is dropped to make room", () => {
  expect(names(filled(40))).toHaveLength(40);
});

test("a deleted layout comes back to its place", () => {
  const storage = filled(3);
  const entry = entriesOf(storage)[1];
  changeLibrary(storage, (entries) => deleted(entries, entry.key));
  expect(names(storage)).toEqual(["No. 2", "No. 0"]);
  changeLibrary(storage, (entries) => restored(entries, entry, 1));
  expect(names(storage)).toEqual(["No. 2", "No. 1", "No. 0"]);
});

test.each([
  ["QuotaExceededError", "full"],
  ["SecurityError", "blocked"],
])("%s loses nothing", (name, fault) => {
  const storage = filled(2);
  const refusing = {
    ...storage,
    setItem() {
      throw new DOMException("No", name);
    },
  };
  expect(save(refusing, 5)).toEqual({ kind: "failed", fault });
  expect(names(storage)).toEqual(["No. 1", "No. 0"]);
});

test.each([
  ["cut short", FIRST_RELEASE.slice(0, 300), 0],
  ["of another shape", "[1, 2]", 0],
  ["with one bad entry", FIRST_RELEASE.replace('"files":6', '"files":60'), 2],
])("a library %s is set aside before it is written over", (_, text, readable) => {
  const storage = holding(text);
  expect(readLibrary(storage).fault).toBe("damaged");
  expect(save(storage, 1)).toEqual({ kind: "done", keptAs: `${LIBRARY_KEY}.set-aside-1` });
  expect(storage.getItem(`${LIBRARY_KEY}.set-aside-1`)).toBe(text);
  expect(names(storage)).toHaveLength(readable + 1);
});

test("a newer library is left alone", () => {
  const storage = holding('{"version":2}');
  expect(save(storage, 1)).toEqual({ kind: "failed", fault: "too-new" });
  expect(storage.getItem(LIBRARY_KEY)).toBe('{"version":2}');
});
