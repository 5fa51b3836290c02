import { expect, test } from "vitest";
import { cards, create, outcome, rulesOf, shippedRules, templates } from "../../src/chess/index.js";
import { tryLink } from "../../src/web/catalogue/try-link.js";
import { setupFromLink } from "../../src/web/lobby/link.js";

test("every rule's “try it” link starts a game under that rule", () => {
  for (const rule of [...cards, ...templates, ...shippedRules]) {
    const state = create({ seed: 1, ...setupFromLink(tryLink(rule).slice(1)) });
    expect(rulesOf(state).map(({ id }) => id)).toContain(rule.id);
    expect(outcome(state).kind, rule.id).toBe("playing");
  }
});

test.each([
  [
    "?rules=parry, mr-freeze:6:black,",
    { rules: [{ rule: "parry" }, { rule: "mr-freeze", plies: 6, chooser: "black" }] },
  ],
  ["?draft&seed=7", { draft: true, seed: 7 }],
  ["?draft=false&seed=club", { draft: false, seed: "club" }],
  ["?draft=Gentle", { draft: { deck: "gentle" } }],
  ["?draft=parry", { draft: { deck: ["parry"] } }],
  ["?draft=all-on-red,parry", { draft: { deck: ["all-on-red", "parry"] } }],
])("%s", (link, setup) => {
  expect(setupFromLink(link)).toEqual(setup);
});
