import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { Page } from "@playwright/test";
import { type Bench, expect, test } from "./builder-table.js";
import { Editor } from "./layout-editor.js";
import { Table } from "./table.js";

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

/** Its files are fetched one at a time. */
const WHOLE_PAGE = { timeout: 90_000 };

test.use({ serviceWorkers: "allow" });

test("the editor, the bot and the builder work offline, even after a reload", async ({
  page,
  context,
  table,
  bench,
}) => {
  await page.goto("/");
  await page.waitForFunction(() => navigator.serviceWorker.controller, null, WHOLE_PAGE);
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
  const last = page.waitForEvent("requestfinished", {
    ...WHOLE_PAGE,
    predicate: (request) =>
      request.resourceType() === "fetch" && request.url().endsWith(`${paths.at(-1)}`),
  });
  await page.goto("/");
  await last;
  await context.setOffline(true);
  await useEverything(page, table, bench);
});

test("the page opens behind a proxy's 502, and a new release leaves open tabs their files", async ({
  browser,
  baseURL,
}) => {
  let phase: "up" | "down" | "released" = "up";
  const proxy = createServer(async ({ url = "" }, response) => {
    const isGone = phase === "released" && url.startsWith("/assets/");
    if (phase === "down" || isGone) return response.writeHead(isGone ? 404 : 502).end("Sorry");
    const answer = await fetch(baseURL + url);
    const body = Buffer.from(await answer.arrayBuffer());
    const next = 'const BUILD = { id: "next", paths: [] };';
    const isNewWorker = phase === "released" && url === "/service-worker.js";
    response.setHeader("content-type", answer.headers.get("content-type") ?? "text/plain");
    response.setHeader("cache-control", "no-store");
    return response.end(isNewWorker ? String(body).replace(/^const BUILD = .*/, next) : body);
  }).listen(0, "127.0.0.1");
  await once(proxy, "listening");
  const origin = `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`;
  const context = await browser.newContext();
  try {
    const page = await context.newPage();
    const table = new Table(page);
    await page.goto(origin);
    await page.waitForFunction(() => navigator.serviceWorker.controller, null, WHOLE_PAGE);
    phase = "down";
    await page.goto(`${origin}/?seed=1`);
    await table.play("e2e4");
    await table.expectPiece("e4", "white pawn");

    phase = "released";
    const state = await page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const worker = registration.installing ?? registration.waiting;
      while (worker?.state === "installing") await new Promise((done) => setTimeout(done, 20));
      return worker?.state;
    });
    expect(state).toBe("installed");
    await page.getByRole("link", { name: "Build" }).click();
    await page.getByText("New rule", { exact: true }).click();
    await expect(page.getByLabel("Name of the rule")).toBeVisible();
    expect(
      await page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state),
    ).toBe("installed");
  } finally {
    await context.close();
    proxy.close().closeAllConnections();
  }
});
