import {
  checksSlot,
  handSizeSlot,
  handSlot,
  KIND_BITS,
  makeCell,
  NO_SQUARE,
  otherSide,
  type Position,
  type Side,
} from "../../chess/search/index.js";
import { type AttackMap, anyOf } from "./attack-map.js";
import type { Goals } from "./goals.js";
import type { PieceTables } from "./piece-tables.js";
import type { Survey } from "./survey.js";
import { signOf, type Tally } from "./tally.js";
import * as Term from "./terms.js";

// The terms for what only rules bring: hands, counted checks, and squares that win.

/** More of one type than this could hardly be dropped in time. */
const MOST_HELD = 20;

/** Returns the worth of the officers in the hand. */
export function scoreHand(pos: Position, tables: PieceTables, tally: Tally, side: Side): number {
  const sign = signOf(side);
  let force = 0;
  for (let type = 0, left = pos.mem[handSizeSlot(side)]; left > 0; type++) {
    const all = pos.mem[handSlot(side, type)];
    if (all === 0) continue;
    left -= all;
    const held = Math.min(MOST_HELD, all);
    const { kind, worth } = tables.of(pos, makeCell(type, side, 0));
    if (kind === Term.ROYAL) continue;
    tally.add(Term.HAND_WORTH + kind, sign * held * Math.round(worth / 20));
    tally.add(Term.IN_HAND + kind, sign * held);
    tally.add(Term.TYPE_IN_HAND + kind, sign);
    if (kind !== Term.PAWN_LIKE) force += held * worth;
  }
  return force;
}

export function scoreChecks(pos: Position, limit: number, tally: Tally, side: Side): void {
  const given = pos.mem[checksSlot(side)];
  const left = limit - given;
  tally.add(Term.CHECKS_GIVEN, signOf(side) * Math.round((30 * given) / limit));
  if (left === 1 || left === 2) tally.add(Term.CHECKS_LEFT + left - 1, signOf(side));
}

/** Only the piece that is nearest to its goal counts. */
export function scoreRace(
  pos: Position,
  { pieces, pieceCount }: Survey,
  { attackers }: AttackMap,
  tables: PieceTables,
  goalSteps: NonNullable<Goals["steps"]>,
  tally: Tally,
  side: Side,
): void {
  const { mem } = pos;
  let runner = NO_SQUARE;
  let least = Term.GOAL_STEPS + 1;
  for (let index = 0; index < pieceCount; index++) {
    const square = pieces[index];
    const steps = mem[square] & side ? goalSteps[mem[square] & KIND_BITS] : undefined;
    if (!steps || steps[square] >= least) continue;
    runner = square;
    least = steps[square];
  }
  if (runner === NO_SQUARE) return;
  const step = Math.max(0, least - 1);
  tally.add(Term.STEPS_TO_GOAL + step, signOf(side));
  if (step >= Term.CLEAR_WAY_STEPS) return;
  const steps = goalSteps[mem[runner] & KIND_BITS] as Uint8Array;
  const hostile = anyOf(otherSide(side));
  for (const to of tables.of(pos, mem[runner]).movements[runner].targets[runner]) {
    if (steps[to] >= least || mem[to] & side || attackers[to] & hostile) continue;
    tally.add(Term.CLEAR_WAY_TO_GOAL + step, signOf(side));
    if (pos.turn === side) tally.add(Term.CLEAR_WAY_ON_MOVE + step, signOf(side));
    return;
  }
}
