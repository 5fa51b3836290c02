import type { ChessView, Color, Move, PieceType } from "../../chess/index.js";

// The server lists moves as texts, and the page has no state to ask the engine with. Nothing here
// decides what is legal: it only reads, and picks from, that list.

const BOARD_MOVE = /^([a-l]\d+)([a-l]\d+)([a-z])?$/;
const TYPED = /^([A-Z])?([a-l])?(\d{1,2})?[-x:]?([a-l]\d{1,2})=?([A-Za-z])?$/;
const CASTLING = /^[O0]-?[O0](-?[O0])?$/i;

export function moveOfText(
  text: string,
  player: Color,
  choiceId: string,
  types: readonly PieceType[],
): Move {
  const typeOf = (letter: string): string =>
    types.find((type) => type.letter === letter.toUpperCase())?.id ?? letter;
  const rest = text.slice(text.indexOf(":") + 1);
  if (text.startsWith(`${player}:`)) return { type: "choose", player, choiceId, value: rest };
  if (text.startsWith("action:")) return { type: "action", player, actionId: rest };
  if (text[1] === "@") return { type: "drop", player, piece: typeOf(text[0]), to: text.slice(2) };
  const [, from, to, promotion] = BOARD_MOVE.exec(text) ?? [];
  if (!from) return { type: "pass", player };
  return { type: "move", player, from, to, ...(promotion && { promotion: typeOf(promotion) }) };
}

/** Below zero towards the a-file, above it towards the other side, and 0 for any other move. */
function castlingSide(move: Move, { pieces }: ChessView): number {
  if (move.type !== "move" || move.from.slice(1) !== move.to.slice(1)) return 0;
  const [mover, target] = [move.from, move.to].map((at) =>
    pieces.find(({ square }) => square === at),
  );
  const files = move.to.charCodeAt(0) - move.from.charCodeAt(0);
  return mover?.royal && (Math.abs(files) > 1 || target?.color === move.player) ? files : 0;
}

/** The one listed move that a typed text, or a king put on its rook, can mean. */
export function moveMeant(
  typed: string,
  listed: ReadonlyMap<Move, string>,
  view: ChessView,
  types: readonly PieceType[],
): Move | null {
  const text = typed.trim().replace(/[+#!?]+$/, "");
  const pieceAt = (at: string): ChessView["pieces"][number] | undefined =>
    view.pieces.find(({ square }) => square === at);
  const typeNamed = (id?: string): PieceType | undefined => types.find((type) => type.id === id);
  const [, letter, file = "", rank = "", to, promotion] =
    TYPED.exec(text) ?? TYPED.exec(text.replace(/^./, (first) => first.toUpperCase())) ?? [];
  const castling = CASTLING.exec(text);

  function fits(move: Move): boolean {
    const side = castlingSide(move, view);
    if (castling) return castling[1] ? side < 0 : side > 0;
    if (move.type !== "move" || !to) return false;
    const isFrom = move.from === file + rank;
    if (side !== 0 && isFrom && pieceAt(to)?.color === move.player && to.slice(1) === rank) {
      return pieceAt(to)?.type === "rook" && side < 0 === to < move.from;
    }
    const type = typeNamed(pieceAt(move.from)?.type);
    return (
      move.to === to &&
      (letter ? type?.letter === letter : isFrom || type?.pawn === true) &&
      move.from.startsWith(file || (letter ? "" : to[0])) &&
      (!rank || move.from.slice(1) === rank) &&
      typeNamed(move.promotion)?.letter === promotion?.toUpperCase()
    );
  }

  const moves = [...listed.keys()];
  const exact = moves.find((move) => listed.get(move)?.toLowerCase() === text.toLowerCase());
  const found = exact ? [exact] : moves.filter(fits);
  return found.length === 1 ? found[0] : null;
}
