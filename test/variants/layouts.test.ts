import { describe, expect, test } from "vitest";
import {
  checkSetup,
  chess960BackRank,
  create,
  layoutFromFen,
  layouts,
  layoutToFen,
  listMoves,
  pieceTypesOf,
  shippedPieceTypes,
  toFen,
  view,
} from "../../src/index.js";
import { dice, randomPlay } from "../chess/properties/dice.js";
import { START } from "../chess/scenario.js";

const piece = (color, type, square) => ({ color, type, square });
const KINGS = [piece("white", "king", "a1"), piece("black", "king", "d4")];
const custom = (pieces, board?) => ({ id: "mine", name: "Mine", pieces, board });
const codes = (problems) => problems.map(({ code }) => code);

test("the eight layouts have their pieces, and play under the rules that they suggest", () => {
  expect(Object.fromEntries(layouts.map(({ id, pieces }) => [id, pieces.length]))).toEqual({
    classic: 32,
    chess960: 32,
    dunsany: 48,
    horde: 52,
    monster: 21,
    "pawns-only": 18,
    knightmate: 32,
    empty: 0,
  });
  for (const { id, suggestedPresets } of layouts.filter(({ pieces }) => pieces.length > 0)) {
    const check = checkSetup({ layout: id, rules: suggestedPresets });
    expect(check).toEqual({ errors: [], warnings: [], over: null });
  }
});

describe("Chess960", () => {
  const backRank = (setup) => toFen(create({ variant: "chess960", ...setup })).split(/[/ ]/)[7];

  test("all 960 positions are valid and distinct, and castle on both sides", () => {
    const ranks = Array.from({ length: 960 }, (_, positionNumber) => {
      const fen = toFen(create({ variant: "chess960", positionNumber }));
      const [black, , , , , , , white, , castling] = fen.split(/[/ ]/);
      expect([black, castling]).toEqual([white.toLowerCase(), "KQkq"]);
      expect([...white].sort().join("")).toBe("BBKNNQRR");
      expect(white).toMatch(/R.*K.*R/);
      expect(white).toMatch(/B(..)*B/);
      return white;
    });
    expect(new Set(ranks).size).toBe(960);
  });

  test("each number can be worked back from its position", () => {
    const knights = [
      "NN---",
      "N-N--",
      "N--N-",
      "N---N",
      "-NN--",
      "-N-N-",
      "-N--N",
      "--NN-",
      "--N-N",
      "---NN",
    ];
    for (let number = 0; number < 960; number++) {
      const rank = chess960BackRank(number);
      const bishop = (shade) =>
        rank.findIndex((type, file) => type === "bishop" && file % 2 === shade) >> 1;
      const rest = rank.filter((type) => type !== "bishop");
      const pattern = rest
        .filter((type) => type !== "queen")
        .map((type) => (type === "knight" ? "N" : "-"));
      const queen = rest.indexOf("queen");
      expect(bishop(1) + 4 * bishop(0) + 16 * queen + 96 * knights.indexOf(pattern.join(""))).toBe(
        number,
      );
    }
    expect([0, 518, 959].map((positionNumber) => backRank({ positionNumber }))).toEqual([
      "BBQNNRKR",
      "RNBQKBNR",
      "RKRNNQBB",
    ]);
    expect(() => chess960BackRank(960)).toThrow("0 to 959");
  });

  test("the seed decides the position", () => {
    expect(backRank({ seed: 5 })).toBe(backRank({ seed: 5 }));
    expect(backRank({ seed: 5 })).not.toBe(backRank({ seed: 6 }));
  });
});

