import { typeOf } from "./cell.js";
import { NO_SQUARE } from "./geometry.js";
import {
  EARLIER_PASSES,
  EN_PASSANT_SQUARE,
  EN_PASSANT_VICTIM,
  MOST_EARLIER_PASSES,
  type Position,
} from "./position.js";

// The rights to take en passant. The latest has slots of its own, which is all that most games
// need. A turn of several moves can leave earlier ones, which count only while the latest does.

export interface PassedSquare {
  readonly square: number;
  readonly victim: number;
}

const slotOf = (index: number): number => EARLIER_PASSES + 1 + 2 * index;

/** The latest comes last. */
export function passedSquares({ mem }: Position): PassedSquare[] {
  if (mem[EN_PASSANT_SQUARE] === NO_SQUARE) return [];
  const all: PassedSquare[] = [];
  for (let index = 0; index < mem[EARLIER_PASSES]; index++)
    all.push({ square: mem[slotOf(index)], victim: mem[slotOf(index) + 1] });
  all.push({ square: mem[EN_PASSANT_SQUARE], victim: mem[EN_PASSANT_VICTIM] });
  return all;
}

export function setPassedSquares(pos: Position, all: readonly PassedSquare[]): void {
  const earlier = all.slice(-1 - MOST_EARLIER_PASSES, -1);
  pos.count(EARLIER_PASSES, earlier.length);
  for (const [index, { square, victim }] of earlier.entries()) {
    pos.count(slotOf(index), square);
    pos.count(slotOf(index) + 1, victim);
  }
  pos.count(EN_PASSANT_SQUARE, all.at(-1)?.square ?? NO_SQUARE);
  pos.count(EN_PASSANT_VICTIM, all.at(-1)?.victim ?? 0);
}

/** Of two pawns that cross one square, the later is the one to be taken. */
export function addPassedSquare(pos: Position, square: number, victim: number): void {
  if (pos.mem[EN_PASSANT_SQUARE] === NO_SQUARE && pos.mem[EARLIER_PASSES] === 0) {
    pos.count(EN_PASSANT_SQUARE, square);
    pos.count(EN_PASSANT_VICTIM, victim);
    return;
  }
  const others = passedSquares(pos).filter((one) => one.square !== square);
  setPassedSquares(pos, [...others, { square, victim }]);
}

/** Whether a rule lets the piece on `victim` be taken on a square that it has crossed. */
export function isOpenByRule({ rules, mem }: Position, square: number, victim: number): boolean {
  const cell = mem[victim];
  return rules.game.enPassant.some(
    ({ side, types, mask }) =>
      cell !== 0 && !(cell & side) && types.includes(typeOf(cell)) && mask?.[square] !== 0,
  );
}

/** For a game with its own rule: the piece has just gone from `from` to `to`. */
export function openCrossedSquares(pos: Position, from: number, to: number): void {
  const { geometry } = pos;
  const across = Math.abs(geometry.fileOf(to) - geometry.fileOf(from));
  const along = Math.abs(geometry.rankOf(to) - geometry.rankOf(from));
  const steps = Math.max(across, along);
  if (across !== along && across * along !== 0) return;
  for (let step = 1; step < steps; step++) {
    const square = from + (step * (to - from)) / steps;
    if (geometry.has(square) && isOpenByRule(pos, square, to)) addPassedSquare(pos, square, to);
  }
}

/** The piece on the square has left it. */
export function forgetPasser(pos: Position, square: number): void {
  if (pos.mem[EARLIER_PASSES] === 0) {
    if (pos.mem[EN_PASSANT_VICTIM] === square) pos.count(EN_PASSANT_SQUARE, NO_SQUARE);
  } else {
    const others = passedSquares(pos).filter(({ victim }) => victim !== square);
    setPassedSquares(pos, others);
  }
}

function earlierPasserOf(mem: Position["mem"], square: number): number {
  for (let index = 0; index < mem[EARLIER_PASSES]; index++)
    if (mem[slotOf(index)] === square) return mem[slotOf(index) + 1];
  return NO_SQUARE;
}

export function isPassed({ mem }: Position, square: number): boolean {
  const latest = mem[EN_PASSANT_SQUARE];
  return latest === square || (latest !== NO_SQUARE && earlierPasserOf(mem, square) !== NO_SQUARE);
}

/** The pawn that passed the square. It is still known in the ply that takes it, when the right is spent. */
export function passerOf({ mem }: Position, square: number): number {
  const earlier = earlierPasserOf(mem, square);
  return earlier === NO_SQUARE ? mem[EN_PASSANT_VICTIM] : earlier;
}
