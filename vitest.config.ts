import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { builtLibrary } from "./test/built-library.js";
import { plainExports } from "./test/plain-exports.js";

const THRESHOLDS = { statements: 95, functions: 95, lines: 95, branches: 90 };
/** These play many games, which the bundle does several times faster. */
const ON_THE_BUNDLE = [
  "test/chess/properties/**/*.test.ts",
  "test/catalog/{handicaps,odds,soak}.test.ts",
  "test/bot/playtest.test.ts",
];

export default defineConfig({
  plugins: [plainExports()],
  test: {
    projects: [
      {
        extends: true,
        test: { name: "source", include: ["test/**/*.test.{ts,tsx}"], exclude: ON_THE_BUNDLE },
      },
      {
        extends: true,
        plugins: [builtLibrary()],
        test: {
          name: "built",
          include: ON_THE_BUNDLE,
          globalSetup: ["test/built-library.ts"],
          // Node loads the bundle as it is, with none of Vitest's rewriting.
          server: { deps: { external: [/\/dist\//] } },
        },
      },
    ],
    // Files share a worker's modules, so the engine is loaded and warmed up once, not once a file.
    isolate: false,
    globalSetup: ["test/scratch-setup.ts"],
    maxWorkers: Math.max(2, availableParallelism() - 1),
    // Timeouts only catch hangs. No test measures speed.
    testTimeout: 300_000,
    hookTimeout: 120_000,
    coverage: {
      provider: "v8",
      include: ["src/kit/**/*.ts", "src/chess/**/*.ts", "src/games/**/*.ts"],
      reporter: ["text", "html", "json-summary"],
      thresholds: {
        "src/kit/**": THRESHOLDS,
        "src/chess/**": THRESHOLDS,
        "src/games/lights-out/**": THRESHOLDS,
        "src/games/pig/**": THRESHOLDS,
      },
    },
  },
});
