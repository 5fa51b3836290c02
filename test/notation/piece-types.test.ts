import { expect, test } from "vitest";
import { checkSetup } from "../../src/index.js";
import { p, rule } from "../chess/scenario.js";

const atOnce = (effect) => rule(p("on-rule-activated", { primitives: [effect] }));
const PLACES = atOnce(p("place-piece", { pieceType: "amazon", color: "white", square: "e4" }));

test.each([
  { rules: [PLACES] },
  { draft: { deck: [PLACES] } },
  { rules: [rule(p("override-promotion", { to: ["queen", "amazon"] }))] },
  { rules: [rule(p("seed-attribute", { attr: "MovesAs", value: "amazon" }))] },
  { rules: [{ rule: "piece-hp", filter: { pieceType: "amazon" } }] },
  { variant: "amazon", rules: [PLACES] },
])("a fairy piece that the game lacks is refused, with the rule that brings it (%#)", (setup) => {
  const message = expect.stringContaining('names the piece type "amazon"');
  expect(checkSetup(setup).errors).toMatchObject([
    { code: "setup.unknown-type", cure: "guest-amazon", message },
  ]);
  const rules = ["guest-amazon", ...(setup.rules ?? [])];
  expect(checkSetup({ ...setup, rules }).errors).toEqual([]);
});

test("a text that is only spelt like a fairy piece names none", () => {
  const sign = atOnce(p("spawn-marker", { markerKind: "mine", square: "e4", label: "amazon" }));
  expect(checkSetup({ rules: [sign] }).errors).toEqual([]);
});

test("a clash of letters names both pieces as players know them, and their rules", () => {
  expect(checkSetup({ variant: "capablanca", rules: ["amazon"] }).errors).toMatchObject([
    {
      code: "setup.letter-taken",
      message: expect.stringContaining(
        `The amazon of "Amazons" and the archbishop of "Capablanca's Pieces" both have the letter A.`,
      ),
    },
  ]);
});
