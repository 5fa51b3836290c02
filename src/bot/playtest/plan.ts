import { checkSetup, type Setup, SetupError } from "../../chess/index.js";
import { isWhole } from "../../kit/parse.js";
import type { Seed } from "../../kit/rng.js";

export interface PlaytestSettings {
  readonly games: number;
  /** Decides all luck and every opening. By default the setup's own, or 1. */
  readonly seed: Seed;
  /** Positions searched for each decision. Null when only `ms` limits the search. */
  readonly nodes: number | null;
  /** Time for each decision. With it, two runs may differ. */
  readonly ms: number | null;
  readonly difficulty: number;
  /** The first plies are played loosely, so that games differ. */
  readonly openingPlies: number;
  /** A game still going after this many plies is stopped, and counts as drawn. */
  readonly maxPlies: number;
}

export type PlaytestOptions = Partial<PlaytestSettings>;

/** All that is needed to play any one game of a playtest. It is JSON, so a worker can be sent it. */
export interface PlaytestPlan extends PlaytestSettings {
  readonly setup: Setup;
}

export const PLAYTEST_DEFAULTS = {
  games: 100,
  nodes: 2000,
  difficulty: 100,
  openingPlies: 6,
  maxPlies: 300,
} as const;

export const PLAYTEST_RANGES = {
  games: [1, 100_000],
  nodes: [1, 1_000_000_000],
  ms: [1, 3_600_000],
  difficulty: [0, 100],
  openingPlies: [0, 100],
  maxPlies: [1, 10_000],
} as const;

function checked(name: keyof typeof PLAYTEST_RANGES, value: number): number {
  const [least, most] = PLAYTEST_RANGES[name];
  if (isWhole(value, least) && value <= most) return value;
  throw new RangeError(
    `A playtest's "${name}" must be a whole number from ${least} to ${most}, not ${value}.`,
  );
}

/** Throws `SetupError` for a setup that gives no game, and `RangeError` for a bad option. */
export function planPlaytest(setup: Setup, options: PlaytestOptions = {}): PlaytestPlan {
  const { errors, over } = checkSetup(setup);
  if (errors.length > 0) throw new SetupError(errors);
  if (over) throw new SetupError([over]);
  const given = (name: keyof typeof PLAYTEST_DEFAULTS): number =>
    checked(name, options[name] ?? PLAYTEST_DEFAULTS[name]);
  const ms = options.ms ?? null;
  return {
    setup,
    games: given("games"),
    seed: options.seed ?? setup.seed ?? 1,
    nodes: ms !== null && (options.nodes ?? null) === null ? null : given("nodes"),
    ms: ms === null ? null : checked("ms", ms),
    difficulty: given("difficulty"),
    openingPlies: given("openingPlies"),
    maxPlies: given("maxPlies"),
  };
}

/** The setup of the game with this index. */
export function setupOfGame({ setup, seed }: PlaytestPlan, index: number): Setup {
  return { ...setup, seed: `${seed}/${index}` };
}
