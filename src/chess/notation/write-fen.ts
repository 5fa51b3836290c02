import { castlingKing, castlingRooks, castlingRuleOf } from "../board/castling.js";
import { KIND_BITS, PROMOTED, SIDES, type Side, sideOf, typeOf, WHITE } from "../board/cell.js";
import { isNamedPasser, passersOf, writtenEnPassant } from "../board/en-passant.js";
import { FILE_LETTERS } from "../board/geometry.js";
import { fenLetterOf } from "../board/piece-types.js";
import { handSlot, type Position } from "../board/position.js";
import { openGates } from "../board/third-square.js";
import { isWall } from "../board/walls.js";
import type { Engine } from "../engine/engine.js";
import { type StateOrEngine, withEngine } from "../engine/pool.js";

function cased(letter: string, cellOrSide: number): string {
  return cellOrSide & WHITE ? letter.toUpperCase() : letter.toLowerCase();
}

const lettersByTypes = new WeakMap<Position["types"], readonly string[]>();

/** By twice the type, plus the side. A server writes a FEN for every move, and changing case is slow. */
function lettersOf(types: Position["types"]): readonly string[] {
  const known = lettersByTypes.get(types);
  if (known) return known;
  const written = types.map(({ id }) => fenLetterOf(types, id));
  const letters = ["", ...written.flatMap((letter) => SIDES.map((side) => cased(letter, side)))];
  lettersByTypes.set(types, letters);
  return letters;
}

function placement(
  { geometry, mem, types, extras, rules }: Position,
  marksPromoted: boolean,
): string {
  const letters = lettersOf(types);
  const { wall } = rules.game;
  const walls = wall
    ? extras.markers.filter((one) => isWall(wall, one)).map(({ square }) => square)
    : [];
  let text = "";
  for (let rank = geometry.ranks - 1; rank >= 0; rank--) {
    let gap = 0;
    for (let square = rank * geometry.files; square < (rank + 1) * geometry.files; square++) {
      const cell = mem[square];
      if (cell === 0 && geometry.has(square) && !walls.includes(square)) {
        gap++;
        continue;
      }
      if (gap > 0) text += gap;
      text += cell === 0 ? "*" : letters[2 * typeOf(cell) + sideOf(cell)];
      if (marksPromoted && cell & PROMOTED) text += "~";
      gap = 0;
    }
    text += `${gap || ""}${rank > 0 ? "/" : ""}`;
  }
  return text;
}

function hand({ types, mem, rules }: Position, side: Side): string {
  const letters = lettersOf(types);
  const order = rules.game.notation.handOrder ?? [...types.keys()];
  return order.map((type) => letters[2 * type + side].repeat(mem[handSlot(side, type)])).join("");
}

/** The files of the gates that no castling right implies. */
function gates(pos: Position, side: Side, capturesToHand: boolean): string {
  if (!pos.rules.game.gating) return "";
  const rooks = castlingRooks(pos, side);
  const implied = rooks.length > 0 ? [...rooks, castlingKing(pos, side)] : [];
  const open = openGates(pos, side, capturesToHand).filter((at) => !implied.includes(at));
  return cased(open.map((square) => FILE_LETTERS[pos.geometry.fileOf(square)]).join(""), side);
}

/** X-FEN: K or Q for the outermost rook on a side of the king, and otherwise the rook's file. */
function castling(pos: Position, side: Side): string {
  const { geometry, mem } = pos;
  const king = castlingKing(pos, side);
  const letterOf = (rook: number): string => {
    const file = geometry.fileOf(rook);
    if (pos.rules.game.notation.castlesOntoRook) return FILE_LETTERS[file];
    if (castlingRuleOf(pos, side).isSet) return rook > king ? "k" : "q";
    const [first, end] = rook > king ? [file + 1, geometry.files] : [0, file];
    for (let outer = first; outer < end; outer++)
      if (!((mem[rook - file + outer] ^ mem[rook]) & KIND_BITS)) return FILE_LETTERS[file];
    return rook > king ? "k" : "q";
  };
  return cased(castlingRooks(pos, side).reverse().map(letterOf).join(""), side);
}

/** Pawns that step diagonally can cross one square from two sides; then the pawn's is given too. */
function enPassant(pos: Position): string {
  const squares = writtenEnPassant(pos).flatMap(({ square, victim }) =>
    isNamedPasser(pos, victim) || passersOf(pos, square).length > 1 ? [square, victim] : square,
  );
  if (squares.length === 0) return "-";
  return [...new Set(squares)]
    .sort((a, b) => a - b)
    .map((square) => pos.geometry.names[square])
    .join("");
}

function fenOf(engine: Engine): string {
  const { state } = engine;
  return engine.inspect((pos, { usesHands, marksPromoted, capturesToHand }) => {
    const limit = pos.rules.checkLimit;
    const checksLeft =
      limit === null
        ? []
        : [`${Math.max(0, limit - state.checks.white)}+${Math.max(0, limit - state.checks.black)}`];
    return [
      placement(pos, marksPromoted) +
        (usesHands ? `[${SIDES.map((side) => hand(pos, side)).join("")}]` : ""),
      state.turn.charAt(0),
      SIDES.map((side) => castling(pos, side) + gates(pos, side, capturesToHand)).join("") || "-",
      state.count?.limit ?? enPassant(pos),
      ...checksLeft,
      state.count?.plies ?? state.halfmoves,
      state.fullmoves,
    ].join(" ");
  });
}

/** X-FEN, with an en-passant square only when the capture is legal. */
export function toFen(source: StateOrEngine): string {
  return withEngine(source, fenOf);
}
