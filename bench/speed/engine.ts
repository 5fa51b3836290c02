type Library = typeof import("../../src/index.js");

/** The built library, which is what users run. BENCH_BUILD names another build to measure. */
export const engine: Library = await import(
  process.env.BENCH_BUILD ?? new URL("../../dist/index.js", import.meta.url).href
);
