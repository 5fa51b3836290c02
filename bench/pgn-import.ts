import type { Move } from "../src/index.js";
import { drawInt, seedRng } from "../src/kit/rng.js";
import { annotatedGame } from "./annotated-game.js";
import { engine } from "./engine.js";

// How the time and the memory of an import grow with the file: npm run bench:pgn

const { applyMove, create, listMoves, makeRecord, readPgn, writePgn } = engine;

const SIZES = [1000, 5000, 10_000];
const PLIES = 80;

function randomGame(seed: number): string {
  const moves: Move[] = [];
  let [state, rng] = [create(), seedRng(seed)];
  while (moves.length < PLIES && listMoves(state).length > 0) {
    const [index, next] = drawInt(rng, 0, listMoves(state).length - 1);
    const move = listMoves(state)[index];
    moves.push(move);
    [state, rng] = [applyMove(state, move).state, next];
  }
  return `${writePgn(makeRecord({}, moves))}\n`;
}

function heapInUse(): number {
  globalThis.gc?.();
  return process.memoryUsage().heapUsed;
}

function measure(text: string): string {
  const [heap, start] = [heapInUse(), process.cpuUsage()];
  const { games } = readPgn(text);
  const { user, system } = process.cpuUsage(start);
  const megabytes = Math.round((heapInUse() - heap) / 1e6);
  return `${games.length} games: ${((user + system) / 1e6).toFixed(1)} s of processor time, ${megabytes} MB kept`;
}

const sample = Array.from({ length: Math.max(...SIZES) }, (_, seed) => randomGame(seed));
for (const size of SIZES) console.log(measure(sample.slice(0, size).join("")));

console.log("Annotated games of 40 plies, and as many again in variations");
const annotated = Array.from({ length: Math.max(...SIZES) }, (_, seed) =>
  annotatedGame(seed, 40, 80),
);
for (const size of SIZES) console.log(measure(annotated.slice(0, size).join("")));
