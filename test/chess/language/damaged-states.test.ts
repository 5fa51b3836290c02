import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { applyMove, listMoves, parseState, toFen, view } from "../../../src/index.js";
import {
  add,
  ask,
  atStart,
  destroy,
  each,
  marker,
  named,
  on,
  p,
  plies,
  START,
  scenario,
  seed,
  X,
} from "./helpers.js";

/** Mid-capture with a sealed answer, and with markers, wounds, grants, a memory and a hand about. */
function busyGame() {
  const clutter = named(
    "clutter",
    seed("Hp", 2),
    on("on-move", {}, add("Hp", 1), ask("square", {}, marker("mine", X))),
    atStart(
      p("spawn-marker-pair", { squareA: "a4", squareB: "h5" }),
      marker("pit", "c4", { lifetime: plies(9) }),
      p("add-to-hand", { pieceType: "knight" }),
      each(
        "for-each-piece",
        { filter: { square: "a7" } },
        p("remember", { name: "lost", value: X }),
        destroy(X),
      ),
      p("set-piece-attr", { target: "b2", attr: "Color", value: "black", lifetime: plies(3) }),
      p("set-moves-as", { target: "g1", asType: "rook" }),
    ),
  );
  return scenario(START, [clutter, { rule: "parry", filter: { pieceType: "pawn" } }], {
    draft: { deck: ["minefield", "mr-freeze"], every: 4 },
    automaticDraws: true,
  });
}

function samples() {
  const game = busyGame();
  return ["e2e4", "white:h3", "d7d5", "white:h6", "e4d5", "white:rock", "black:rock"].map((move) =>
    JSON.stringify(game.play(move).state),
  );
}

const pathsIn = (json) =>
  typeof json !== "object" || json === null
    ? []
    : Object.keys(json).flatMap((key) => [
        [key],
        ...pathsIn(json[key]).map((path) => [key, ...path]),
      ]);
const at = (json, path) => path.reduce((inner, key) => inner[key], json);

function playsOn(first) {
  let state = first;
  for (let ply = 0; ply < 5; ply++) {
    const moves = listMoves(state);
    expect(moves.length > 0).toBe(view(state).outcome.kind === "playing");
    expect(toFen(state)).not.toContain("undefined");
    if (moves.length === 0) return;
    state = applyMove(state, moves[(ply * 7) % moves.length]).state;
  }
}

describe("parseState", () => {
  test("refuses what is no state", () => {
    const [text] = samples();
    const good = JSON.parse(text);
    const circular = { ...good, book: { ...good.book } };
    circular.book.rules = [circular.book];
    const abyss = JSON.parse(`${"[".repeat(20_000)}${"]".repeat(20_000)}`);
    const bad = [
      null,
      1,
      text,
      [],
      {},
      circular,
      { ...good, version: 3 },
      { ...good, board: good.board.slice(1) },
      { ...good, book: abyss },
      { ...good, book: () => 1 },
      { ...good, extras: abyss },
      { ...good, more: 1 },
    ];
    expect(parseState(good)).toEqual(good);
    expect(bad.map(parseState)).toEqual(bad.map(() => null));
  });
  test("refuses pieces in hand in a game without drops", () => {
    expect(
      parseState({ ...scenario(START).state, hands: { white: { queen: 1 }, black: {} } }),
    ).toBeNull();
  });
  test("whatever damaged state it accepts lists and plays without throwing", () => {
    const saves = samples().map((text) => {
      const all = pathsIn(JSON.parse(text));
      // The board and the rules would otherwise take most of the damage.
      return {
        text,
        paths: [
          ...all.filter(([key]) => key !== "board" && key !== "book"),
          ...all.filter((_, index) => index % 4 === 0),
        ],
      };
    });
    const junk = fc.oneof(
      fc.integer({ min: -1, max: 70 }),
      fc.constantFrom(
        null,
        undefined,
        true,
        0.5,
        2 ** 31 - 1,
        "",
        "black",
        "king",
        "rule",
        "then",
        "0",
        "1",
        "strike",
        "__proto__",
        [],
        {},
      ),
    );
    const damage = fc.record({
      spot: fc.nat(),
      how: fc.constantFrom("junk", "borrow", "nudge"),
      junk,
      other: fc.nat(),
    });
    let accepted = 0;
    fc.assert(
      fc.property(
        fc.constantFrom(...saves.keys()),
        damage,
        (save, { spot, how, junk: value, other }) => {
          const { text, paths } = saves[save];
          const json = JSON.parse(text);
          const path = paths[spot % paths.length];
          const [holder, key] = [at(json, path.slice(0, -1)), path.at(-1)];
          const kin = paths.filter((candidate) => candidate.at(-1) === key);
          if (how === "borrow") holder[key] = at(JSON.parse(text), kin[other % kin.length]);
          else
            holder[key] =
              how === "nudge" && typeof holder[key] === "number"
                ? holder[key] + (other % 17) - 8
                : value;
          const state = parseState(JSON.parse(JSON.stringify(json)));
          if (state === null) return;
          accepted++;
          playsOn(state);
        },
      ),
      {
        numRuns: Number(process.env.PROPERTY_RUNS ?? 400),
        seed: Number(process.env.PROPERTY_SEED ?? 1),
        unbiased: true,
      },
    );
    expect(accepted).toBeGreaterThan(50);
  });
});
