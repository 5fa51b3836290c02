import { appendFileSync } from "node:fs";
import { inCheck } from "../../../src/chess/board/attacks.js";
import { makeMove } from "../../../src/chess/engine/encoded-moves.js";
import { Engine } from "../../../src/chess/engine/engine.js";
import { applyMove, type ChessState, create, toFen } from "../../../src/index.js";
import { drawInt, type Rng, seedRng } from "../../../src/kit/rng.js";
import { talkToStockfish } from "../stockfish.js";
import { encodeSample } from "./sample-file.js";

// Stockfish plays itself one ply deep and scores its best few moves. A line of one move leads to a
// quiet position, and its score is then Stockfish's own judgement of that position.

const LINES = 8;
/** Asked about in one go, so that neither program waits for the other after each position. */
const GAMES_AT_ONCE = 32;
const DECIDED = 800;
const HIGHEST_SCORE = 2000;
const OPENING_PLIES = 10;
const LONGEST_GAME = 200;
const LONGEST_SHUFFLE = 16;
const LINE = /score cp (-?\d+) .* pv (\w\d)(\w\d)(.?)/;

interface Line {
  readonly score: number;
  /** The move's place among those listed. */
  readonly index: number;
  readonly isQuiet: boolean;
}

function linesIn(answer: readonly string[], state: ChessState): Line[] {
  const { moves } = new Engine(state).legalMoves();
  return answer.flatMap((text) => {
    const [, score, from, to, more] = LINE.exec(text) ?? [];
    const index = moves.findIndex(
      (move) => move.type === "move" && move.to === to && move.from === from,
    );
    return index < 0 ? [] : { score: Number(score), index, isQuiet: more === "" };
  });
}

function samplesAfter(state: ChessState, lines: readonly Line[]): Buffer[] {
  const { codes } = new Engine(state).legalMoves();
  return new Engine(state).inspect((pos, program) =>
    lines.flatMap(({ score, index, isQuiet }) => {
      if (!isQuiet || Math.abs(score) > HIGHEST_SCORE) return [];
      makeMove(program, pos, codes[index], null);
      const sample = inCheck(pos, pos.turn) ? [] : [encodeSample(pos, -score)];
      pos.undo(0);
      return sample;
    }),
  );
}

/** Some random moves make the games differ, and lead to uneven material. */
function strayed(rng: Rng, state: ChessState, best: number): readonly [number, Rng] {
  const [roll, next] = drawInt(rng, 1, 100);
  const percent = state.ply < OPENING_PLIES ? 25 : 5;
  return roll <= percent
    ? drawInt(next, 0, new Engine(state).legalMoves().moves.length - 1)
    : [best, next];
}

function isOver({ ply, halfmoves }: ChessState, [best]: readonly Line[]): boolean {
  return (
    !best || Math.abs(best.score) > DECIDED || ply >= LONGEST_GAME || halfmoves > LONGEST_SHUFFLE
  );
}

/** Adds at least `count` samples to the file. */
export async function recordSamples(file: string, count: number, seed: number): Promise<void> {
  const { tell, hear, quit } = await talkToStockfish();
  tell(`setoption name MultiPV value ${LINES}`);
  const start = create();
  const games = Array.from({ length: GAMES_AT_ONCE }, () => start);
  const question = (state: ChessState): string => `position fen ${toFen(state)}\ngo depth 1`;
  let rng = seedRng(seed);
  for (let recorded = 0; recorded < count; ) {
    const samples: Buffer[] = [];
    tell(games.map(question).join("\n"));
    const answers = await hear("bestmove", games.length);
    for (const [game, state] of games.entries()) {
      const lines = linesIn(answers[game], state);
      if (state.ply > 3) samples.push(...samplesAfter(state, lines));
      games[game] = start;
      if (isOver(state, lines)) continue;
      const [index, next] = strayed(rng, state, lines[0].index);
      rng = next;
      games[game] = applyMove(state, new Engine(state).legalMoves().moves[index]).state;
    }
    appendFileSync(file, Buffer.concat(samples));
    recorded += samples.length;
  }
  quit();
}
