/** What each folder of src/ may import, beside itself. */
const ENGINE = ["kit", "catalog", "chess", "games"];
const SHARED = [...ENGINE, "bot", "protocol", "messages", "designs"];
const MAY_IMPORT = {
  kit: [],
  catalog: [],
  chess: ["kit", "catalog"],
  games: ["kit"],
  messages: ENGINE,
  bot: ENGINE,
  designs: ENGINE,
  protocol: ENGINE,
  entries: SHARED,
  server: SHARED,
  web: SHARED,
  cli: [...SHARED, "entries", "server"],
};

const layers = Object.entries(MAY_IMPORT).map(([layer, allowed]) => ({
  name: `${layer}-imports`,
  comment: `src/${layer} may import only: ${[layer, ...allowed].join(", ")}.`,
  severity: "error",
  from: { path: `^src/${layer}/` },
  to: { path: "^src/", pathNot: `^src/(${[layer, ...allowed].join("|")})/` },
}));

module.exports = {
  forbidden: [
    ...layers,
    {
      name: "search-has-one-interface",
      comment: "The bot's search and evaluation see the engine through src/chess/search alone.",
      severity: "error",
      from: { path: "^src/bot/", pathNot: "^src/bot/(playtest/|seat\\.ts)" },
      to: { path: "^src/chess/", pathNot: "^src/chess/search/index\\.ts" },
    },
    {
      name: "no-cycles",
      comment: "A cycle of value imports makes start-up depend on which file is loaded first.",
      severity: "error",
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ["type-only", "dynamic-import"] } },
    },
    {
      name: "no-dev-dependency-at-run-time",
      comment: "Only the page is bundled. Everything else runs from an installed package.",
      severity: "error",
      from: { path: "^src/", pathNot: "^src/web/" },
      to: { dependencyTypes: ["npm-dev", "npm-no-pkg"], dependencyTypesNot: ["type-only"] },
    },
    {
      name: "no-gpl",
      comment: "These are oracles for tests and benchmarks, and must never ship.",
      severity: "error",
      from: { path: "^src/" },
      to: { path: "node_modules/(chessops|ffish)/" },
    },
    {
      name: "source-stands-alone",
      severity: "error",
      from: { path: "^src/" },
      to: { path: "^(test|e2e|bench|scripts)/" },
    },
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: "tsconfig.json" },
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["import", "node", "default", "types"],
    },
  },
};
