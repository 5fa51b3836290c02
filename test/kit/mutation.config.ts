import { defineConfig } from "vitest/config";

/** The tests that `npm run mutate` runs: those of the kit and the small games, without chess. */
export default defineConfig({
  test: { include: ["test/kit/*.test.ts", "test/games/*.test.ts"], testTimeout: 120_000 },
});
