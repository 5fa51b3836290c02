import {
  applyMove,
  type ChessState,
  create,
  findMove,
  listMoves,
  moveToSan,
  moveToText,
  outcome,
  toFen,
} from "../../src/chess/index.js";
import { resultOf } from "../../src/chess/record/details.js";
import { drawInt, seedRng } from "../../src/kit/rng.js";
import { CHESSOPS } from "./chessops.js";
import { FFISH } from "./ffish.js";
import type { Oracle, OracleMaker } from "./oracle.js";

export const ORACLES: Readonly<Record<string, OracleMaker>> = { ...CHESSOPS, ...FFISH };

/** The oracles are not asked about the draws that players elsewhere have to claim. */
const CLAIMED_DRAW = /fifty-moves|repetition|ply-limit/;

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
  if (!(variant in FFISH)) return theirs;
  const passed = ours.split(" ")[3];
  const fields = theirs.split(" ");
  return (passed === "-" || fields[3].includes(passed) ? fields.with(3, passed) : fields).join(" ");
}

function differing(what: string, ours: string, theirs: string): string | null {
  return ours === theirs ? null : `${what}: we have ${ours}, the oracle has ${theirs}`;
}

/** ffish writes a fairy pawn's moves as a piece's, and marks only attacks on a king. */
function sanDifference(ours: string, theirs: string, variant: string): string | null {
  if (!(variant in FFISH)) return differing("SAN", ours, theirs);
  if (theirs.startsWith("P")) return null;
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

/** Plays one random game in both programs, comparing them at every ply. */
export function compareGame(variant: string, seed: number): Comparison {
  let state = create({ variant, seed });
  let rng = seedRng(seed);
  const oracle = ORACLES[variant](state.book.chess960 ? toFen(state) : undefined);
  try {
    for (let plies = 0; ; plies++) {
      const end = outcome(state);
      const ending = end.kind === "playing" ? "" : end.reasonKey;
      const report = (found: string | null): Comparison => ({
        plies,
        ending,
        difference: found && `${variant}, seed ${seed}, in ${toFen(state)}: ${found}`,
      });
      const found = CLAIMED_DRAW.test(ending) ? null : positionDifference(state, oracle, variant);
      if (found || ending) return report(found);
      const moves = listMoves(state);
      const [index, next] = drawInt(rng, 0, moves.length - 1);
      const text = moveToText(state, moves[index]);
      const [ours, theirs] = [moveToSan(state, moves[index]), oracle.san(text)];
      const unread = [text, ours, theirs].find((one) => findMove(state, one) !== moves[index]);
      const misspelt =
        sanDifference(ours, theirs, variant) ??
        (unread === undefined ? null : `${unread} is not found as ${text}`);
      if (misspelt) return report(misspelt);
      oracle.play(text);
      [state, rng] = [applyMove(state, moves[index]).state, next];
    }
  } finally {
    oracle.close();
  }
}
