import { describe, expect, test } from "vitest";
import {
  applyMove,
  createWithEvents,
  findMove,
  listMoves,
  outcome,
} from "../../src/chess/index.js";
import { PRIMITIVES, placeInField, placeOfParams } from "../../src/chess/rules/authoring.js";
import { drawItem, seedRng } from "../../src/kit/rng.js";
import { nestedOffers, valueOffers } from "../../src/web/builder/model/offers.js";
import { outlineOf } from "../../src/web/builder/model/outline.js";
import { blocksAt, withEntryAdded } from "../../src/web/builder/model/palette.js";
import { fact, on, p, rule, scenario } from "../chess/scenario.js";
import { fenFor, mirroredText } from "./mirror.js";

// Whatever the builder offers is tried in play, in each place where it is offered.

const TRIGGERS = [...PRIMITIVES.values()].filter(({ category }) => category === "trigger");
const LOOPS = [
  "for-each-adjacent",
  "for-each-piece",
  "for-each-square",
  "for-each-marker",
  "for-column",
  "for-row",
  "for-each",
  "random-pick",
  "request-choice",
  "roll",
];
const PLACES = [
  ...TRIGGERS.map(({ kind }) => kind),
  ...LOOPS.map((loop) => `on-move ${loop}`),
  ...["for-each-piece", "for-each", "random-pick"].map((loop) => `on-turn-end ${loop}`),
];

const entriesAt = (draft, slot) => blocksAt(draft, outlineOf(draft).slots.get(slot));

/** A rule of new blocks, each inside the last, and the slot inside them all. */
function built(path) {
  let [draft, slot] = [{ ...rule(), sides: "alike" }, "0"];
  for (const kind of path.split(" ")) {
    draft = withEntryAdded(
      draft,
      slot,
      entriesAt(draft, slot).find(({ id }) => id === kind),
    );
    slot += slot === "0" ? ".primitives.0" : ".then.0";
  }
  return { draft, slot, place: outlineOf(draft).slots.get(slot) };
}

/** Open positions, rich in checks, captures and promotions. */
const POSITIONS = [
  "r2qk2r/pP1n1pp1/2pb1n2/3p4/2BPP1b1/2N2N2/P1P2PpP/R1BQK2R",
  "1n2k3/P5P1/2r5/5b2/3N4/2B2R2/p2p2p1/6K1",
  "4k3/P6P/8/8/8/8/p6p/3K4",
  "rnb3k1/2P2ppp/p7/n3P3/3p4/7N/PPPP3p/1KB2B2",
];
/** Gives the triggers and loops about markers something to meet. */
const MARKING = on(
  "on-move",
  {},
  p("spawn-marker", {
    markerKind: "pit",
    inert: true,
    square: [fact("from"), fact("to")],
    lifetime: { kind: "moves", count: 3 },
  }),
);

/** Plays seeded games under some blocks, until `isDone` or the games run out. */
function playUntil(draft, isDone, onStep = (_) => false) {
  const tested = { ...draft, primitives: [...draft.primitives, MARKING] };
  const options = { trace: ({ node }) => onStep(node) };
  const isOnce = /on-rule/.test(draft.primitives[0].kind);
  for (let seed = 0; seed < (isOnce ? 100 : 30); seed++) {
    const fen = fenFor(seed % 8 < 4 ? "white" : "black", POSITIONS[seed % 4]);
    const setup = { seed, fen, rules: [{ rule: tested, plies: isOnce ? 6 : 60 }] };
    let { state, events } = createWithEvents(setup, options);
    let rng = seedRng(seed);
    for (let step = 0; step < (isOnce ? 8 : 60); step++) {
      if (isDone(events)) return;
      if (outcome(state).kind !== "playing") break;
      const moves = listMoves(state);
      const actions = step % 3 === 2 ? moves.filter(({ type }) => type === "action") : [];
      const [move, next] = drawItem(rng, actions.length > 0 ? actions : moves);
      rng = next;
      ({ state, events } = applyMove(state, move, options));
    }
  }
}

const expectNone = (faults) => expect(faults, faults.join("; ")).toEqual([]);

const NOTE = p("remember", { name: "note", value: 1 });

