import { expect, test } from "vitest";
import { create, findRule, resolveSetup, view } from "../../src/chess/index.js";
import { setupOf } from "../../src/web/playtest/experiment.js";

const FORM = { variant: "chess", use: "draft", games: 1, nodes: 1, seed: 1 };

test.each(["parry", "three-check"])("%s is drafted among eight other cards", (id) => {
  const setup = setupOf(findRule(id), FORM);
  const deck = resolveSetup(setup).draft.deck.map((card) => card.id);
  expect(deck[0]).toBe(id);
  expect(new Set(deck).size).toBe(9);
  expect(view(create(setup)).rules).toEqual([]);
});

test("a rule in force has the chosen side and variant", () => {
  const setup = setupOf(findRule("parry"), { ...FORM, variant: "gardner", use: "black" });
  const { board, rules } = view(create(setup));
  expect(board.files).toBe(5);
  expect(rules).toContainEqual(expect.objectContaining({ id: "parry", chooser: "black" }));
});
