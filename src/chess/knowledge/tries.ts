import { MOVED } from "../board/cell.js";
import {
  ACTION,
  actionOf,
  CASTLE,
  DOUBLE_STEP,
  encodeMove,
  hasMover,
  kindOf,
  MoveList,
  PASS_MOVE,
  STEP,
  toOf,
} from "../board/encoded-move.js";
import { listLegalMoves } from "../board/legal-moves.js";
import { routeOf } from "../board/make-move.js";
import { moveTablesOf } from "../board/move-tables.js";
import { addUncheckedMovesOf } from "../board/piece-moves.js";
import type { Position } from "../board/position.js";
import { addPromotions } from "../board/promotion.js";
import { moveKey, refusedMoves } from "../board/refused.js";
import { isHeld, isPathClear, routesOf } from "../board/routes.js";
import { factsOf } from "../rules/compiler/analysis.js";
import type { Knowledge, Rulebook } from "../types/state.js";

// The moves that a player is offered when something is hidden. They follow from what the player
// knows and from nothing else, so some may prove impossible.

function ownSquares({ geometry, mem, turn }: Position): number[] {
  return geometry.squares.filter((square) => mem[square] & turn);
}

/** The captures that would be there if an enemy, or a hopper's screen, stood on an unseen square. */
function blindCaptures(pos: Position, unseen: readonly number[]): number[] {
  const list = new MoveList();
  for (const from of ownSquares(pos)) {
    const moveTables = moveTablesOf(pos, pos.mem[from], from);
    if (isHeld(pos, from, moveTables)) continue;
    const start = list.count;
    for (const to of moveTables.movement.targets[from]) {
      const isOpen = routesOf(pos, moveTables, from, to).some((route) => {
        const { captures, initial, hop } = route.ray.leg;
        if (initial && pos.mem[from] & MOVED) return false;
        return hop === "none" ? captures && isPathClear(pos, route) : true;
      });
      if (isOpen && unseen.includes(to)) list.add(encodeMove(from, to, STEP));
    }
    if (moveTables.transforms) addPromotions(pos, moveTables, start, list);
  }
  return list.toArray();
}

/** Where every square that a piece can go to is seen, no move goes anywhere else, or steps across. */
function isInSight(pos: Position, move: number, unseen: readonly number[]): boolean {
  if (!hasMover(move) || kindOf(move) === CASTLE) return true;
  const crossed = kindOf(move) === DOUBLE_STEP ? routeOf(pos, move)?.ray.squares[0] : undefined;
  return !unseen.includes(toOf(move)) && !unseen.some((square) => square === crossed);
}

function likelyMoves(pos: Position, { unseen, seesReach }: Knowledge): number[] {
  const list = new MoveList();
  listLegalMoves(pos, list);
  if (unseen.length === 0) return list.toArray();
  if (!seesReach) return [...list.toArray(), ...blindCaptures(pos, unseen)];
  return list.toArray().filter((move) => isInSight(pos, move, unseen));
}

/** The game goes on, so what looks like a mate or an obligation is not one. */
function unlikelyMoves(pos: Position): number[] {
  const list = new MoveList();
  for (const from of ownSquares(pos)) addUncheckedMovesOf(pos, from, list);
  return list.toArray();
}

/** Where only the cards in a hand are hidden, the board is what it seems. */
function mayMislead({ rules }: Rulebook, { secretRules }: Knowledge): boolean {
  return secretRules.length > 0 || rules.some((rule) => factsOf(rule).hasSecrets);
}

/** A player who has tried everything that they could know of is left with a pass. */
export function triesOf(book: Rulebook, pos: Position, known: Knowledge): number[] {
  const untried = (moves: readonly number[]): number[] => {
    const keys = new Set(refusedMoves(pos));
    return moves.filter((move) => !keys.has(moveKey(pos, move)) && keys.add(moveKey(pos, move)));
  };
  const likely = untried(likelyMoves(pos, known));
  const isFree = (move: number): boolean =>
    kindOf(move) === ACTION && pos.rules.actions[actionOf(move)].isFree;
  if (!likely.every(isFree) || (likely.length > 0 && !mayMislead(book, known))) return likely;
  const others = untried(unlikelyMoves(pos));
  return [...(others.length > 0 ? others : [PASS_MOVE]), ...likely];
}
