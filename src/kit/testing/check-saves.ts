import { isRecord } from "../json.js";
import { sameJson } from "../same-json.js";
import { type Probe, show, throughJson } from "./probe.js";

const JUNK = [null, 7, "junk", [], {}];

export function checkRoundTrip(probe: Probe, state: unknown, move: unknown): void {
  const { expect, game } = probe;
  expect(
    sameJson(game.parseState(throughJson(state)), state),
    "round-trip",
    "A saved state does not parse back to itself: make parseState accept and keep every field.",
  );
  expect(
    move === undefined || sameJson(game.parseMove(throughJson(move)), move),
    "round-trip",
    `${show(move)} does not parse back to itself: make parseMove accept and keep every field.`,
  );
}

/** The value with one field at a time given the wrong type, by that field's name. */
function damagedCopies(value: unknown): [string, unknown][] {
  if (!isRecord(value)) return [];
  return Object.keys(value).map((field) => {
    const wrong = typeof value[field] === "object" ? true : [["junk"]];
    return [`a damaged "${field}"`, { ...value, [field]: wrong }];
  });
}

function refuses(parse: () => unknown): boolean {
  try {
    return parse() === null;
  } catch {
    return false;
  }
}

export function checkDamage(probe: Probe, parser: "parseState" | "parseMove", good: unknown): void {
  const junk = JUNK.filter((value) => typeof value !== typeof good || typeof value === "object");
  const cases = [...junk.map((value) => [show(value), value]), ...damagedCopies(good)];
  for (const [name, damaged] of cases) {
    probe.expect(
      refuses(() => probe.game[parser](throughJson(damaged))),
      "damaged-save",
      `${parser} does not return null for ${name}: check every field.`,
    );
  }
}
