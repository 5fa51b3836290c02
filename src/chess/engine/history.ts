import { inCheck } from "../board/attacks.js";
import { colorOf, otherSide, type Side, sideFor } from "../board/cell.js";
import { threatsOf } from "../board/chase.js";
import { drawn, PLY_LIMIT, withTiebreak, won } from "../board/endings.js";
import { HALFMOVES, PLIES_THIS_TURN, PLY, type Position } from "../board/position.js";
import { FIFTY_MOVES, THREEFOLD } from "../board/usual-game.js";
import type { Program } from "../rules/compiler/program.js";
import type { Ending, Won } from "../types/moves.js";
import type { History, Runs } from "../types/state.js";
import { positionKey } from "./repetition.js";

// What a game remembers of its earlier positions, and the endings that follow from that.

export const MAX_SEEN = PLY_LIMIT + 1;
export const NO_HISTORY: History = { seen: [] };

const NO_RUNS: Runs = {
  checks: { white: 0, black: 0 },
  chases: { white: {}, black: {} },
  threats: [],
};

function runsAfter(pos: Position, before: Runs | undefined): Runs {
  const { chase } = pos.rules.game.repetition;
  const runs = before ?? NO_RUNS;
  if (pos.mem[PLIES_THIS_TURN] > 0) return runs;
  const threats = chase ? threatsOf(pos, pos.turn, chase).map((pair) => pair.join()) : [];
  if (!before) return { ...runs, threats };
  const mover = colorOf(otherSide(pos.turn));
  const made = chase ? threatsOf(pos, sideFor(mover), chase) : [];
  const chased = made
    .filter((pair) => !runs.threats.includes(pair.join()))
    .map(([, victim]) => [victim, (runs.chases[mover][victim] ?? 0) + 1]);
  const checks = inCheck(pos, pos.turn);
  const given = pos.mem[HALFMOVES] === 0 ? NO_RUNS.checks : (runs.given ?? NO_RUNS.checks);
  const counts = pos.rules.game.moveLimit.checks !== null;
  return {
    ...(counts && {
      given: checks && pos.mem[HALFMOVES] > 0 ? { ...given, [mover]: given[mover] + 1 } : given,
    }),
    checks: { ...runs.checks, [mover]: checks ? runs.checks[mover] + 1 : 0 },
    chases: { ...runs.chases, [mover]: Object.fromEntries(chased) },
    threats,
  };
}

/** The history once this position has been reached. */
export function withPosition(program: Program, pos: Position, history: History): History {
  if (!program.book.automaticDraws || pos.extras.suspended) return history;
  const { repetition, moveLimit } = pos.rules.game;
  // The fifty-move rule ends a game before an older position could matter.
  const most =
    moveLimit.plies === FIFTY_MOVES && !moveLimit.drops && moveLimit.checks === null
      ? FIFTY_MOVES
      : PLY_LIMIT;
  // With drops or rebirth a capture can be undone, so older positions may come again.
  const seen =
    pos.mem[HALFMOVES] === 0 && !program.usesHands && !program.revives
      ? []
      : history.seen.slice(-most);
  seen.push(positionKey(program, pos));
  if (!repetition.perpetualCheck && !repetition.chase && moveLimit.checks === null) return { seen };
  pos.refuel();
  return { seen, runs: runsAfter(pos, history.runs) };
}

/** How many plies ago the position stood for the first of `count` times; 0 if it has not stood so often. */
function repeatedSince(seen: readonly number[], count: number): number {
  const last = seen.length - 1;
  for (let at = last - 1, times = 1; at >= 0; at--)
    if (seen[at] === seen[last] && ++times === count) return last - at;
  return 0;
}

/** Whoever alone has kept it up loses. If both have, it is a draw. */
function against(
  pos: Position,
  reason: Won["reasonKey"],
  isGuilty: (side: Side) => boolean,
): Ending | null {
  const guilty = [pos.turn, otherSide(pos.turn)].filter(isGuilty);
  if (guilty.length === 2) return withTiebreak(pos, drawn("chess.draw.repetition"));
  return guilty.length === 1 ? won(otherSide(guilty[0]), reason) : null;
}

function perpetual(pos: Position, { checks, chases }: Runs, plies: number): Ending | null {
  const { white, black } = pos.rules.turns;
  const round = white.moves + black.moves;
  const moves = Math.floor((plies + round - 1) / round);
  // The chaser who has just moved must have reached the position with a chase the first time too.
  const toChase = (side: Side): number =>
    side === pos.turn ? moves : Math.min(moves + 1, (pos.mem[PLY] + 1) >> 1);
  const isChecking = (side: Side): boolean =>
    pos.rules.game.repetition.perpetualCheck && checks[colorOf(side)] >= moves;
  const isChasing = (side: Side): boolean =>
    Object.values(chases[colorOf(side)]).some((run) => run >= toChase(side));
  return (
    against(pos, "chess.win.perpetual-check", isChecking) ??
    against(pos, "chess.win.perpetual-chase", isChasing)
  );
}

/** Search gives a lower `count`, to see where a repetition is heading. */
export function endingByRepetition(
  pos: Position,
  { seen, runs }: History,
  count = pos.rules.game.repetition.count,
): Ending | null {
  const { result } = pos.rules.game.repetition;
  const plies = repeatedSince(seen, count);
  if (plies === 0) return null;
  const foul = runs && perpetual(pos, runs, plies);
  if (foul) return foul;
  if (result === "white" || result === "black") return won(sideFor(result), "chess.win.repetition");
  if (result !== "draw")
    return won(result === "win" ? otherSide(pos.turn) : pos.turn, "chess.win.repetition");
  const reason = count === THREEFOLD ? "chess.draw.threefold-repetition" : "chess.draw.repetition";
  return withTiebreak(pos, drawn(reason));
}

/** The plies that do not count towards the move limit, for a side's checks beyond those that do. */
export function uncountedPlies(pos: Position, { runs }: History): number {
  const { checks } = pos.rules.game.moveLimit;
  if (checks === null || !runs?.given) return 0;
  return 2 * Math.max(0, runs.given.white - checks, runs.given.black - checks);
}
