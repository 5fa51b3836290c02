import type { BoardMove, ChessView, Color, Move, PieceType } from "../../chess/index.js";
import { rankIndex } from "../board/geometry.js";
import { castlingSide, gatesOnRook, pieceOn } from "../game/move-options.js";

// The server lists moves as texts, and the page has no state to ask the engine with. Nothing here
// decides what is legal: it only reads, and picks from, that list.

const BOARD_MOVE = /^([a-l]\d+)([a-l]\d+)([-+a-z])?$/;
const DROP = /^(\+)?([A-Za-z])?[@*]([a-l]\d+)$/;
/** In a listed text, the square that the piece has reached comes again before the wall's. */
const WALLED = /^(.+?)\s*,\s*(?:[a-l]\d+)?([a-l]\d+)$/;
const TYPED = /^([A-Z])?([a-l])?(\d{1,2})?[-x:]?([a-l]\d{1,2})[=/]?([A-Za-z])?$/;
const CASTLING = /^[O0]-?[O0](-?[O0])?(?:\/([A-Z])([a-l]\d+)?)?$/i;

type Types = readonly PieceType[];

/** The promoted sides of pairs may share a letter with each other, and with a piece of its own. */
function typeLettered(types: Types, letter: string): string {
  const found = types.filter((type) => type.letter === letter.toUpperCase());
  return (found.find(({ promotedFrom }) => !promotedFrom) ?? found.at(0))?.id ?? letter;
}

function promotedSide(types: Types, id: string | undefined): string | undefined {
  return id && types.find(({ promotedFrom }) => promotedFrom === id)?.id;
}

function dropped(types: Types, plus: string | undefined, letter: string | undefined): string {
  const plain = letter ? typeLettered(types, letter) : "pawn";
  return (plus && promotedSide(types, plain)) || plain;
}

/** A sign turns the piece over. A letter is a promotion, or a piece that enters from the hand. */
function suffixOf(
  { from, player }: BoardMove,
  suffix: string,
  types: Types,
  view: ChessView | undefined,
): Pick<BoardMove, "promotion" | "gate"> {
  const mover = types.find(({ id }) => id === (view && pieceOn(view, from)?.type));
  if (suffix === "+") return { promotion: promotedSide(types, mover?.id) };
  if (suffix === "-") return { promotion: mover?.promotedFrom };
  const type = typeLettered(types, suffix);
  const isHome = view && rankIndex(from) === (player === "white" ? 0 : view.board.ranks - 1);
  const enters = isHome && !mover?.pawn && (view.hands?.[player][type] ?? 0) > 0;
  return enters ? { gate: type } : { promotion: type };
}

/** Without `view`, the position before the move, only the squares of a piece's move are sure. */
export function moveOfText(
  text: string,
  player: Color,
  choiceId: string,
  types: Types,
  view?: ChessView,
): Move {
  const rest = text.slice(text.indexOf(":") + 1);
  if (text.startsWith(`${player}:`)) return { type: "choose", player, choiceId, value: rest };
  if (text.startsWith("action:")) return { type: "action", player, actionId: rest };
  const [, own = text, wall] = WALLED.exec(text) ?? [];
  const walled = wall ? { wall } : {};
  const [, plus, letter, target] = DROP.exec(own) ?? [];
  if (target)
    return { type: "drop", player, piece: dropped(types, plus, letter), to: target, ...walled };
  const [, from, to, suffix] = BOARD_MOVE.exec(own) ?? [];
  if (!from || (from === to && !suffix)) return { type: "pass", player };
  const move: BoardMove = { type: "move", player, from, to, ...walled };
  return suffix ? { ...move, ...suffixOf(move, suffix, types, view) } : move;
}

/** The test for the moves that a text in SAN, or nearly, could mean, whatever their walls. */
function reading(text: string, view: ChessView, types: Types): (move: Move) => boolean {
  const typeNamed = (id?: string): PieceType | undefined => types.find((type) => type.id === id);
  const hasLetter = (id: string | undefined, letter: string | undefined): boolean =>
    id && letter
      ? [typeNamed(id)?.letter, typeNamed(id)?.otherLetter].includes(letter.toUpperCase())
      : !id && !letter;

  const [, plus, held, target] = DROP.exec(text) ?? [];
  if (target)
    return (move) =>
      move.type === "drop" && move.to === target && move.piece === dropped(types, plus, held);
  const [castles, isLong, gate, gateSquare] = CASTLING.exec(text) ?? [];
  if (castles)
    return (move) =>
      move.type === "move" &&
      castlingSide(move, view) * (isLong ? -1 : 1) > 0 &&
      hasLetter(move.gate, gate) &&
      (!gateSquare || move.from === gateSquare);

  const [, letter, file = "", rank = "", to, suffix] =
    TYPED.exec(text) ?? TYPED.exec(text.replace(/^./, (first) => first.toUpperCase())) ?? [];
  return (move) => {
    if (move.type !== "move" || !to || gatesOnRook(move, view)) return false;
    if (!hasLetter(move.gate ?? move.promotion, suffix)) return false;
    const isFrom = move.from === file + rank;
    const side = castlingSide(move, view);
    const there = pieceOn(view, to);
    if (side !== 0 && isFrom && there?.color === move.player && to.slice(1) === rank)
      return there.type === "rook" && side < 0 === to < move.from;
    const mover = pieceOn(view, move.from)?.type;
    // A bare square where the pawn already stands is its promotion on the spot.
    if (!letter && !file && there?.color === move.player && move.from !== to) return false;
    return (
      move.to === to &&
      (letter ? hasLetter(mover, letter) : isFrom || mover === "pawn") &&
      move.from.startsWith(file || (letter ? "" : to[0])) &&
      (!rank || move.from.slice(1) === rank)
    );
  };
}

/** The one listed move that a typed text, or a king put on its rook, can mean. */
export function moveMeant(
  typed: string,
  listed: ReadonlyMap<Move, string>,
  view: ChessView,
  types: Types,
): Move | null {
  const moves = [...listed.keys()];
  const written = (text: string): Move | undefined =>
    moves.find(
      (move) =>
        (move.type === "pass" && /^pass$/i.test(text)) ||
        listed.get(move)?.toLowerCase() === text.toLowerCase(),
    );
  const text = typed.trim().replace(/[+#!?]+$/, "");
  // A plus after two squares promotes, where that is a move.
  const exact = written(typed.trim()) ?? written(text);
  if (exact) return exact;
  const [, own = text, wall] = WALLED.exec(text) ?? [];
  const fits = reading(own, view, types);
  const found = moves.filter(
    (move) => (!wall || ("wall" in move && move.wall === wall)) && fits(move),
  );
  return found.length === 1 ? found[0] : null;
}
