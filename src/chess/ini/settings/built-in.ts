import { BUILT_IN_GAMES, type BuiltIn, UNNAMED } from "./built-in-games.js";
import type { Entry } from "./sections.js";
import { applyEntries, NO_PARENT, type Settings } from "./settings.js";

export const BUILT_IN_NAMES: readonly string[] = Object.keys(BUILT_IN_GAMES).filter(
  (name) => !UNNAMED.includes(name),
);

function entriesOf({ pieces, start, rules }: BuiltIn): Entry[] {
  const fields = start?.split(" ") ?? [];
  const startFen = [...fields, ...["", "w", "-", "-", "0", "1"].slice(fields.length)].join(" ");
  return [
    ...(pieces?.split(" ").map((piece) => piece.split("=")) ?? []),
    ...Object.entries({ ...rules, ...(start && { startFen }) }),
  ].map(([key, value]) => ({ key, value: String(value), line: 0 }));
}

const known = new Map<string, Settings>();

function settingsOf(name: string): Settings {
  const found = known.get(name);
  if (found) return found;
  const game = BUILT_IN_GAMES[name];
  const parent = game.like ? settingsOf(game.like) : NO_PARENT;
  const { settings, slips } = applyEntries(parent, entriesOf(game));
  if (slips.length > 0) throw slips[0].refusal;
  const whole = { ...settings, traits: { ...settings.traits, ...game.traits } };
  known.set(name, whole);
  return whole;
}

export function builtIn(name: string): Settings | undefined {
  return BUILT_IN_NAMES.includes(name) ? settingsOf(name) : undefined;
}
