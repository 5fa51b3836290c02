import { defineConfig } from "vitest/config";

// These start PostgreSQL and Redis, so `npm test` leaves them out.
export default defineConfig({
  test: {
    include: ["test/cluster/*.cluster.ts"],
    globalSetup: ["test/scratch-setup.ts"],
    fileParallelism: false,
    testTimeout: 240_000,
    hookTimeout: 120_000,
  },
});
