import { readdirSync, readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { option } from "./layout-editor.js";
import { expect, test } from "./table.js";

const FOLDER = "src/catalog/variants";
const VARIANTS: { name: string }[] = readdirSync(FOLDER).map((file) =>
  JSON.parse(readFileSync(`${FOLDER}/${file}`, "utf8")),
);

function marked(page: Page, mark: "reach" | "destination") {
  return page
    .locator(`[data-${mark}]`)
    .evaluateAll((squares) => squares.map((each) => each.getAttribute("data-square")).sort());
}

/** Answers what is asked, or else presses the mover's pieces until one has somewhere to go. */
function playAnyMove(page: Page) {
  return page.evaluate(async () => {
    const press = (square: Element) => {
      square.dispatchEvent(new MouseEvent("click", { bubbles: true }));
      return new Promise((resolve) => setTimeout(resolve));
    };
    const answer = document.querySelector(
      '.hand-over .primary, [data-answer="accept"], .game:has(.prompt) [data-lit]',
    );
    if (answer) return press(answer);
    const color = document.querySelector(".seat[data-active]")?.getAttribute("data-color");
    const pieces = [...document.querySelectorAll(`.game .piece[data-piece^="${color} "]`)];
    const starts = [
      ...document.querySelectorAll(".hand button:enabled"),
      ...pieces.flatMap(
        (piece) => document.querySelector(`[data-square="${piece.getAttribute("data-at")}"]`) ?? [],
      ),
    ];
    for (const from of starts) {
      await press(from);
      const to = document.querySelector("[data-destination]");
      if (!to) continue;
      await press(to);
      // A gate, or a square for the duck.
      const rest = document.querySelector(".promotion-choice, [data-destination]");
      return rest && press(rest);
    }
  });
}

test("every variant is picked in the lobby and played", { tag: "@long" }, async ({
  page,
  table,
}) => {
  test.slow();
  expect(VARIANTS.length).toBeGreaterThanOrEqual(25);
  await page.goto("/");
  for (const { name } of VARIANTS) {
    await option(page, "Variant", name).dispatchEvent("click");
    await page.getByRole("button", { name: "Start the game" }).dispatchEvent("click");
    await expect(page.getByRole("heading", { level: 1 })).toContainText(
      name === "Chess" ? "Classic" : name,
    );
    const played = async () => {
      await playAnyMove(page);
      return table.log.locator(".log-move").count();
    };
    await expect.poll(played, { message: name, intervals: [0] }).toBeGreaterThanOrEqual(2);
    await page.goBack();
  }
});

test("any piece shows how it moves under the rules in force, in earlier positions too", async ({
  page,
  table,
}) => {
  await table.open({ variant: "cylinder", fen: "n3k3/8/8/8/8/8/P7/4K2G w" });
  await table.square("a8").click();
  expect(await marked(page, "reach")).toEqual(["b6", "c7", "g7", "h6"]);
  await table.square("h1").click();
  await expect(page.locator(".piece-note")).toContainText(/Grasshopper.*beyond the first piece/);
  await table.play("a2a4", "a8h6");
  await table.press("First position");
  await table.square("a2").click();
  expect(await marked(page, "reach")).toEqual(["a3", "a4"]);
});

test("a pawn promotes to a fairy piece on a wide board", async ({ page, table }) => {
  await table.open({ variant: "capablanca", fen: "k9/9P/10/10/10/10/10/K9 w" });
  await table.play("j7j8");
  await expect(page.locator(".promotion-choice")).toHaveCount(6);
  await table.press("Chancellor");
  await table.expectPiece("j8", "white chancellor");
  await table.expectHeading("Black is in check");
});

test("a captured piece is dropped from the hand", async ({ page, table }) => {
  await table.open({ variant: "crazyhouse" });
  await table.play("e2e4", "d7d5", "e4d5", "d8d5");
  await page.getByRole("button", { name: "white pawn, 1 in hand" }).dragTo(table.square("e4"));
  await table.expectPiece("e4", "white pawn");
  await expect(table.log).toContainText("@e4");
});

test("a turn of two moves and the checks left are shown", async ({ page, table }) => {
  await table.open({ variant: "three-check", rules: "double-move" });
  await table.play("e2e4");
  await expect(page.locator(".status")).toContainText("2 moves left");
  await table.play("d7d5");
  await expect(page.locator(".status")).toContainText("1 move left");
  await table.play("h7h6", "f1b5");
  await expect(table.log.locator(".log-turn.black").first()).toHaveText("d5h6");
  await expect(page.locator('.seat[data-color="white"]')).toContainText("2 checks to win");
  await table.expectHeading("Black is in check");
});
