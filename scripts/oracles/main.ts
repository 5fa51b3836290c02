import { compareGame, ORACLES } from "./compare.js";

// npm run oracles -- [games per variant] [variant ...]

const [count = "200", ...named] = process.argv.slice(2);
const games = Number(count);
if (!Number.isInteger(games) || games < 1 || named.some((id) => !Object.hasOwn(ORACLES, id))) {
  console.error(`Give a number of games, then any of: ${Object.keys(ORACLES).join(", ")}.`);
  process.exit(2);
}

for (const variant of named.length > 0 ? named : Object.keys(ORACLES)) {
  const results = Array.from({ length: games }, (_, index) => compareGame(variant, index + 1));
  const plies = results.reduce((sum, result) => sum + result.plies, 0);
  const differences = results.flatMap(({ difference }) => difference ?? []);
  console.log(`${variant}: ${games} games, ${plies} plies, ${differences.length} differ`);
  for (const difference of differences.slice(0, 3)) console.log(`  ${difference}`);
  if (differences.length > 0) process.exitCode = 1;
}
