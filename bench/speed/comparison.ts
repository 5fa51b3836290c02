import type { Setup } from "../../src/index.js";
import { type Build, bot, engine } from "../engine.js";
import { ourGames } from "./games.js";
import { crowdedGames } from "./markers.js";
import { atLeast, type Finding, race, rates, type Work, warmUp } from "./measure.js";
import { FAIRY_VARIANTS, ourPerft, POSITIONS, VARIANTS } from "./perft.js";

interface Workload {
  readonly name: string;
  readonly on: (build: Build) => Work;
  readonly runsRules?: true;
}

/** A twentieth is allowed for the noise between two runs of the same work. */
const NO_SLOWER = 0.95;
const BOT_NODES = 20_000;

function perft(name: string, setup: Setup, depth: number): Workload {
  return { name: `perft, ${name}`, on: (build) => ourPerft(setup, depth, build.engine) };
}

function search(name: string, setup: Setup): Workload {
  const on = (build: Build): Work => {
    const state = build.engine.create({ ...setup, seed: 1 });
    return () => build.bot.analyse(state, { nodes: BOT_NODES }).nodes;
  };
  return { name: `bot, ${name}, nodes`, on };
}

const WORKLOADS: readonly Workload[] = [
  ...POSITIONS.map(([name, fen, depth]) => perft(name, { fen }, depth)),
  ...VARIANTS.map(([variant, , fen, depth]) => perft(variant, { variant, fen }, depth)),
  ...FAIRY_VARIANTS.map((variant) => perft(variant, { variant }, 4)),
  { name: "random games, plies", on: (build) => ourGames({}, build.engine) },
  ...POSITIONS.map(([name, fen]) => search(name, { fen })),
  search("capablanca", { variant: "capablanca" }),
  search("three cards", { rules: ["minefield", "kamikaze", "ice-physics"] }),
  {
    name: "random draft games, plies",
    on: (build) => ourGames({ draft: true }, build.engine),
    runsRules: true,
  },
  { name: "100 markers, plies", on: (build) => crowdedGames(build.engine), runsRules: true },
];

/** This build and another do the same work in turns, in one process. */
export function* comparisonFindings(other: Build): Generator<Finding> {
  for (const { name, on, runsRules } of WORKLOADS) {
    const contenders = { "this build": on({ engine, bot }), "the other": on(other) };
    if (runsRules) for (const work of Object.values(contenders)) warmUp(work);
    const result = race(contenders);
    yield {
      name,
      figures: rates(result),
      target: atLeast(result["this build"] / result["the other"], NO_SLOWER, "the other build"),
    };
  }
}
