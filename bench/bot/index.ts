import { loadavg } from "node:os";
import { parseArgs } from "node:util";
import type { Rule, Setup } from "../../src/index.js";
import { engine, loadBuild } from "../engine.js";
import { playEarlierBot } from "./earlier-bot.js";
import { botPlayer, type Pairing, playMatch, randomPlayer, summarise } from "./match.js";
import { OPENINGS } from "./openings.js";
import { type Rival, startStockfish } from "./stockfish.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: "string" },
    ms: { type: "string", default: "100" },
    against: { type: "string" },
  },
});

function refuse(message: string): never {
  console.error(message);
  process.exit(2);
}

function wholeNumber(name: string, text: string): number {
  return /^[1-9]\d*$/.test(text) ? Number(text) : refuse(`--${name} takes a whole number above 0.`);
}

const MS = wholeNumber("ms", values.ms);
const AGAINST_RANDOM = botPlayer({ nodes: 3000 });
const LADDER = [0, 20, 40, 60, 80, 100];
const LADDER_NODES = 20_000;

/** By our id, Fairy-Stockfish's name. */
const FIVE_VARIANTS = {
  crazyhouse: "crazyhouse",
  "king-of-the-hill": "kingofthehill",
  "three-check": "3check",
  capablanca: "capablanca",
  antichess: "antichess",
};
const REGIONAL = { xiangqi: "xiangqi", shogi: "shogi", makruk: "makruk" };
/** `npm run train:bot` never plays these. */
const UNTRAINED = { knightmate: "knightmate", "los-alamos": "losalamos", extinction: "extinction" };

/** It changes nothing about chess, so Stockfish can play under it without knowing. */
const INERT_MARKER: Rule = {
  version: 1,
  id: "inert-marker",
  name: "Inert marker",
  primitives: [
    {
      kind: "on-capture",
      params: {
        primitives: [
          {
            kind: "spawn-marker",
            params: {
              markerKind: "mine",
              inert: true,
              square: { "ctx-event": "to" },
              lifetime: { kind: "moves", count: 1 },
            },
          },
        ],
      },
    },
  ],
};

function gamesOr(usual: number): number {
  return values.games === undefined ? usual : wholeNumber("games", values.games);
}

function report(name: string, points: readonly number[], wanted?: number): void {
  const { share, text } = summarise(points);
  const verdict = wanted === undefined ? "      " : share >= wanted ? "met   " : "MISSED";
  const target = wanted === undefined ? "" : `; at least ${wanted * 100}%`;
  console.log(`${verdict} ${name}: ${text}${target}; load ${loadavg()[0].toFixed(1)}`);
  if (share < (wanted ?? 0)) process.exitCode = 1;
}

function fromOpening(setup: Setup): (index: number) => Pairing {
  return (index) => ({ setup, opening: OPENINGS[index % OPENINGS.length].split(" ") });
}

function fromStart(setup: Setup): () => Pairing {
  return () => ({ setup, opening: [] });
}

async function playRival(
  rival: Omit<Rival, "ms">,
  games: number,
  pairingOf: (index: number) => Pairing,
): Promise<number[]> {
  const { player, quit } = await startStockfish({ ...rival, ms: MS });
  return playMatch(botPlayer({ ms: MS }), player, gamesOr(games), pairingOf).finally(quit);
}

async function playFairy(variants: Record<string, string>, wanted?: number): Promise<number[]> {
  const all: number[] = [];
  for (const [id, variant] of Object.entries(variants)) {
    const points = await playRival({ elo: 2000, variant }, 40, fromStart({ variant: id }));
    report(`${id} against Fairy-Stockfish at UCI_Elo 2000`, points, wanted);
    all.push(...points);
  }
  return all;
}

type Matches = Readonly<Record<string, () => Promise<unknown>>>;

const MATCHES: Matches = {
  async stockfish() {
    const points = await playRival({ elo: 2200 }, 100, fromOpening({}));
    report("chess against Stockfish at UCI_Elo 2200", points, 0.5);
  },
  async marker() {
    const points = await playRival({ elo: 2000 }, 100, fromOpening({ rules: [INERT_MARKER] }));
    report("chess with inert markers against Stockfish at UCI_Elo 2000", points, 0.5);
  },
  async fairy() {
    report("those five together", await playFairy(FIVE_VARIANTS, 0.4), 0.6);
  },
  regional: () => playFairy(REGIONAL),
  untrained: () => playFairy(UNTRAINED),
  async earlier() {
    const folder = values.against ?? refuse('"earlier" needs --against and the folder of a build.');
    const points = await playEarlierBot(await loadBuild(folder), gamesOr(200), MS);
    report("the draft against the earlier bot", points, 0.75);
  },
  async draft() {
    const pairing = fromStart({ draft: true });
    const points = await playMatch(AGAINST_RANDOM, randomPlayer, gamesOr(100), pairing);
    report("draft against a random mover", points, 0.95);
  },
  async fog() {
    const pairing = fromStart({ variant: "fog-of-war" });
    const points = await playMatch(AGAINST_RANDOM, randomPlayer, gamesOr(100), pairing);
    report("fog of war against a random mover", points, 0.9);
  },
  async hand() {
    const pairing = fromStart({ draft: { hold: true } });
    const points = await playMatch(AGAINST_RANDOM, randomPlayer, gamesOr(40), pairing);
    report("cards in hand against a random mover", points);
  },
  async variants() {
    for (const { id } of engine.variants) {
      const pairing = fromStart({ variant: id });
      const points = await playMatch(AGAINST_RANDOM, randomPlayer, gamesOr(20), pairing);
      report(`${id} against a random mover`, points, 0.9);
    }
  },
  async ladder() {
    for (let step = 1; step < LADDER.length; step++) {
      const [higher, lower] = [step, step - 1].map((index) =>
        botPlayer({ difficulty: LADDER[index], nodes: LADDER_NODES }),
      );
      const points = await playMatch(higher, lower, gamesOr(100), fromOpening({}));
      report(`difficulty ${LADDER[step]} against ${LADDER[step - 1]}`, points, 0.65);
    }
  },
};

const ONE_VARIANT: Matches = Object.fromEntries(
  Object.entries({ ...FIVE_VARIANTS, ...REGIONAL, ...UNTRAINED }).map(([id, variant]) => [
    id,
    () => playFairy({ [id]: variant }, id in FIVE_VARIANTS ? 0.4 : undefined),
  ]),
);

const choices = { ...MATCHES, ...ONE_VARIANT };
const unknown = positionals.find((name) => !Object.hasOwn(choices, name));
if (unknown !== undefined)
  refuse(`There is no match called "${unknown}". Choose from: ${Object.keys(choices).join(", ")}.`);
const usual = Object.keys(MATCHES).filter((name) => name !== "earlier" || values.against);
for (const name of positionals.length > 0 ? positionals : usual) await choices[name]();
