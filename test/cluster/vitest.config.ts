import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

// These start PostgreSQL and Redis, so `npm test` leaves them out.
export default defineConfig({
  test: {
    include: ["test/cluster/*.cluster.ts"],
    globalSetup: [fileURLToPath(new URL("../scratch-setup.ts", import.meta.url))],
    fileParallelism: false,
    testTimeout: 240_000,
    hookTimeout: 120_000,
  },
});
