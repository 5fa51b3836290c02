import type { Page } from "@playwright/test";
import { type Bench, expect, test } from "./builder-table.js";
import { Editor } from "./layout-editor.js";
import type { Table } from "./table.js";

/** Goes, for the first time, to each part that is fetched apart from the front page. */
async function useEverything(page: Page, table: Table, bench: Bench) {
  await table.press("Custom…");
  const editor = new Editor(page);
  await editor.stamp("White archbishop", "b1");
  await editor.use.click();
  await table.press("Start against the bot");
  await table.play("b1c3");
  await expect(table.log.locator(".log-move")).toHaveCount(2);

  await page.getByRole("link", { name: "Build" }).click();
  await page.getByText("New rule", { exact: true }).click();
  await bench.buildKnightMines();
  await table.play("c3d5");
  await expect.poll(() => table.markerSquares("mine")).toEqual(["c3"]);
  const picture = page.locator('.game [data-marker="mine"] use');
  await expect
    .poll(() => picture.evaluate((use: SVGUseElement) => use.getBBox().width))
    .not.toBe(0);
}

test.use({ serviceWorkers: "allow" });

test("the editor, the bot and the builder work offline, even after a reload", async ({
  page,
  context,
  table,
  bench,
}) => {
  await page.goto("/");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
  await context.setOffline(true);
  await page.reload();
  await useEverything(page, table, bench);
  await page.goto("/online");
  await expect(page.getByText("The server cannot be reached").first()).toBeVisible();
});

test("they work offline over plain HTTP too, where there is no service worker", async ({
  page,
  context,
  table,
  bench,
}) => {
  await page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, "serviceWorker"));
  const paths: string[] = await (await page.request.get("/files.json")).json();
  const last = page.waitForEvent("requestfinished", (request) =>
    request.url().endsWith(`${paths.at(-1)}`),
  );
  await page.goto("/");
  await last;
  await context.setOffline(true);
  await useEverything(page, table, bench);
});
