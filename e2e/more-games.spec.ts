import type { Page } from "@playwright/test";
import { pig } from "../src/games/pig/index.js";
import { createHost, memoryStorage } from "../src/kit/index.js";
import { storedGames } from "./library.js";
import { expect, expectAccessible, test } from "./table.js";

const counter = (page: Page, name: string) =>
  page.locator(".small-game-counters > div", { hasText: name }).locator("dd");
const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name });

async function openPigWith(page: Page, save: string) {
  await page.goto("/games");
  await page.evaluate((text) => localStorage.setItem("houserules:game:pig", text), save);
  await page.getByRole("link", { name: "Play Pig" }).click();
}

test("Lights Out is won with hints, an undo and a reload on the way", async ({ page }) => {
  await page.goto("/");
  await page.getByRole("link", { name: "More games" }).click();
  await page.getByRole("link", { name: "Play Lights Out" }).waitFor();
  await expectAccessible(page);
  await page.getByRole("link", { name: "Play Lights Out" }).click();
  await button(page, "Row 1, column 1").click();
  await page.reload();
  await expect(counter(page, "Moves left")).toHaveText("8 of 9");
  await button(page, "Undo").click();
  for (const left of [3, 2, 1]) {
    await button(page, `Hint (${left})`).click();
    await button(page, /suggested/).click();
  }
  await expect(page.getByRole("status")).toHaveText("All dark! Your score: 100");
  await expectAccessible(page);
});

test("today's puzzle is the same each time, and a lost one continues once", async ({ page }) => {
  await page.goto("/games/lights-out");
  const lights = () =>
    page.locator(".lights button").evaluateAll((all) => all.map((one) => one.ariaPressed));
  await button(page, "Today’s puzzle").click();
  const dealt = await lights();
  await button(page, "New game").click();
  await button(page, "Today’s puzzle").click();
  expect(await lights()).toEqual(dealt);
  for (let press = 0; press < 10; press++) await button(page, "Row 1, column 1").click();
  await expect(page.getByRole("status")).toHaveText("You are out of moves.");
  await button(page, "Continue").click();
  await expect(counter(page, "Moves left")).toHaveText("8 of 18");
  await expect(button(page, "Continue")).toHaveCount(0);
});

test("in Arabic the page reads right to left, and the arrow keys follow", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto("/games/lights-out");
  await button(page, "العربية").click();
  await page.reload();
  await expect(page.getByRole("heading", { name: "أطفئ الأنوار" })).toHaveCSS("direction", "rtl");
  await button(page, "الصف 1، العمود 1").focus();
  await page.keyboard.press("ArrowLeft");
  await expect(button(page, "الصف 1، العمود 2")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(counter(page, "الحركات المتبقية")).toHaveText("8 من 9");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  await expectAccessible(page);
});

test("Pig is rolled by a tap and held by a swipe", async ({ page }) => {
  const storage = memoryStorage();
  createHost(pig, { storage, key: "save" }).start({ seed: 1, difficulty: 0 });
  await openPigWith(page, storage.getItem("save") ?? "");
  await expect(button(page, "Hold")).toBeDisabled();
  await button(page, "Roll").click();
  await page.getByRole("img", { name: "The die shows 6" }).dragTo(button(page, "Hold"));
  await expect(counter(page, "Banked")).toHaveText("6 of 50");
  await expectAccessible(page);
});

test("a damaged save is kept with a message, and a new game opens", async ({ page }) => {
  await openPigWith(page, '{"format":');
  await expect(page.getByRole("alert")).toContainText("damaged");
  await expect(counter(page, "Banked")).toHaveText("0 of 50");
  expect((await storedGames(page, "saves")).map(({ text }) => text)).toContain('{"format":');
});

test("a new game does not cost today's puzzle", async ({ page }) => {
  await page.goto("/games/lights-out");
  await button(page, "Today’s puzzle").click();
  await expect(button(page, "Today’s puzzle")).toHaveAttribute("aria-pressed", "true");
  await button(page, "Row 1, column 1").click();
  const left = await counter(page, "Moves left").innerText();
  await button(page, "New game").click();
  await expect(button(page, "Undo")).toBeDisabled();
  await expect(button(page, "New game")).toBeFocused();
  await button(page, "Today’s puzzle").click();
  await expect(counter(page, "Moves left")).toHaveText(left);
  await expect(button(page, "Undo")).toBeEnabled();
});