describe("validation", () => {
  test.each([
    ["layout.square-taken", custom([...KINGS, piece("white", "rook", "a1")]), "two pieces on a1"],
    ["layout.off-board", custom([...KINGS, piece("white", "rook", "i1")]), "off this 8×8 board"],
    ["layout.in-hole", custom(KINGS, { files: 4, ranks: 4, holes: ["d4"] }), "d4 stands in a hole"],
    ["layout.hole-off-board", custom(KINGS, { files: 4, ranks: 4, holes: ["e5"] }), '"e5"'],
    ["layout.unknown-type", custom([...KINGS, piece("white", "rok", "h1")]), 'Did you mean "rook"'],
    ["setup.invalid", custom(KINGS, { files: 13, ranks: 4 }), "12"],
  ])("%s is an error", (code, layout, says) => {
    const { errors } = checkSetup({ layout });
    expect(errors).toMatchObject([{ code, message: expect.stringContaining(says) }]);
    expect(errors[0].cure).toBeUndefined();
    expect(() => create({ layout })).toThrow(says);
  });

  test.each([
    [{ layout: "horde" }, "horde"],
    [{ layout: "dunsany" }, "horde"],
    [{ layout: "knightmate" }, "knightmate"],
    [{ fen: "4k3/8/8/8/8/8/8/RN6" }, "horde"],
    [{ fen: "r7/8/8/8/8/8/8/4K3" }, "last-piece-standing"],
    [{ fen: "4k3/8/8/8/8/8/8/KK5R" }, "many-kings"],
    [{ fen: "4k3/8/8/8/8/8/8/KC6" }, "capablanca"],
    [{ fen: "4k3/8/8/8/8/8/8/K7[Q]" }, "crazyhouse"],
    [{ layout: custom([...KINGS, piece("white", "amazon", "h2")]) }, "guest-amazon"],
  ])("%j is offered the rule %s, which cures it", (setup, cure) => {
    const { errors } = checkSetup(setup);
    expect(errors[0]).toMatchObject({ cure, message: expect.stringContaining("The rule") });
    expect(() => create(setup)).toThrow(expect.objectContaining({ problems: errors }));
    expect(checkSetup({ ...setup, rules: [cure] })).toMatchObject({ errors: [], over: null });
  });

  test("no rule is offered that would end the game at once", () => {
    expect(checkSetup({ layout: "empty" }).errors.map(({ code, cure }) => [code, cure])).toEqual([
      ["layout.no-royal", undefined],
      ["layout.no-royal", undefined],
    ]);
  });

  test.each([
    ["P3k3/p7/8/8/8/8/8/4K3", [], ["layout.pawn-on-promotion-rank"]],
    ["4k3/p7/8/8/8/8/8/P3K3", [], ["layout.pawn-on-first-rank"]],
    ["4k3/p7/8/8/8/8/8/P7", ["horde"], []],
    ["4k3/p7/8/8/8/8/8/QQ2K3", [], ["layout.unequal-material"]],
    ["4k3/p7/8/8/8/8/8/K3R3", [], ["layout.waiting-side-in-check"]],
    ["4k3/p7/8/8/8/8/8/K3R3", ["capture-to-win"], []],
    ["4k3/p7/8/8/8/8/8/4K2R w KQ e6", [], ["fen.castling-dropped", "fen.en-passant-dropped"]],
  ])("%s with %j warns of %j, and still starts", (fen, rules, warnings) => {
    expect(codes(checkSetup({ fen, rules }).warnings)).toEqual(warnings);
    expect(listMoves(create({ fen, rules }))).not.toEqual([]);
  });

  test.each([
    [{ fen: "R3k3/8/4K3/8/8/8/8/8 b" }, "White has won by checkmate"],
    [{ fen: "4k3/8/8/8/8/8/8/4K3" }, "neither side has the pieces"],
    [{ rules: ["racing-kings"] }, "Black has won under these rules. The king won the race."],
  ])("%j is over before it starts, which create allows", (setup, says) => {
    expect(checkSetup(setup)).toMatchObject({
      errors: [],
      over: { message: expect.stringContaining(says) },
    });
    expect(listMoves(create(setup))).toEqual([]);
  });

  test.each([[null], [7], [{ layout: { pieces: 1 } }], [{ rules: [null] }], [{ fen: "" }]])(
    "%j gives errors, not a throw",
    (setup) => expect(checkSetup(setup).errors).not.toEqual([]),
  );
});

