import {
  applyMove,
  type ChessState,
  create,
  listMoves,
  type Move,
  moveToText,
  outcome,
  toFen,
  type Variant,
} from "../../../src/chess/index.js";
import { resultOf } from "../../../src/chess/record/details.js";
import { drawInt, seedRng } from "../../../src/kit/rng.js";
import { boardNamed } from "../engines/ffish.js";

export interface Played {
  readonly plies: number;
  /** The first thing that differed. */
  readonly difference: string | null;
}

export type Dice = (sides: number) => number;

export function diceFor(seed: number | string): Dice {
  let rng = seedRng(seed);
  return (sides) => {
    const [number, next] = drawInt(rng, 0, sides - 1);
    rng = next;
    return number;
  };
}

function movesDifference(ours: readonly string[], theirs: readonly string[]): string | null {
  const [mine, known] = [new Set(ours), new Set(theirs)];
  const odd = [
    ...ours.filter((text) => !known.has(text)).map((text) => `only we have ${text}`),
    ...theirs.filter((text) => !mine.has(text)).map((text) => `only ffish has ${text}`),
    ...(mine.size < ours.length ? ["we list a move twice"] : []),
  ];
  return odd.length > 0 ? odd.slice(0, 4).join(", ") : null;
}

/**
 * Random moves seldom repeat a position or leave few pieces. So one game in four shuffles for a
 * while, and another prefers captures, promotions and castling.
 */
function candidates(
  state: ChessState,
  played: readonly Move[],
  seed: number,
  dice: Dice,
): readonly Move[] {
  const moves = listMoves(state);
  const earlier = played.at(-2);
  const shuffles = seed % 4 === 0 && played.length % 40 >= 10 + (seed % 17);
  const isEager = seed % 4 === 2 && dice(3) > 0;
  const indexOf = (square: string): number =>
    (Number(square.slice(1)) - 1) * state.book.board.files + square.charCodeAt(0) - 97;
  const wanted = moves.filter((move) => {
    if (move.type !== "move") return false;
    if (shuffles)
      return earlier?.type === "move" && move.from === earlier.to && move.to === earlier.from;
    const [from, to] = [move.from, move.to].map(indexOf);
    const isSpecial =
      move.promotion !== undefined ||
      to === state.enPassant?.square ||
      state.board[from]?.type === "king";
    return (
      isEager &&
      (state.board[to] !== null || (isSpecial && Math.abs(to - from) > 1 && dice(4) === 0))
    );
  });
  return wanted.length > 0 ? wanted : moves;
}

/** Plays one random game of an imported variant here and in ffish, which knows it as `name`. */
export function compareImported(
  variant: Variant,
  name: string,
  seed: number,
  mostPlies = 1000,
): Played {
  const board = boardNamed(name);
  const dice = diceFor(`${name} ${seed}`);
  const played: Move[] = [];
  let [state, last] = [create({ variant }), "the start"];
  try {
    while (played.length < mostPlies) {
      const [fen, result] = [toFen(state), resultOf(outcome(state))];
      const texts = listMoves(state).map((move) => moveToText(state, move));
      const found =
        (fen !== board.fen() && `ffish has the FEN ${board.fen()}`) ||
        (result !== board.result(true) && `we have ${result}, ffish has ${board.result(true)}`) ||
        (result === "*" && movesDifference(texts, board.legalMoves().split(" ")));
      if (found)
        return {
          plies: played.length,
          difference: `seed ${seed}, after ${last}, in ${fen}: ${found}`,
        };
      if (result !== "*") break;
      const moves = candidates(state, played, seed, dice);
      const move = moves[dice(moves.length)];
      last = moveToText(state, move);
      played.push(move);
      board.push(last);
      state = applyMove(state, move).state;
    }
    return { plies: played.length, difference: null };
  } finally {
    board.delete();
  }
}
