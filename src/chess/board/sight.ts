import type { Color } from "../types/basics.js";
import { audienceOfMarker, mayKnow } from "./audience.js";
import { idOf, MOVED, makeCell, SIDES, type Side, sideFor, sideOf } from "./cell.js";
import type { PieceVeil } from "./compiled-rules.js";
import { MoveList, toOf } from "./encoded-move.js";
import { NO_SQUARE } from "./geometry.js";
import { victimOf } from "./make-move.js";
import { addUncheckedMovesOf } from "./piece-moves.js";
import { type Position, TURN } from "./position.js";

// What a player sees of the board. A spectator is null, and sees what both are sure that both see.

export interface Sight {
  readonly unseen: readonly number[];
  readonly seesReach: boolean;
}

/** The latest veil over the piece on a square, if it has one. */
export function veilOver(pos: Position, square: number): PieceVeil | undefined {
  const cell = pos.mem[square];
  const { pieceVeils } = pos.rules.game;
  if (pieceVeils.length === 0 || pos.extras.secrets?.revealed.includes(idOf(cell)))
    return undefined;
  return pieceVeils.findLast(({ applies }) => applies(pos, cell, square));
}

/** Each enemy piece that is hidden or disguised, as the cell that is seen in its place. */
function appearances(pos: Position, own: number): [square: number, cell: number][] {
  const { mem } = pos;
  return pos.geometry.squares.flatMap((square): [number, number][] => {
    const veil = mem[square] === 0 || mem[square] & own ? undefined : veilOver(pos, square);
    if (!veil) return [];
    const cell = mem[square];
    return [
      [square, veil.as === null ? 0 : makeCell(veil.as, sideOf(cell), idOf(cell)) | (cell & MOVED)],
    ];
  });
}

function reachOfSide(pos: Position, side: Side): number[] {
  const mark = pos.mark();
  const list = new MoveList();
  pos.write(TURN, side);
  for (const from of pos.geometry.squares)
    if (pos.mem[from] & side) addUncheckedMovesOf(pos, from, list);
  const squares = list.toArray().flatMap((move) => [toOf(move), victimOf(pos, move)]);
  pos.undo(mark);
  return squares.filter((square) => square !== NO_SQUARE);
}

/** Before reach, and the player's own pieces, are counted. */
function veiledSquares(
  pos: Position,
  side: Side,
): { always: Set<number>; outOfReach: Set<number> } {
  const veils = pos.rules.game.squareVeils.filter(({ sides }) => sides & side);
  const shown = veils.flatMap(({ hides, squares }) =>
    hides ? [] : (squares?.(pos, side) ?? pos.geometry.squares),
  );
  const hidden = (exceptReach: boolean): Set<number> =>
    new Set(
      veils
        .filter((veil) => veil.hides && veil.exceptReach === exceptReach)
        .flatMap(({ squares }) => squares?.(pos, side) ?? pos.geometry.squares)
        .filter((square) => !shown.includes(square)),
    );
  return { always: hidden(false), outOfReach: hidden(true) };
}

/** Which squares a player sees would itself tell the other something, so only fixed regions count. */
function veiledFromSpectators(pos: Position): number[] {
  const { squares: all } = pos.geometry;
  const hidden = pos.rules.game.squareVeils
    .filter(({ hides }) => hides)
    .flatMap(({ sides, squares, isFixed }) =>
      SIDES.filter((side) => side & sides).flatMap((side) =>
        squares && isFixed ? squares(pos, side) : all,
      ),
    );
  return all.filter((square) => hidden.includes(square));
}

/** Changes the position to the one that the viewer sees. The caller undoes that. */
function veil(pos: Position, viewer: Color | null): Sight {
  const { mem, geometry } = pos;
  const own = viewer === null ? 0 : sideFor(viewer);
  pos.refuel();
  const veiled = own === 0 ? null : veiledSquares(pos, own);
  const fromAll = own === 0 ? veiledFromSpectators(pos) : [];
  for (const [square, cell] of appearances(pos, own)) pos.write(square, cell);
  const { extras } = pos;
  const known = extras.markers.filter((marker) =>
    mayKnow(viewer, audienceOfMarker(extras, marker)),
  );
  pos.replace({ markers: known });
  const reach = own !== 0 && veiled?.outOfReach.size ? reachOfSide(pos, own) : [];
  const isUnseen = (square: number): boolean =>
    !(mem[square] & own) &&
    (veiled?.always.has(square) || (veiled?.outOfReach.has(square) && !reach.includes(square))) ===
      true;
  const unseen = own === 0 ? fromAll : geometry.squares.filter(isUnseen);
  for (const square of unseen) if (mem[square] !== 0) pos.write(square, 0);
  pos.replace({
    markers: known.filter(({ square, knownTo }) => knownTo === viewer || !unseen.includes(square)),
  });
  return { unseen, seesReach: veiled?.always.size === 0 };
}

/** Asks something of the position as a player sees it, so that the answer gives nothing away. */
export function asSeenBy<T>(pos: Position, viewer: Color | null, ask: (sight: Sight) => T): T {
  const mark = pos.mark();
  const answer = ask(pos.extras.secrets ? veil(pos, viewer) : { unseen: [], seesReach: true });
  pos.undo(mark);
  return answer;
}
