/** The source of each module that package.json exports, by its name under dist/. */
export const ENTRY_POINTS: Readonly<Record<string, string>> = {
  index: "src/index.ts",
  "kit/index": "src/kit/index.ts",
  "bot/index": "src/bot/index.ts",
  "protocol/index": "src/protocol/index.ts",
};
