import { sideOf } from "../board/cell.js";
import { fromOf, hasMover, MoveList } from "../board/encoded-move.js";
import { NO_SQUARE } from "../board/geometry.js";
import { listLegalMoves, listSafeMoves } from "../board/legal-moves.js";
import { destinationOf, victimOf } from "../board/make-move.js";
import { type Position, TURN } from "../board/position.js";
import { type StateOrEngine, withEngine } from "../engine/pool.js";
import type { SquareName } from "../types/basics.js";

export interface Reach {
  readonly to: SquareName;
  readonly capture: boolean;
}

function reachIn(pos: Position, square: SquareName): Reach[] {
  const from = pos.geometry.named(square);
  if (from === NO_SQUARE || pos.mem[from] === 0) return [];
  const list = new MoveList();
  if (sideOf(pos.mem[from]) === pos.turn) listLegalMoves(pos, list);
  else {
    pos.write(TURN, sideOf(pos.mem[from]));
    listSafeMoves(pos, list, "move");
  }
  const reaches = list
    .toArray()
    .filter((move) => hasMover(move) && fromOf(move) === from)
    .map((move) => ({
      to: pos.geometry.names[destinationOf(pos, move)],
      capture: victimOf(pos, move) !== NO_SQUARE,
    }));
  return [...new Map(reaches.map((reach) => [reach.to, reach])).values()];
}

/** Where a piece of either side could go under the rules in force, were it its turn, as far as the player to move knows. */
export function reachOf(source: StateOrEngine, square: SquareName): Reach[] {
  return withEngine(source, (engine) => {
    const seer = engine.knownTo(engine.state.turn);
    const { known } = seer.state;
    return seer.inspect((pos) =>
      reachIn(pos, square).filter(
        ({ to }) => !known?.seesReach || !known.unseen.includes(pos.geometry.named(to)),
      ),
    );
  });
}
