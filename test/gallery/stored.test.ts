import { readFileSync } from "node:fs";
import { afterEach, expect, test, vi } from "vitest";
import { ownServer, query } from "../server/harness.js";
import { stubBrowser } from "../web/browser.js";
import { caller } from "./harness.js";

const sample = (name: string) => readFileSync(`test/fixtures/gallery/${name}`, "utf8");
const BROWSER = JSON.parse(sample("browser-v1.json"));
const PLAYER = BROWSER["houserules:player"];

afterEach(() => vi.unstubAllGlobals());

async function pageWith(stored) {
  const storage = stubBrowser(stored);
  vi.resetModules();
  return {
    storage,
    ...(await import("../../src/web/backup/import-file.js")),
    ...(await import("../../src/web/designs/origins.js")),
    ...(await import("../../src/web/player/identity.js")),
    ...(await import("../../src/web/sync/ledger.js")),
  };
}

test("a database of version 1 opens with its key, and gives the same download", async () => {
  const server = await ownServer();
  await query(server, sample("rows-v1.sql"));
  const { designs, items } = JSON.parse(sample("download-v1.json"));
  expect(await caller(server.address, PLAYER.key).get("/api/me/export")).toMatchObject({
    designs,
    items,
  });
});

test("a browser's key and ledger of version 1 open", async () => {
  const page = await pageWith(BROWSER);
  expect(page.identity()).toMatchObject({ key: PLAYER.key, syncs: true });
  expect(page.withLedger(PLAYER.id, (ledger) => ledger)).toEqual(BROWSER["houserules-sync"]);
});

test("a player's download is imported, and a backup's key is not taken unasked", async () => {
  const page = await pageWith({});
  const { added, problems } = await page.importFile(sample("download-v1.json"));
  expect([added, problems]).toEqual([
    { games: 0, rules: 1, variants: 1, layouts: 1, seats: 1 },
    [],
  ]);
  expect(page.originOf("a").remixOf.id).toBe("rule-minefield");

  const items = { "houserules:player": JSON.stringify(PLAYER) };
  await page.importFile(
    JSON.stringify({ format: "houserules-backup", version: 1, items, gameRules: [], games: [] }),
  );
  expect([page.identity(), page.storage["houserules:player"]]).toEqual([null, undefined]);
});
