// Pins the games of new cards and variants. A pin that exists changes only with ENGINE_VERSION.
import { readFileSync, writeFileSync } from "node:fs";
import { ENGINE_VERSION } from "../../src/chess/index.js";
import { PINS_FILE, type Pins, pinnedSetups, playPinned } from "./pins.js";

const old: Pins = JSON.parse(readFileSync(PINS_FILE, "utf8"));
const games = Object.fromEntries(
  [...pinnedSetups()].map(([name, setup]) => [name, playPinned(setup)]),
);
const changed = Object.keys(games).filter(
  (name) => (old.games[name] ?? games[name]) !== games[name],
);
if (changed.length > 0 && old.engineVersion === ENGINE_VERSION) {
  console.error(`These games now play differently: ${changed.join(", ")}.`);
  console.error("If that is meant, raise ENGINE_VERSION and run this again.");
  process.exit(1);
}
const pins: Pins = { engineVersion: ENGINE_VERSION, games };
writeFileSync(PINS_FILE, `${JSON.stringify(pins, null, 2)}\n`);
console.log(`Pinned ${Object.keys(games).length} games under engine ${ENGINE_VERSION}.`);
