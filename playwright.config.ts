import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { defineConfig } from "@playwright/test";

/** E2E_PORT and E2E_OUT let several runs share one checkout. */
const port = Number(process.env.E2E_PORT ?? 4173);
const out = resolve(process.env.E2E_OUT ?? "test-results");
const data = JSON.stringify(join(out, "data"));

/** The headless shell opens pages much faster. With none of these, Playwright looks for a browser of its own. */
const chromium = ["chromium-headless-shell", "chromium", "chromium-browser"]
  .flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)))
  .find((path) => existsSync(path));

/** These replace Playwright's own list, so the first three lines repeat what matters of that. */
const UNWANTED_FEATURES = [
  "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,PaintHolding",
  "HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,LensOverlay,MediaRouter",
  "AimEnabled,NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch",
  // Each test's window would start processes for an address bar that nobody sees, and a spare one.
  "WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess",
];

export default defineConfig({
  testDir: "e2e",
  outputDir: join(out, "artifacts"),
  workers: 2,
  forbidOnly: true,
  reporter: "list",
  // Timeouts only catch hangs. No test measures speed.
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: {
    baseURL: `http://127.0.0.1:${port}`,
    viewport: { width: 1280, height: 800 },
    reducedMotion: "reduce",
    actionTimeout: 15_000,
    screenshot: "only-on-failure",
    // It would fetch the whole page again for every test. offline.spec.ts turns it on.
    serviceWorkers: "block",
    launchOptions: {
      executablePath: chromium,
      args: ["--disable-gpu", `--disable-features=${UNWANTED_FEATURES.join()}`],
    },
  },
  webServer: {
    command: `node scripts/build.mjs --if-stale library page && node dist/cli/main.js serve --data ${data} --host 127.0.0.1 --port ${port}`,
    url: `http://127.0.0.1:${port}`,
    timeout: 180_000,
  },
});
