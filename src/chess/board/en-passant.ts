import { forwardOf, otherSide, typeOf } from "./cell.js";
import { EN_PASSANT, kindOf, toOf } from "./encoded-move.js";
import { NO_SQUARE } from "./geometry.js";
import { listLegalMoves, scratchList } from "./legal-moves.js";
import { moveTablesOf } from "./move-tables.js";
import { ON_SQUARE } from "./movement.js";
import { firstSquare, SETS } from "./occupancy.js";
import { type PassedSquare, passedSquares } from "./passed-squares.js";
import { EARLIER_PASSES, EN_PASSANT_SQUARE, EN_PASSANT_VICTIM, type Position } from "./position.js";

const NONE: readonly PassedSquare[] = [];

/** The rights to take en passant that a legal move uses. */
function legalEnPassant(pos: Position): readonly PassedSquare[] {
  const { mem, sets, geometry, turn } = pos;
  const square = mem[EN_PASSANT_SQUARE];
  if (square === NO_SQUARE) return NONE;
  let mightTake = mem[EARLIER_PASSES] > 0;
  for (let at = 0; at < pos.setsLength; at += SETS) {
    for (let bits = sets[at + turn]; bits !== 0 && !mightTake; bits &= bits - 1) {
      const from = firstSquare(at, bits);
      const { takesEnPassant, threatens } = moveTablesOf(pos, mem[from], from);
      mightTake = (threatens[square * geometry.size + from] & ON_SQUARE) !== 0 && takesEnPassant;
    }
  }
  if (!mightTake) return NONE;
  const list = scratchList(pos);
  listLegalMoves(pos, list);
  const captures = list.toArray().filter((move) => kindOf(move) === EN_PASSANT);
  return passedSquares(pos).filter((one) => captures.some((move) => toOf(move) === one.square));
}

/** Those that some pawn attacks, whether or not it is free to take. */
function attackedEnPassant(pos: Position): readonly PassedSquare[] {
  const { mem, geometry, turn } = pos;
  const attacks = (from: number, square: number): boolean => {
    const { takesEnPassant, threatens, traits } = moveTablesOf(pos, mem[from], from);
    const reaches = (threatens[square * geometry.size + from] & ON_SQUARE) !== 0;
    return takesEnPassant && reaches && !traits.blocked.has("en-passant");
  };
  return passedSquares(pos).filter(
    ({ square }) =>
      !pos.isBlocked(square) &&
      geometry.squares.some((from) => mem[from] & turn && attacks(from, square)),
  );
}

/** Whether a FEN gives the piece's square too. */
export function isNamedPasser({ rules, mem }: Position, victim: number): boolean {
  return rules.game.notation.namesPassers.includes(typeOf(mem[victim]));
}

/** The rights that a FEN gives, and that so tell one position from another. */
export function writtenEnPassant(pos: Position): readonly PassedSquare[] {
  if (pos.mem[EN_PASSANT_SQUARE] === NO_SQUARE) return NONE;
  const { enPassant } = pos.rules.game.notation;
  if (enPassant === "always" || isNamedPasser(pos, pos.mem[EN_PASSANT_VICTIM]))
    return passedSquares(pos).filter(({ square }) => !pos.isBlocked(square));
  return enPassant === "legal" ? legalEnPassant(pos) : attackedEnPassant(pos);
}

/** The enemy pawns that could have just stepped twice across the square. */
export function passersOf(pos: Position, passed: number): number[] {
  const { geometry, mem } = pos;
  const side = otherSide(pos.turn);
  const wrap = pos.rules.edges === "wrap";
  return [0, -1, 1].flatMap((dx) => {
    const [from, to] = [-1, 1].map((way) =>
      geometry.offset(passed, dx * way, forwardOf(side) * way, wrap),
    );
    if (from === NO_SQUARE || to === NO_SQUARE || mem[from] !== 0 || !(mem[to] & side)) return [];
    const routes = moveTablesOf(pos, mem[to], from).movement.routes[to * geometry.size + from];
    return geometry.rankFor(side, from) > 0 && routes?.some(({ ray }) => ray.doubleStep) ? to : [];
  });
}
