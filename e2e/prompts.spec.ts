import type { Page } from "@playwright/test";
import { cards } from "../src/chess/index.js";
import { ruleOf, test, when } from "./builder-table.js";
import { expect, expectAccessible, type Table } from "./table.js";

const SCREENS = [
  [360, 560],
  [375, 553],
  [360, 640],
  [390, 720],
] as const;
const WORDIEST = cards
  .filter(({ card }) => !card?.requires)
  .toSorted((a, b) => (b.description?.length ?? 0) - (a.description?.length ?? 0))
  .map(({ id }) => id);
const PARTS =
  ".board, .prompt :is(h2, p, button, .log-line), .status > *, .status .button, .promotion-choice, .controls button";

/** What is cut off by the window or by a box that scrolls, and a board too small to use. */
function partsOutOfView(page: Page) {
  return page.locator(`.game :is(${PARTS})`).evaluateAll((parts) =>
    parts.flatMap((part) => {
      if (!part.checkVisibility()) return [];
      const own = part.getBoundingClientRect();
      const frames = [new DOMRect(0, 0, innerWidth, innerHeight)];
      for (let box = part.parentElement; box; box = box.parentElement)
        if (getComputedStyle(box).overflow !== "visible") frames.push(box.getBoundingClientRect());
      const isCut = frames.some(
        ({ top, right, bottom, left }) =>
          Math.max(top - own.top, own.right - right, own.bottom - bottom, left - own.left) > 1,
      );
      const isTiny =
        document.querySelector("[data-lit]") && part.matches(".board") && own.width < 200;
      return isCut || isTiny ? `${part.className}: ${part.textContent?.slice(0, 30)}` : [];
    }),
  );
}

async function expectInViewOnEveryScreen(page: Page, what: string, shown: string) {
  await expect(page.locator(shown).first(), what).toBeVisible();
  for (const [width, height] of SCREENS) {
    await page.setViewportSize({ width, height });
    await expect.poll(() => partsOutOfView(page), `${what} at ${width}×${height}`).toEqual([]);
  }
}

const readOn = (table: Table) => table.prompt.getByRole("button", { name: /^Continue/ }).click();

test.use({ viewport: { width: 360, height: 560 } });

test("what a card just did is read before the next offer covers it", async ({ page, table }) => {
  await table.open({ draft: "true", bot: "0", seed: "117" });
  await table.play("a2a3");
  await table.prompt.getByRole("button", { name: /^Royal Aura/ }).click();
  const yourMove = page.getByRole("heading", { name: /White to move|What just happened/ });
  for (const move of ["h2h3", "b2b3", "g2g3"]) {
    await expect(yourMove).toBeVisible();
    if (await table.prompt.isVisible()) await readOn(table);
    await table.play(move);
  }
  await expect(table.prompt).toContainText(/Royal Aura: .* are destroyed/);
  await expectInViewOnEveryScreen(page, "the news", ".recap");
  await expectAccessible(page);
  await page.keyboard.press("Enter");
  await expect(table.prompt.locator(".card")).toHaveCount(3);
});

test("news that the log has no room for is one press away", async ({ page, table }) => {
  await table.open({ variant: "atomic", fen: "r6k/2rqr3/2nbb3/8/8/8/8/1R1R3K w", bot: "0" });
  await table.play("d1d6");
  await table.press("What happened?");
  await expect(page.getByRole("dialog")).toContainText("black rooks on c7 and e7");
});

test("every kind of question is wholly in view on a small phone", async ({ page, bench }) => {
  const prompt = "Think well before you answer, since the whole game may hang on it. "
    .repeat(2)
    .slice(0, 120);
  const questions = [
    { kind: "piece", filter: { color: "white" }, optional: true },
    { kind: "square" },
    { kind: "column" },
    { kind: "row" },
    { kind: "coin-flip" },
    { kind: "option", options: [..."ABCDEF"].map((letter) => `${letter}: ${prompt.slice(0, 37)}`) },
    { kind: "rps", forPlayer: "both" },
  ];
  const asked = questions.map((params) => ({
    kind: "request-choice",
    params: { forPlayer: "white", prompt, bind: "answer", then: [], ...params },
  }));
  await bench.open();
  await bench.paste(ruleOf(when("on-rule-activated", ...asked)));
  await page.getByRole("button", { name: "Play", exact: true }).click();
  await expect(page.locator(".builder")).toHaveCount(0);
  for (const { kind } of questions) {
    if (kind === "option") await page.getByRole("button", { name: "Continue" }).click();
    await expectInViewOnEveryScreen(page, kind, `.prompt[data-kind="${kind}"]`);
    await page.locator("[data-lit], [data-answer]").first().click();
  }
});

test("a promotion, Parry, a result and an offer of any size are wholly in view", async ({
  page,
  table,
}) => {
  await table.open({ variant: "crazyhouse", rules: "parry", fen: "1n5k/P7/8/8/8/8/8/K7[QRr] w" });
  await table.play("a7b8");
  await expectInViewOnEveryScreen(page, "promotion", ".promotion-choice");
  await table.press("Rook");
  await expectInViewOnEveryScreen(page, "Parry", '[data-answer="scissors"]');
  await table.press("Scissors");
  await expectInViewOnEveryScreen(page, "the hand-over", ".hand-over");

  await table.open({ variant: "atomic", fen: "3qk3/8/8/8/8/8/8/3RK3 w" });
  await table.play("d1d8");
  await expectInViewOnEveryScreen(page, "the result", ".result");
  await expect(page.locator(".result")).toContainText("The blast destroys the black king on e8.");

  await table.open({ draft: WORDIEST.slice(0, 3).join() });
  await table.play("e2e4", "e7e5");
  await page.setViewportSize({ width: 375, height: 553 });
  await expect(table.prompt.getByRole("button", { name: /^Read all of/ })).toHaveCount(0);
  await expectInViewOnEveryScreen(page, "the wordiest cards", ".offer");
  for (const hand of [5, 12]) {
    await page.goto("/");
    await page.getByRole("radio", { name: /^Gentle/ }).check();
    await page.getByLabel("Cards offered").fill(String(hand));
    await table.press("Start the game");
    await table.play("e2e4", "e7e5");
    await expect(table.prompt.locator(".card")).toHaveCount(hand);
    await expectInViewOnEveryScreen(page, `${hand} cards`, ".offer");
  }
  await table.prompt
    .getByRole("button", { name: /^Read all of/ })
    .first()
    .click();
  await expect(page.getByRole("dialog")).toContainText("Exactly what it does");
});
