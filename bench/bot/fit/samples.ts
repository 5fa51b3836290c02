import type { ChessState, Move } from "../../../src/index.js";
import { drawInt, drawItem, type Rng, seedRng } from "../../../src/kit/rng.js";
import { engine } from "../../engine.js";
import { moveFor } from "../match.js";
import { talkToStockfish } from "../stockfish.js";

/** A quiet position of ordinary chess, with Stockfish's score for White. */
export interface Sample {
  readonly fen: string;
  readonly score: number;
}

const DEPTH = 5;
const DECIDED = 750;
const OPENING_PLIES = 10;
const LONGEST_GAME = 180;

/** Some random moves make the games differ, and lead to uneven material. */
function strayed(rng: Rng, state: ChessState, best: Move, captures: boolean): [Move, Rng] {
  const [roll, next] = drawInt(rng, 1, 100);
  const percent = state.ply < OPENING_PLIES ? 35 : captures ? 2 : 9;
  return roll <= percent ? [...drawItem(next, engine.listMoves(state))] : [best, next];
}

export async function playSamples(count: number): Promise<Sample[]> {
  const { ask, quit } = await talkToStockfish();
  const samples: Sample[] = [];
  let rng = seedRng(1);
  let state = engine.create();
  while (samples.length < count) {
    const fen = engine.toFen(state);
    const lines = await ask(`position fen ${fen}\ngo depth ${DEPTH}`, "bestmove");
    const score = Number(/score cp (-?\d+)/.exec(lines.at(-2) ?? "")?.[1] ?? Infinity);
    const { outcome, check, pieces } = engine.view(state);
    if (Math.abs(score) > DECIDED || outcome.kind !== "playing" || state.ply >= LONGEST_GAME) {
      state = engine.create();
      continue;
    }
    const best = moveFor(state, lines[lines.length - 1].split(" ")[1]);
    const gains =
      best.type === "move" && (!!best.promotion || pieces.some(({ square }) => square === best.to));
    if (state.ply > 5 && check.length === 0 && !gains)
      samples.push({ fen, score: state.turn === "white" ? score : -score });
    const [move, next] = strayed(rng, state, best, gains);
    rng = next;
    state = engine.applyMove(state, move).state;
  }
  quit();
  return samples;
}
