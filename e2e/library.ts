import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect, jsonFile } from "./table.js";

/** All that the first release stored in one browser. */
export const FIRST_RELEASE: Record<string, string> = JSON.parse(
  readFileSync("test/fixtures/browser/local-storage-v1.json", "utf8"),
);

export function tiles(page: Page) {
  return page.getByRole("list", { name: "Your games" }).getByRole("link");
}

/** Fills localStorage without running the page. */
export async function store(page: Page, items: Record<string, string>) {
  await page.goto("/files.json");
  await page.evaluate((all) => {
    for (const [key, text] of Object.entries(all)) localStorage.setItem(key, text);
  }, items);
}

export async function downloaded(page: Page, button: string) {
  const downloading = page.waitForEvent("download", { timeout: 100_000 });
  await page.getByRole("button", { name: button }).first().click();
  return readFileSync(await (await downloading).path(), "utf8");
}

export async function importFile(page: Page, text: string, said: string | RegExp) {
  await page.goto("/library");
  await page.getByLabel("Import a file").setInputFiles(jsonFile("backup.json", text));
  await expect(page.getByRole("alert").first()).toContainText(said, { timeout: 100_000 });
}

/** Every record of a store of the page's database. */
export function storedGames(page: Page, name: "entries" | "saves") {
  return page.evaluate(async (name) => {
    const result = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) =>
        request.addEventListener("success", () => resolve(request.result)),
      );
    const database = await result(indexedDB.open("houserules"));
    return result(database.transaction(name).objectStore(name).getAll());
  }, name);
}
