import { expect, test } from "vitest";
import { create, findMove, toFen, variants, view } from "../../src/chess/index.js";
import { PRIMITIVES, resolveNested } from "../../src/chess/rules/authoring.js";
import { gameFrom, POSITIONS } from "../../src/designs/rule-games.js";
import { placeOfField } from "../../src/web/builder/model/at-hand.js";
import { compareColours } from "../../src/web/builder/model/both-colours.js";
import { withParam } from "../../src/web/builder/model/defaults.js";
import { mirroredSetup } from "../../src/web/builder/model/mirror.js";
import { valueOffers } from "../../src/web/builder/model/offers.js";
import { outlineOf } from "../../src/web/builder/model/outline.js";
import { stateOf, trialOf, withMove } from "../../src/web/builder/model/trial.js";
import { READY_SENTENCES } from "../../src/web/builder/ready/index.js";
import { attr, bound, fact, on, p, rule } from "../chess/scenario.js";
import { mirroredText } from "./mirror.js";

const alike = (...primitives) => ({ ...rule(...primitives), sides: "alike" });
const sweep = (color) =>
  on(
    "on-capture",
    { filter: { pieceType: "bishop" } },
    p("for-each-adjacent", {
      filter: { pieceType: "pawn", color },
      bind: "it2",
      then: [p("destroy-piece", { target: bound("it2") })],
    }),
  );

function differenceIn(tried, fen, ...moves) {
  const trial = moves.reduce(
    (sofar, text) => withMove(sofar, findMove(stateOf(sofar), text)),
    trialOf(gameFrom(tried, fen), tried.id),
  );
  return compareColours(trial, tried).difference;
}

test("a rule about the owner's opponent is found out, and one about the enemy is not", () => {
  const moves = ["g4", "d5", "a3", "h5", "h3", "Bxg4"];
  expect(differenceIn(alike(sweep("its-enemy")), POSITIONS.start, ...moves)).toBeNull();
  expect(differenceIn(rule(sweep("opponent")), POSITIONS.start, ...moves)).toEqual({
    after: "c8–g4",
    here: "h3 holds a white pawn",
    swapped: "h6 holds nothing",
  });
  expect(differenceIn(rule(sweep("opponent")), POSITIONS.middlegame)).toMatchObject({
    after: "c4–d5",
  });
});

test.each([
  [
    p("block-move-type", { filter: { color: "white" }, moveType: "leap" }),
    /is not allowed/,
    /is allowed/,
  ],
  [on("on-move", {}, p("end-game", { winner: "white" })), /White wins/, /White wins/],
  [
    on("on-move", {}, p("add-to-hand", { pieceType: "rook", color: "white" })),
    /White has 1 rook/,
    /Black has nothing/,
  ],
  [
    on("on-rule-activated", {}, p("spawn-marker", { markerKind: "mine", square: "d4" })),
    /d4 holds the marker/,
    /d5 holds nothing/,
  ],
])("moves, results, hands and markers are all compared: %#", (node, here, swapped) => {
  const difference = differenceIn(alike(node), POSITIONS.start);
  expect([difference.here, difference.swapped]).toEqual([
    expect.stringMatching(here),
    expect.stringMatching(swapped),
  ]);
});

test("no ready sentence but that about shades is said to differ", () => {
  const differing = READY_SENTENCES.filter(({ primitives }) => {
    const tried = alike(...primitives);
    let trial = trialOf(gameFrom(tried, POSITIONS.middlegame), tried.id);
    for (const text of ["Bxd5", "Bxf3", "Qxf3"]) {
      const move = findMove(stateOf(trial), text);
      if (move) trial = withMove(trial, move);
    }
    return compareColours(trial, tried).difference;
  });
  expect(differing.map(({ id }) => id)).toEqual(["dark-captures"]);
});

test("a FEN and every variant's board are turned over whole", () => {
  const fen = "r3k3/8/8/3pP3/8/8/8/4K2R w Kq d6 0 9";
  expect(toFen(create(mirroredSetup({ fen })))).toBe("4k2r/8/8/8/3Pp3/8/8/R3K3 b Qk d3 0 9");
  const standing = (setup) =>
    view(create(setup)).pieces.map(({ color, type, square }) => `${color} ${type} ${square}`);
  for (const id of ["chess960", "crazyhouse", "three-check", "capablanca"]) {
    expect(variants.map((variant) => variant.id)).toContain(id);
    const setup = { variant: id, seed: 3 };
    const turned = standing(setup).map((text) =>
      text.replace(/white|black|[a-h]\d$|[ij]\d$/g, (part) =>
        /^[ij]/.test(part) ? part[0] + (9 - Number(part[1])) : mirroredText(part),
      ),
    );
    expect(standing(mirroredSetup(setup)).sort(), id).toEqual(turned.sort());
    expect(view(create(mirroredSetup(setup))).turn).toBe("black");
  }
});

test("inside a block about a piece the first sides on offer are its side and the enemy", () => {
  const { slots, blocks } = outlineOf(alike(on("on-capture", {}), on("on-rule-activated", {})));
  const sides = (place) => valueOffers("color", place).map(({ label }) => label);
  expect(sides(slots.get("0.primitives.0")).slice(0, 2)).toEqual(["its side", "the enemy"]);
  expect(sides(slots.get("1.primitives.0"))).not.toContain("the enemy");
  const ownFilter = placeOfField(PRIMITIVES.get("on-capture"), "filter", {}, blocks.get("0").place);
  expect(sides(ownFilter)).not.toContain("the enemy");
});

test("a comparison's second value follows the type of its first", () => {
  const place = outlineOf(alike(on("on-death", {}))).slots.get("0.primitives.0");
  const test = { kind: "compare", left: fact("distance"), op: ">", right: 2 };
  const { form, params } = resolveNested("condition", test);
  const after = (left) => {
    const { op, right } = withParam(form, params, "left", left, place);
    return [op, right];
  };
  expect(after(fact("forward"))).toEqual([">", 2]);
  expect(after(attr("self", "Row"))).toEqual([">", 4]);
  expect(after(attr("self", "Shade"))).toEqual(["=", "light"]);
  expect(after(attr("self", "PieceType"))).toEqual(["=", "knight"]);
  expect(after(fact("cause"))).toEqual(["=", place.spot.event.causes[0]]);
});
