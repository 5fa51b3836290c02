import {
  applyMove,
  type ChessState,
  create,
  findMove,
  listMoves,
  type Move,
  moveToSan,
  moveToText,
  outcome,
  toFen,
} from "../../src/chess/index.js";
import { resultOf } from "../../src/chess/record/details.js";
import { drawInt, seedRng } from "../../src/kit/rng.js";
import { CHESSOPS } from "./engines/chessops.js";
import { FFISH, SAME_FEN } from "./engines/ffish.js";
import type { Oracle, OracleMaker } from "./engines/oracle.js";

export const ORACLES: Readonly<Record<string, OracleMaker>> = { ...CHESSOPS, ...FFISH };

/** The draws that players elsewhere have to claim. */
const CLAIMED_DRAW = /fifty-moves|repetition/;

/** Random moves seldom repeat a position, so in one game of four the players come to shuffle. */
const SHUFFLING_GAMES = 4;
const SHUFFLES_FROM_PLY = 30;

export interface Comparison {
  readonly plies: number;
  /** The reason key of the game's end; empty if it was not reached. */
  readonly ending: string;
  /** The first thing that differed. */
  readonly difference: string | null;
}

/**
 * ffish writes an en-passant field even where the capture is not legal. When it is, the lists of
 * moves show that both programs know of it.
 */
function comparableFen(theirs: string, ours: string, variant: string): string {
  if (!(variant in FFISH) || SAME_FEN.includes(variant)) return theirs;
  const passed = ours.split(" ")[3];
  const fields = theirs.split(" ");
  return (passed === "-" || fields[3].includes(passed) ? fields.with(3, passed) : fields).join(" ");
}

function differing(what: string, ours: string, theirs: string): string | null {
  return ours === theirs ? null : `${what}: we have ${ours}, the oracle has ${theirs}`;
}

/** ffish writes a fairy pawn's moves as a piece's, a pass as the king's, and marks only attacks on a king. */
function sanDifference(ours: string, theirs: string, variant: string): string | null {
  if (!(variant in FFISH)) return differing("SAN", ours, theirs);
  if (ours === "pass" || (theirs.startsWith("P") && !SAME_FEN.includes(variant))) return null;
  return differing("SAN", ours.replace(/[+#]$/, ""), theirs.replace(/[+#]$/, ""));
}

function positionDifference(state: ChessState, oracle: Oracle, variant: string): string | null {
  const fen = toFen(state);
  const texts = listMoves(state).map((move) => moveToText(state, move));
  return (
    differing("FEN", fen, comparableFen(oracle.fen(), fen, variant)) ??
    differing("result", resultOf(outcome(state)), oracle.result()) ??
    (texts.length > 0
      ? differing("moves", texts.sort().join(), oracle.moves().sort().join())
      : null)
  );
}

/** The move that takes an earlier one back, if there is one. */
function reversal(moves: readonly Move[], earlier: Move | undefined): Move | undefined {
  if (earlier?.type !== "move") return undefined;
  return moves.find(
    (move) => move.type === "move" && move.from === earlier.to && move.to === earlier.from,
  );
}

/** Plays one random game in both programs, comparing them at every ply. */
export function compareGame(variant: string, seed: number): Comparison {
  let state = create({ variant, seed });
  let rng = seedRng(seed);
  const oracle = ORACLES[variant](state.book.chess960 ? toFen(state) : undefined);
  const played: Move[] = [];
  try {
    for (let plies = 0; ; plies++) {
      const end = outcome(state);
      const ending = end.kind === "playing" ? "" : end.reasonKey;
      const report = (found: string | null): Comparison => ({
        plies,
        ending,
        difference: found && `${variant}, seed ${seed}, in ${toFen(state)}: ${found}`,
      });
      const isOursAlone =
        ending.endsWith("ply-limit") || (!oracle.judgesClaims && CLAIMED_DRAW.test(ending));
      const found = isOursAlone ? null : positionDifference(state, oracle, variant);
      if (found || ending) return report(found);
      const moves = listMoves(state);
      const [index, next] = drawInt(rng, 0, moves.length - 1);
      const shuffles = seed % SHUFFLING_GAMES === 0 && plies >= SHUFFLES_FROM_PLY + (seed % 100);
      const move = (shuffles && reversal(moves, played.at(-2))) || moves[index];
      played.push(move);
      const text = moveToText(state, move);
      const [ours, theirs] = [moveToSan(state, move), oracle.san(text)];
      const unread = [text, ours, theirs].find((one) => findMove(state, one) !== move);
      const misspelt =
        sanDifference(ours, theirs, variant) ??
        (unread === undefined ? null : `${unread} is not found as ${text}`);
      if (misspelt) return report(misspelt);
      oracle.play(text);
      [state, rng] = [applyMove(state, move).state, next];
    }
  } finally {
    oracle.close();
  }
}
