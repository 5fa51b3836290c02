import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { PINS_FILE, pinnedSetups, playPinned } from "../scripts/pins/pins.js";
import { ENGINE_VERSION } from "../src/chess/index.js";

const pins = JSON.parse(readFileSync(PINS_FILE, "utf8"));
const setups = pinnedSetups();

test("every shipped card and variant is pinned under this engine: npm run pin:games", () => {
  expect(pins.engineVersion).toBe(ENGINE_VERSION);
  expect(Object.keys(pins.games)).toEqual([...setups.keys()]);
});

test.each([...setups])("%s plays as pinned, or ENGINE_VERSION must rise", (name, setup) => {
  expect(playPinned(setup).split(" ")).toEqual(pins.games[name].split(" "));
});