describe("layouts as FEN", () => {
  test.each([
    START,
    "8/8/8/8/8/8/8/8 w - - 0 1",
    "KKKK/*2*/pppp/G2C b - - 3 9",
    "r3k2r/8/8/3pP3/8/8/8/R3K2R[Qnn] w Kq d6 2+3 0 12",
    "11k/12/12/12/12/12/12/12/12/12/12/K11 w - - 0 1 +1+0",
  ])("%s comes back as it went in, playable or not", (fen) => {
    const read = layoutFromFen(fen);
    expect(layoutToFen(read.layout, read)).toBe(fen);
  });

  test("the layout alone keeps the side to move and the castling rights", () => {
    const fen = "r3k2r/8/8/8/8/8/8/R3K2R b Kq - 0 1";
    const { layout } = layoutFromFen(fen);
    expect([layoutToFen(layout), toFen(create({ layout }))]).toEqual([fen, fen]);
  });

  test("letters follow the game's piece types", () => {
    const state = create({ variant: "knightmate" });
    const pieceTypes = pieceTypesOf(state);
    const shipped = layouts.find(({ id }) => id === "knightmate");
    expect(layoutToFen(shipped, { pieceTypes })).toBe(toFen(state));
    expect(layoutFromFen(toFen(state), pieceTypes).layout.pieces).toEqual(shipped.pieces);
  });

  test("a promoted side keeps its plus, on the board and in hand", () => {
    const pieceTypes = pieceTypesOf(create({ variant: "minishogi" }));
    const fen = "4k/1+P3/2G2/+s4/K4[+R] w - - 0 1";
    const { layout, hands } = layoutFromFen(fen, pieceTypes);
    expect(layoutToFen(layout, { pieceTypes, hands })).toBe(fen);
  });

  test("every fairy type has a letter of its own, and its rule lets it play", () => {
    const letters = [..."PNBRQK", ...shippedPieceTypes.map(({ letter }) => letter)];
    expect(new Set(letters).size).toBe(letters.length);
    expect(shippedPieceTypes.map(({ id }) => id)).toEqual(
      expect.arrayContaining(["amazon", "archbishop", "chancellor", "grasshopper", "nightrider"]),
    );
    for (const { id, rule } of shippedPieceTypes) {
      const layout = custom([...KINGS, piece("white", id, "h2")]);
      expect(checkSetup({ layout, rules: [rule] }).errors).toEqual([]);
    }
  });
});

describe("boards of every size, with holes", () => {
  const SIDES = [4, 5, 6, 7, 8, 9, 10, 11, 12];

  test.each(SIDES)(
    "%i files: no move enters or slides across a hole, and FEN loses nothing",
    (files) => {
      for (const ranks of SIDES) {
        const { int } = dice(`${files}x${ranks}`);
        const free = Array.from(
          { length: files * ranks },
          (_, at) => `${"abcdefghijkl"[at % files]}${Math.floor(at / files) + 1}`,
        );
        const take = () => free.splice(int(0, free.length - 1), 1)[0];
        const holes = Array.from({ length: 1 + (free.length >> 3) }, take);
        const pieces = ["white", "black"].flatMap((color) =>
          ["king", "rook", "bishop", "knight", "pawn"].map((type) => piece(color, type, take())),
        );
        const rules = ["capture-to-win"];
        const first = create({ layout: custom(pieces, { files, ranks, holes }), rules });
        expect(view(first).board.holes.toSorted()).toEqual(holes.toSorted());
        for (const { state } of randomPlay(first, ranks, 12)) {
          const moves = listMoves(state);
          expect(moves.flatMap(squaresEntered).filter((square) => holes.includes(square))).toEqual(
            [],
          );
          expect(listMoves(create({ fen: toFen(state), rules }))).toEqual(moves);
        }
      }
    },
  );

  /** Every square of a straight move, or the last of a knight's. */
  function squaresEntered({ from, to }) {
    const [dx, dy] = [to.charCodeAt(0) - from.charCodeAt(0), to.slice(1) - from.slice(1)];
    if (Math.abs(dx * dy) === 2) return [to];
    return Array.from(
      { length: Math.max(Math.abs(dx), Math.abs(dy)) },
      (_, at) =>
        String.fromCharCode(from.charCodeAt(0) + Math.sign(dx) * (at + 1)) +
        (Number(from.slice(1)) + Math.sign(dy) * (at + 1)),
    );
  }
});
