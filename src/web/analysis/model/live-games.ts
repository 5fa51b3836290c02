import { type ChessState, toFen } from "../../../chess/index.js";
import { type KeptSeat, keptSeats } from "../../library/seats.js";

/** Before this move, a position is in so many games that what follows it says nothing of any one. */
const FIRST_OWN_MOVE = 4;

const keys = new WeakMap<ChessState, string>();

/** The pieces, and who is to move. */
function keyIn(fen: string): string {
  return fen.split(" ", 2).join(" ");
}

function keyOf(state: ChessState): string {
  const key = keys.get(state) ?? keyIn(toFen(state));
  keys.set(state, key);
  return key;
}

/** The seat of an unfinished online game that stands at the last of these positions, or at one that led to it. */
export function liveGameAt(
  states: readonly ChessState[],
  seats: readonly KeptSeat[] = keptSeats(),
): KeptSeat | undefined {
  return seats.find(({ isOver, fen }) => {
    if (isOver || fen === undefined) return false;
    const isOwn = Number(fen.split(" ").at(-1)) >= FIRST_OWN_MOVE;
    return (isOwn ? states : states.slice(-1)).some((state) => keyOf(state) === keyIn(fen));
  });
}
