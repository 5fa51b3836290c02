import { expect, test } from "./builder-table.js";
import { expectAccessible } from "./table.js";

const win = { kind: "end-game", params: { winner: "black" } };
const ONE_SIDED = {
  version: 1,
  id: "one-sided",
  name: "One-sided",
  primitives: [{ kind: "on-capture", params: { primitives: [win] } }],
};

test("the lab finds a one-sided rule unfair, can be stopped, and shows its games", async ({
  page,
  bench,
  table,
}) => {
  await bench.open();
  await bench.paste(ONE_SIDED);
  await bench.tab("Playtest");
  await page.getByRole("combobox", { name: "Games" }).selectOption("1000");
  await page.getByRole("combobox", { name: "Thinking" }).selectOption("Quick");
  await table.press("Run the playtest");
  const verdict = page.getByRole("heading", { name: "Unfair: it favours Black." });
  await expect(verdict).toBeVisible({ timeout: 60_000 });
  await table.press("Stop");
  await expect(page.getByRole("button", { name: "Run the playtest" })).toBeVisible();
  await expect(page.getByText(/^\d{1,3} of 1000 games played/)).toBeVisible();
  await expect(page.getByRole("table", { name: "Captures by square" })).toBeVisible();
  await expectAccessible(page);
  await expect(
    page.getByRole("row", { name: /^One-sided/ }).getByRole("cell", { name: "0", exact: true }),
  ).toHaveCount(0);
  await page.getByRole("combobox", { name: "Game", exact: true }).selectOption("Atomic");
  await expect(page.getByText("The settings above have changed")).toBeVisible();

  await page.getByRole("button", { name: /^A win for Black/ }).click();
  const sample = page.getByRole("dialog");
  await expect(sample.getByRole("heading", { name: "Black wins" })).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press("ArrowLeft");
  await expect(sample.getByRole("heading", { name: "Black wins" })).toBeHidden();
});
