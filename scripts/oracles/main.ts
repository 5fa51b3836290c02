import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { compareGame, ORACLES } from "./compare.js";
import { compareImports } from "./imported/compare-all.js";

// npm run oracles -- [games per variant] [variant ... | imported] [--ini FILE] [--made-up COUNT]

const IMPORTED = "imported";
/** Of the games that each shipped variant plays, an imported one plays this share. */
const IMPORTED_SHARE = 1 / 50;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    ini: { type: "string", multiple: true, default: [] },
    "made-up": { type: "string", default: "500" },
  },
});
const [count = "200", ...named] = positionals;
const [games, madeUp] = [Number(count), Number(values["made-up"])];
const known = [...Object.keys(ORACLES), IMPORTED];
const isCount = (number: number): boolean => Number.isInteger(number) && number >= 0;
if (!isCount(games - 1) || !isCount(madeUp) || named.some((id) => !known.includes(id))) {
  console.error(`Give a number of games, then any of: ${known.join(", ")}.`);
  process.exit(2);
}
const chosen = named.length > 0 ? named : known;
const files = new Map(values.ini.map((path) => [path, readFileSync(path, "utf8")]));

if (chosen.includes(IMPORTED)) {
  const each = named.length === 1 ? games : Math.ceil(games * IMPORTED_SHARE);
  if (!compareImports(files, madeUp, each)) process.exitCode = 1;
}

for (const variant of chosen.filter((id) => id !== IMPORTED)) {
  const results = Array.from({ length: games }, (_, index) => compareGame(variant, index + 1));
  const plies = results.reduce((sum, result) => sum + result.plies, 0);
  const differences = results.flatMap(({ difference }) => difference ?? []);
  console.log(`${variant}: ${games} games, ${plies} plies, ${differences.length} differ`);
  for (const difference of differences.slice(0, 3)) console.log(`  ${difference}`);
  if (differences.length > 0) process.exitCode = 1;
}
