import { loadavg } from "node:os";
import { engine } from "../engine.js";
import { botPlayer, type Pairing, playMatch, randomPlayer, summarise } from "./match.js";
import { OPENINGS } from "./openings.js";
import { startStockfish } from "./stockfish.js";

const GAMES = Number(process.env.BENCH_GAMES ?? 100);
const GAMES_A_VARIANT = GAMES / 5;
const MS_A_MOVE = 100;
const AGAINST_RANDOM = botPlayer({ nodes: 3000 });
const LADDER = [0, 20, 40, 60, 80, 100];
const LADDER_NODES = 20_000;

function report(name: string, points: readonly number[], wanted: number): void {
  const { share, text } = summarise(points);
  console.log(
    `${share >= wanted ? "met   " : "MISSED"} ${name}: ${text}; at least ${wanted * 100}%; load ${loadavg()[0].toFixed(1)}`,
  );
  if (share < wanted) process.exitCode = 1;
}

function fromOpening(index: number): Pairing {
  return { setup: {}, opening: OPENINGS[index % OPENINGS.length].split(" ") };
}

const MATCHES: Readonly<Record<string, () => Promise<void>>> = {
  async stockfish() {
    const { player, quit } = await startStockfish(2000, MS_A_MOVE);
    const points = await playMatch(
      botPlayer({ ms: MS_A_MOVE }),
      player,
      GAMES,
      fromOpening,
    ).finally(quit);
    report("against Stockfish at UCI_Elo 2000", points, 0.5);
  },
  async draft() {
    const points = await playMatch(AGAINST_RANDOM, randomPlayer, GAMES, () => ({
      setup: { draft: true },
      opening: [],
    }));
    report("draft against a random mover", points, 0.95);
  },
  async variants() {
    for (const { id } of engine.variants) {
      const points = await playMatch(AGAINST_RANDOM, randomPlayer, GAMES_A_VARIANT, () => ({
        setup: { variant: id },
        opening: [],
      }));
      report(`${id} against a random mover`, points, 0.9);
    }
  },
  async ladder() {
    for (let step = 1; step < LADDER.length; step++) {
      const [higher, lower] = [step, step - 1].map((index) =>
        botPlayer({ difficulty: LADDER[index], nodes: LADDER_NODES }),
      );
      report(
        `difficulty ${LADDER[step]} against ${LADDER[step - 1]}`,
        await playMatch(higher, lower, GAMES, fromOpening),
        0.65,
      );
    }
  },
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(MATCHES, name));
if (unknown !== undefined) {
  console.error(
    `There is no match called "${unknown}". Choose from: ${Object.keys(MATCHES).join(", ")}.`,
  );
  process.exit(2);
}
for (const name of asked.length > 0 ? asked : Object.keys(MATCHES)) await MATCHES[name]();
