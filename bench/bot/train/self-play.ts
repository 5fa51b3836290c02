import { appendFileSync } from "node:fs";
import type { Setup } from "../../../src/index.js";
import { drawItem, seedRng } from "../../../src/kit/rng.js";
import { bot, engine } from "../../engine.js";
import { type PlayedGame, readGames } from "./games.js";

// Adds games of the bot against itself to a file. The arguments are the file and their number.

/** How many of every so many games each setup gets. Those that teach a mechanic get the most. */
const SHARES: readonly (readonly [Setup, number])[] = [
  [{ variant: "crazyhouse" }, 20],
  [{ variant: "three-check" }, 8],
  [{ variant: "king-of-the-hill" }, 6],
  [{ variant: "antichess" }, 6],
  [{ variant: "atomic" }, 2],
  [{ variant: "shogi" }, 1],
  [{ variant: "minishogi" }, 1],
  [{ variant: "capablanca", draft: true }, 1],
  [{ variant: "gardner", draft: true }, 1],
  [{ variant: "amazon" }, 1],
];
const SETUPS = SHARES.flatMap(([setup, share]) => Array.from({ length: share }, () => setup));
const NODES = 600;
const RANDOM_PLIES = 2;
/** Loose play makes the games differ, and leads to uneven material. */
const LOOSE_PLIES = 8;
const LOOSE_DIFFICULTY = 30;
const LONGEST_GAME = 160;
/** A game is broken off after this many scores in a row that are beyond doubt. */
const DECIDED = { score: 1300, plies: 4 };

function isDecided(scores: PlayedGame["scores"]): boolean {
  const last = scores.slice(-DECIDED.plies);
  return [1, -1].some((sign) => last.every((score) => sign * (score ?? 0) > DECIDED.score));
}

function play(seed: number): PlayedGame {
  const setup = { ...SETUPS[seed % SETUPS.length], seed };
  const moves: number[] = [];
  const scores: (number | null)[] = [];
  let state = engine.create(setup);
  do {
    const listed = engine.listMoves(state);
    const isLoose = moves.length < LOOSE_PLIES;
    const difficulty = isLoose ? LOOSE_DIFFICULTY : 100;
    const found = bot.analyse(state, { nodes: NODES, seed, difficulty });
    const [random] = drawItem(seedRng(`${seed} ${moves.length}`), listed);
    const move = moves.length < RANDOM_PLIES ? random : found.move;
    const forWhite = move.player === "white" ? found.score : -found.score;
    moves.push(listed.indexOf(move));
    scores.push(isLoose || found.depth === 0 ? null : forWhite);
    state = engine.applyMove(state, move).state;
    const result = engine.outcome(state);
    if (result.kind === "playing") continue;
    const points = result.kind === "won" ? Number(result.winner === "white") : 0.5;
    return { setup, moves, scores, points };
  } while (moves.length < LONGEST_GAME && !isDecided(scores));
  return { setup, moves, scores, points: null };
}

const [file, count] = process.argv.slice(2);
const first = readGames(file).length;
for (let seed = first; seed < first + Number(count); seed++)
  appendFileSync(file, `${JSON.stringify(play(seed))}\n`);
