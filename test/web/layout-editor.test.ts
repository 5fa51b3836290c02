import fc from "fast-check";
import { expect, test } from "vitest";
import { COLORS, checkSetup, create, type Setup, toFen, view } from "../../src/chess/index.js";
import { squareName } from "../../src/web/board/geometry.js";
import { drawingOf, drawn, drawnToKeep, typesOf } from "../../src/web/editor/drawing.js";
import { holeToggled, moved, placed, resized, settled } from "../../src/web/editor/edits.js";
import { typesUnder, withFairies } from "../../src/web/setup/piece-types.js";
import { withLayout } from "../../src/web/setup/selection.js";
import { positionId, type Sketch } from "../../src/web/setup/sketch.js";
import { relettered, sketchFromFen } from "../../src/web/setup/sketch-fen.js";
import { begun, recorded, redone, undone } from "../../src/web/ui/undo-history.js";

type Edit = (sketch: Sketch) => Sketch;

function edited(setup: Setup, ...edits: Edit[]) {
  let drawing = drawingOf(setup);
  for (const edit of edits) {
    const sketch = settled(drawing.sketch, edit(drawing.sketch), typesOf(drawing, {}));
    drawing = { ...drawing, sketch };
  }
  return drawing;
}

const fenAfter = (fen: string, ...edits: Edit[]) => drawn(edited({ fen }, ...edits), {}).fen;
const move = (from: string, to: string | null) => (sketch: Sketch) => moved(sketch, from, to);
const ROOKS = "r3k2r/8/8/8/8/8/8/R3K2R";

test.each([
  "4k3/8/8/3pP3/8/8/8/R3K3 w Q d6 3 30",
  "1r2k1rr/8/8/8/8/8/8/RR2K3 b Bgq - 0 1",
  "4k3/8/8/8/8/8/8/Q~3K3[Np] b - - 0 1",
  "4k3/8/8/8/8/8/8/Q3K3 w - - 2+1 0 9",
  "4k3/8/8/8/8/8/8/Q3K3 w - - 0 9 +1+2",
  "rmbqkbmr/pppppppp/8/8/8/8/PPPPPPPP/RMBQKBMR w KQkq - 0 1",
])("%s passes through the editor whole", (fen) => {
  const read = sketchFromFen(fen, {});
  expect(read.ok && drawn({ ...read, name: "" }, {}).fen).toBe(fen);
});

test("castling goes with the king and comes back with him", () => {
  expect(fenAfter(ROOKS, move("e1", "d1"))).toContain(" w kq ");
  expect(fenAfter(ROOKS, move("e1", "d1"), move("d1", "e1"))).toContain(" w KQkq ");
  expect(fenAfter(ROOKS, move("h8", "g8"), move("a1", null))).toContain(" w Kq ");
});

test("castling that was set stays set while other pieces move", () => {
  const knight: Edit = (sketch) => placed(sketch, { type: "knight", color: "white" }, "c3");
  expect(fenAfter(`${ROOKS} w Kq`, knight)).toContain(" w Kq ");
  expect(fenAfter("1rk5/8/8/8/8/8/8/1RK5 w Qq", knight)).toContain(" w Qq ");
});

test("a right that the position cannot have is dropped and named", () => {
  expect(sketchFromFen("4k3/8/8/8/8/8/8/R3K3 w KQq", {})).toMatchObject({ dropped: "Kq" });
});

test("resizing keeps each army at its edge", () => {
  const fen = "r3k2r/pp6/8/3q4/3Q4/8/PP6/R3K2R w Kq";
  expect(fenAfter(fen, (sketch) => resized(sketch, 9, 10))).toBe(
    "r3k2r1/pp7/9/3q5/9/9/3Q5/9/PP7/R3K2R1 w Kq - 0 1",
  );
  expect(fenAfter(fen, (sketch) => resized(sketch, 5, 5))).toBe("r3k/pp3/5/PP3/R3K w q - 0 1");
});

test("a layout suggests the rules that it cannot be played without", () => {
  const suggested = (setup: Setup, ...edits: Edit[]) =>
    drawnToKeep(edited(setup, ...edits), setup).layout.suggestedPresets;
  const amazon: Edit = (sketch) => placed(sketch, { type: "amazon", color: "black" }, "d5");
  expect(suggested({}, amazon)).toEqual(["guest-amazon"]);
  expect(suggested({}, amazon, move("d5", null))).toEqual([]);
  expect(suggested({ variant: "atomic" })).toEqual([]);
  expect(suggested({ variant: "knightmate" })).toEqual(["knightmate"]);
  expect(suggested({ variant: "horde" })).toEqual(["horde"]);
  expect(suggested({}, move("e1", null))).toEqual([]);
});

test("a drawn layout follows rules that give its pieces other letters", () => {
  const fen = "3qk3/8/8/8/8/8/8/Q~3K2R[n] b K - 4 9";
  const setup = withLayout({ rules: ["crazyhouse"] }, drawn(drawingOf({ fen }), {}));
  const amazon = relettered({ ...setup, variant: "amazon" });
  expect(toFen(create(amazon))).toBe("3ak3/8/8/8/8/8/8/A~3K2R[n] b K - 4 9");
  expect(relettered({ ...amazon, variant: "atomic" }).fen).toBe(fen);
});

test("whatever is drawn is what its FEN says, and what the game starts from", () => {
  const types = withFairies(typesUnder({})).filter(({ id }) => id !== "king");
  const side = fc.integer({ min: 4, max: 12 });
  const stroke = fc.tuple(fc.nat(), fc.nat(), fc.nat(types.length), fc.constantFrom(...COLORS));
  fc.assert(
    fc.property(side, side, fc.array(stroke, { maxLength: 30 }), (files, ranks, strokes) => {
      const drawing = edited(
        { layout: "empty" },
        (sketch) => resized(sketch, files, ranks),
        ...strokes.map(([file, rank, type, color]): Edit => {
          const square = squareName(file % files, rank % ranks);
          return (sketch) =>
            types[type]
              ? placed(sketch, { type: types[type].id, color }, square)
              : holeToggled(sketch, square);
        }),
        (sketch) => placed(sketch, { type: "king", color: "white" }, squareName(files >> 1, 0)),
        (sketch) => placed(sketch, { type: "king", color: "black" }, squareName(0, ranks - 1)),
      );
      const choice = drawn(drawing, {});
      const read = sketchFromFen(choice.fen, {});
      expect(read.ok && positionId(read.sketch)).toBe(choice.layout.id);
      const setup = withLayout({}, choice);
      expect(checkSetup(setup).errors).toEqual([]);
      expect(toFen(create(setup))).toBe(choice.fen);
      expect(view(create(setup)).layout.id).toBe(choice.layout.id);
    }),
    { numRuns: 60 },
  );
});

test("a run of typing is undone at once, and a new change ends redo", () => {
  const typed = recorded(recorded(recorded(begun(0), 1), 2, "name"), 3, "name");
  expect(undone(typed).present).toBe(1);
  expect(redone(undone(typed)).present).toBe(3);
  expect(redone(recorded(undone(typed), 7)).present).toBe(7);
  expect(undone(undone(undone(typed))).present).toBe(0);
});
