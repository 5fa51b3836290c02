import { readdirSync, readFileSync } from "node:fs";
import { icons } from "@iconify-json/game-icons";
import { Ajv } from "ajv";
import { describe, expect, test } from "vitest";
import {
  cards,
  decks,
  findRule,
  handicaps,
  narrate,
  ruleJsonSchema,
  shippedRules,
  templates,
  validateRule,
} from "../../src/index.js";
import { isDrawnByUs } from "../../src/web/pictures/piece-sets.js";

const everyRule = [...new Set([...cards, ...handicaps, ...templates, ...shippedRules])];
const deck = (id) => decks.find((candidate) => candidate.id === id).cards;
const USUAL_PICTURES = ["pawn", "knight", "bishop", "rook", "queen", "king"];

function objectsIn(json) {
  return typeof json === "object" && json !== null
    ? [json, ...Object.values(json).flatMap(objectsIn)]
    : [];
}

const nodesOf = (json, kind) => objectsIn(json).filter((node) => node.kind === kind && node.params);
const fitsSchema = new Ajv({ strict: false }).compile(ruleJsonSchema());

test.each(everyRule.map((rule) => [rule.id, rule]))("%s is fit to ship", (_, rule) => {
  expect(validateRule(rule)).toMatchObject({ ok: true });
  expect(fitsSchema(rule) || fitsSchema.errors).toBe(true);
  expect(rule.description).toMatch(/^[A-Z].*\.$/);
  expect(rule.picture).toBeDefined();
  for (const { picture } of objectsIn(rule).filter((node) => node.picture))
    expect(
      isDrawnByUs(picture) || picture in icons.icons || USUAL_PICTURES.includes(picture),
      picture,
    ).toBe(true);
  for (const { params } of nodesOf(rule, "request-choice")) expect(params.prompt).toMatch(/\.$/);
  const narration = narrate(rule);
  expect(narration).not.toMatch(/[{}[\]$"_]|undefined|null|something|[a-z][A-Z]|\S {2}| [,.:]/);
  for (const line of narration.split("\n")) expect(line).toMatch(/^ *[A-Z].*[.:]$/);
});

test("the schema can refuse a rule", () => {
  expect(fitsSchema({ ...cards[0], primitives: [{ kind: "no-such-thing" }] })).toBe(false);
});

test("cards have names and pictures of their own, and texts that fit a phone", () => {
  expect(cards).toHaveLength(86);
  expect(new Set(cards.map(({ name }) => name)).size).toBe(86);
  expect(new Set(cards.map(({ picture }) => picture)).size).toBe(86);
  expect(cards.filter(({ description }) => description.length > 135)).toEqual([]);
});

test("every card and template is played by a test in this folder", () => {
  const folder = new URL(".", import.meta.url);
  const tests = readdirSync(folder)
    .map((file) => readFileSync(new URL(file, folder), "utf8"))
    .join();
  const ids = [...cards, ...templates].map(({ id }) => id);
  expect(ids.filter((id) => !tests.includes(`"${id}"`))).toEqual([]);
});

describe("decks", () => {
  test("thress has 66 cards and all has 86, each of them once", () => {
    expect([new Set(deck("thress")).size, new Set(deck("all")).size]).toEqual([66, 86]);
    for (const { cards: ids } of decks.filter((one) => !one.handicaps))
      expect(deck("all")).toEqual(expect.arrayContaining([...ids]));
  });

  test("gentle asks nothing and destroys nothing by chance", () => {
    const rules = deck("gentle").map(findRule);
    const byChance = [...nodesOf(rules, "random-pick"), ...nodesOf(rules, "with-probability")];
    expect(nodesOf(rules, "request-choice")).toEqual([]);
    expect(nodesOf(byChance, "destroy-piece")).toEqual([]);
    expect(deck("gentle")).not.toContain("minefield");
  });
});

test.each([
  ["christmas-truce", "No piece can be captured or destroyed."],
  ["hobbit-battle", "No piece other than a pawn can move."],
  ["energy-burst", "At random, pick 3 non-royal pawns belonging to the owner's opponent:"],
  ["sophies-choice", "Each player secretly picks one of their own non-royal pieces, out of 2"],
  ["mind-control", "Turn that piece over to that player."],
  ["fusion-summon", "If the rule's owner has a non-royal knight:"],
  ["eviction", "The rule's owner picks a square that is not blocked:"],
  ["last-stand", "If the number of white pieces is less than the number of black pieces:"],
  ["side-swipe", "Every pawn may also capture one square sideways."],
  ["piece-hp", "Every non-royal piece has 2 hit points."],
])("%s is narrated with “%s”", (id, sentence) => {
  expect(narrate(findRule(id))).toContain(sentence);
});
