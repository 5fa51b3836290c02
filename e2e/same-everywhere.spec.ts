import { resolve } from "node:path";
import { expect, test } from "@playwright/test";
import { getQuickJS } from "quickjs-emscripten";
import { build } from "vite";
import { hashesOf, recordGames } from "./fixtures/replay-hashes.js";

/** The engine that ships, as one script with no imports, which leaves the hashes as its last value. */
async function scriptFor(games: unknown) {
  const built = await build({
    configFile: false,
    logLevel: "error",
    resolve: { alias: { "../../src/chess/index.js": resolve("dist/index.js") } },
    build: {
      write: false,
      minify: false,
      lib: { entry: "e2e/fixtures/replay-hashes.ts", formats: ["iife"], name: "replays" },
    },
  });
  const [bundle] = Array.isArray(built) ? built : [];
  return `${bundle.output[0].code}\n;replays.hashesOf(${JSON.stringify(games)});`;
}

test("recorded games give the same state hashes in Node, Chromium and QuickJS", async ({
  page,
}) => {
  const games = recordGames();
  const inNode = hashesOf(games);
  expect(new Set(inNode.flat()).size).toBeGreaterThan(30);
  const script = await scriptFor(games);
  expect(await page.evaluate(script)).toEqual(inNode);
  expect((await getQuickJS()).evalCode(script)).toEqual(inNode);
});
