import { expect, test } from "vitest";
import { cards } from "../../src/chess/index.js";
import rates from "../../src/web/catalogue/card-rates.json" with { type: "json" };

test("the page's rates are those of shipped cards, and every offer had one pick in three", () => {
  const all = Object.values(rates.cards);
  const total = (field) => all.reduce((sum, card) => sum + card[field], 0);
  expect(cards.map(({ id }) => id)).toEqual(expect.arrayContaining(Object.keys(rates.cards)));
  expect(total("offers")).toBe(3 * total("picks"));
  for (const { picks, pickers, wins } of all) {
    expect(pickers).toBeLessThanOrEqual(picks);
    expect(wins).toBeLessThanOrEqual(pickers);
  }
});
