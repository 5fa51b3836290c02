import type { GameSetup } from "../contract.js";
import { isList, isRecord } from "../json.js";
import { isWhole } from "../parse.js";
import { sameJson } from "../same-json.js";
import { type Probe, show, throughJson } from "./probe.js";

const JUNK = [null, 7, "junk", [], {}];
/** Deep enough for the items of a grid, or the fields of a list's items. */
const DAMAGE_DEPTH = 3;

export function checkRoundTrip(probe: Probe, state: unknown, moves: readonly unknown[]): void {
  const { expect, game } = probe;
  expect(
    sameJson(game.parseState(throughJson(state)), state),
    "round-trip",
    "A saved state does not parse back to itself: make parseState accept and keep every field.",
  );
  const lost = moves.find((move) => !sameJson(game.parseMove(throughJson(move)), move));
  expect(
    lost === undefined,
    "round-trip",
    `${show(lost)} does not parse back to itself: make parseMove accept and keep every field.`,
  );
}

/** What a host needs, beside states and moves, to open its own save again. */
export function checkSaveHeader({ expect, game }: Probe, setup: GameSetup): void {
  expect(isWhole(game.stateVersion), "round-trip", "Make stateVersion a whole number.");
  const parsed = game.parseSetup(throughJson(game.resolveSetup?.(setup) ?? setup));
  expect(
    parsed !== null && sameJson(game.create(parsed), game.create(setup)),
    "round-trip",
    "A saved setup does not give the same game: make parseSetup accept and keep every field.",
  );
}

type Damaged = readonly [path: string, copy: unknown];

/** The value with one part at a time given the wrong type. A list's first item stands for all. */
function damagedCopies(value: unknown, depth: number): Damaged[] {
  const damage = (path: string, part: unknown, put: (part: unknown) => unknown): Damaged[] => [
    [path, put(isList(part) || isRecord(part) ? true : [[{ junk: [] }]])],
    ...damagedCopies(part, depth - 1).map(([rest, copy]): Damaged => [path + rest, put(copy)]),
  ];
  if (depth === 0) return [];
  if (isRecord(value)) {
    return Object.keys(value).flatMap((field) =>
      damage(`.${field}`, value[field], (part) => ({ ...value, [field]: part })),
    );
  }
  if (!isList(value) || value.length === 0) return [];
  // An empty cell says nothing about what a full one must be.
  const at = Math.max(
    0,
    value.findIndex((item) => item !== null),
  );
  return damage(`[${at}]`, value[at], (part) => value.map((item, i) => (i === at ? part : item)));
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
  const cases = [
    ...junk.map((value) => [show(value), value]),
    ...damagedCopies(good, DAMAGE_DEPTH).map(([path, copy]) => [
      `a damaged "${path.replace(/^\./, "")}"`,
      copy,
    ]),
  ];
  for (const [name, damaged] of cases) {
    probe.expect(
      refuses(() => probe.game[parser](throughJson(damaged))),
      "damaged-save",
      `${parser} does not return null for ${name}: check every field.`,
    );
  }
}

export function checkMigration({ expect, game }: Probe): void {
  for (const junk of JUNK) {
    expect(
      refuses(() => game.migrateState(throughJson(junk), game.stateVersion - 1)),
      "damaged-save",
      `migrateState does not return null for ${show(junk)}: check an old save as you do a new one.`,
    );
  }
}
