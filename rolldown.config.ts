import { resolve, sep } from "node:path";
import { defineConfig } from "rolldown";
import { constFunctionsPlugin } from "./scripts/const-functions-plugin.js";
import { ENTRY_POINTS } from "./scripts/entry-points.js";
import { workersPlugin } from "./scripts/workers-plugin.js";

function isIn(...folders: string[]): (id: string) => boolean {
  const prefixes = folders.map((folder) => resolve(folder) + sep);
  return (id) => prefixes.some((prefix) => id.startsWith(prefix));
}

const isEngine = isIn("src/chess", "src/catalog", "src/bot");

// Bundles the library and the command line. Vite builds the page.
export default defineConfig({
  input: { ...ENTRY_POINTS, "cli/main": "src/cli/main.ts" },
  platform: "node",
  // Packages are installed beside ours, not copied into it.
  external: /^[@a-z](?!:)/i,
  plugins: [workersPlugin(), constFunctionsPlugin(isEngine)],
  // A warning, such as for an import that leads nowhere, would be a broken package.
  onLog: (level, log, report) => report(level === "warn" ? "error" : level, log),
  checks: { pluginTimings: false },
  optimization: { inlineConst: { mode: "all", pass: 3 } },
  output: {
    dir: "dist",
    // The declarations carry them.
    comments: { jsdoc: false },
    chunkFileNames: "chunks/[name].js",
    codeSplitting: {
      groups: [
        // A game that uses only the kit does not load chess.
        { name: "kit", test: isIn("src/kit"), priority: 1 },
        // V8 reloads an imported or exported binding at every use, which halves the speed of move
        // generation. Inside one chunk, the engine and the bot call each other directly.
        { name: "engine", test: isEngine },
      ],
    },
  },
});
