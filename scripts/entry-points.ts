/** The source of each module that package.json exports, by its name under dist/. */
export const ENTRY_POINTS: Readonly<Record<string, string>> = {
  index: "src/index.ts",
  "kit/index": "src/entries/kit.ts",
  "bot/index": "src/entries/bot.ts",
  "protocol/index": "src/entries/client.ts",
};
