import { defineConfig } from "vitest/config";

const THRESHOLDS = { statements: 95, functions: 95, lines: 95, branches: 90 };

export default defineConfig({
  test: {
    include: ["test/**/*.test.{ts,tsx}"],
    // Timeouts only catch hangs. No test measures speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    coverage: {
      provider: "v8",
      include: ["src/kit/**/*.ts", "src/chess/**/*.ts", "src/games/**/*.ts"],
      reporter: ["text", "html", "json-summary"],
      thresholds: { "src/kit/**": THRESHOLDS, "src/games/**": THRESHOLDS },
    },
  },
});