/** The labels of the tests that always come out the same way. */
function constantTests(offers, draft, slot) {
  const nodes = offers.map(({ value }) =>
    p("conditional", { condition: value, then: [NOTE], else: [NOTE] }),
  );
  const prefix = slot.slice(0, -1);
  const unseen = new Map(
    offers.flatMap(({ label }, at) =>
      ["then", "else"].map((branch) => [`${prefix}${at}.${branch}.0`, `${label}: never ${branch}`]),
    ),
  );
  playUntil(
    withEntryAdded(draft, slot, { nodes }),
    () => unseen.size === 0,
    (node) => unseen.delete(node),
  );
  return [...unseen.values()];
}

const ON_PIECES =
  /^(destroy|convert|swap|move|place|set)-(piece|crown|squares)|relocate|add-to-hand/;
const EFFECTS = /^piece-(destroyed|converted|placed|recolored)|crown-moved|hand-changed/;

describe.each(PLACES)("inside %s", (path) => {
  const { draft, slot, place } = built(path);

  test("every new test can come out either way", () => {
    expectNone(constantTests(nestedOffers("condition", place), draft, slot));
  });

  test("every value on offer is there at times", () => {
    const offers = ["piece", "square", "color", "number", "column", "row", "piece-type"].flatMap(
      (wants) =>
        valueOffers(wants, place)
          .filter(({ id }) => !id.startsWith("pick:"))
          .map(({ label, value }) => ({ label: `${wants}, ${label}`, value })),
    );
    const nodes = offers.map(({ value }) =>
      p("conditional", {
        condition: {
          kind: "compare",
          left: { calc: { op: "length", args: [value] } },
          op: ">",
          right: 0,
        },
        then: [NOTE],
      }),
    );
    const unseen = new Map(
      offers.map(({ label }, at) => [`${slot.slice(0, -1)}${at}.then.0`, label]),
    );
    playUntil(
      withEntryAdded(draft, slot, { nodes }),
      () => unseen.size === 0,
      (node) => unseen.delete(node),
    );
    expectNone([...unseen.values()]);
  });

  test("every new block that acts on pieces does something", () => {
    const idle = entriesAt(draft, slot).filter((entry) => {
      if (entry.section !== "imperative" || !ON_PIECES.test(entry.id)) return false;
      let acted = false;
      playUntil(withEntryAdded(draft, slot, entry), (events) => {
        acted = events.some(
          ({ type, cause }) => EFFECTS.test(type) || (type === "piece-moved" && cause === "effect"),
        );
        return acted;
      });
      return !acted;
    });
    expectNone(idle.map(({ sentence }) => sentence));
  });
});

test.each([
  ["forbid-move", "where"],
  ["must-move", "where"],
  ["end-when", "condition"],
])("every new test in %s lets some moves be, and not all", (kind, key) => {
  const definition = PRIMITIVES.get(kind);
  const top = placeOfParams(definition, outlineOf(rule()).top.place);
  const place = placeInField(definition, definition.shape[key], {}, top);
  for (const { label, value } of nestedOffers("condition", place)) {
    const seen = new Set();
    const sparse = ["4k3/8/8/8/3P4/8/8/4K3", "4k3/8/8/8/8/8/8/R3K3", "4k3/8/8/8/8/1P6/P1P5/4K3"];
    for (const position of [...POSITIONS, ...sparse]) {
      const fen = fenFor("white", position);
      const [plain, ruled] = [[], [rule(p(kind, { [key]: value }))]].map((rules) =>
        scenario(fen, rules),
      );
      for (const move of plain.moves()) {
        const isLegal = ruled.moves().includes(move);
        seen.add(
          isLegal &&
            outcome(applyMove(ruled.state, findMove(ruled.state, move)).state).kind === "playing",
        );
      }
    }
    expect(seen.size, label).toBe(2);
  }
});

// biome-ignore format: a table reads best with one row a line
test.each([
  ["on-capture", "d5"],
  ["on-captured", "d5"],
  ["on-capture for-each-adjacent", "c6 e6"],
  ["on-captured for-each-adjacent", "c4"],
  ["on-turn-end", "c4"],
  ["on-death", "c6"],
])("after Rxd5, “Destroy a piece” inside %s takes %s, and the same for Black", (path, squares) => {
  const { draft } = built(`${path} destroy-piece`);
  for (const color of ["white", "black"]) {
    const told = (text) => (color === "white" ? text : mirroredText(text));
    const game = scenario(fenFor(color, "k7/8/2p1n3/3b4/2P5/8/8/K2R4"), [draft]).play(told("d1d5"));
    const first = game.eventsOf("piece-destroyed").map(({ square }) => square);
    expect(first.sort().join(" ")).toBe(told(squares));
  }
});
