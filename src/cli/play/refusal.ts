import {
  type ChessState,
  listMoves,
  moveToSan,
  moveToText,
  pieceTypesOf,
  view,
  type WhyNot,
  whyNot,
} from "../../chess/index.js";
import { chessText, colorName, listText, whyNotText } from "../../messages/index.js";
import { namesIn } from "./chess-screen.js";

type Journey = readonly [from: string, to: string];

const ONLY_SQUARES = /^[a-l]\d+(\s*[a-l]\d+[a-z]?)?$/i;
const COORDINATES = /^[A-Z]?([a-l]\d{1,2})[-x ]?([a-l]\d{1,2})=?[a-z]?$/i;
const ALGEBRAIC = /^([A-Z])?([a-l])?(\d{1,2})?x?([a-l]\d{1,2})(?:=?[A-Za-z])?$/;
const CASTLING = /^[O0]-?[O0](-?[O0])?$/i;

/** "E2 E4" and "nf3" as they are usually written. "bxc3" and "Bxc3" are two moves, and stay so. */
export function plainMove(typed: string): string {
  const text = typed.replace(/[+#!?]+$/, "");
  if (ONLY_SQUARES.test(text)) return text.toLowerCase().replace(/\s+/, "");
  return text.replace(/^(?:[m-z]|k(?=\D))/, (letter) => letter.toUpperCase());
}

/** The moves that a text could mean, legal or not; null if it does not look like a move. */
function journeysMeant(state: ChessState, text: string): Journey[] | null {
  const squares = COORDINATES.exec(text);
  if (squares) return [[squares[1].toLowerCase(), squares[2].toLowerCase()]];
  const algebraic = ALGEBRAIC.exec(text);
  if (!algebraic) return null;
  const [, letter = "P", file = "", rank = "", to] = algebraic;
  const { pieces, turn } = view(state);
  const types = pieceTypesOf(state).filter((type) =>
    letter === "P" ? type.pawn : type.letter === letter,
  );
  const fromFile = letter === "P" && file === "" ? to[0] : file;
  return pieces
    .filter(({ color, type }) => color === turn && types.some(({ id }) => id === type))
    .filter(
      ({ square }) => square.startsWith(fromFile) && (rank === "" || square.slice(1) === rank),
    )
    .map(({ square }) => [square, to]);
}

/** Of several pieces that cannot go there, the one that came closest explains the most. */
function closeness({ key, rule }: WhyNot): number {
  if (rule !== null) return 2;
  return key === "chess.why-not.cannot-reach" ? 0 : 1;
}

function castlingRefusal(state: ChessState, isLong: boolean): WhyNot {
  const { pieces, turn } = view(state);
  const king = pieces.find(({ color, royal }) => color === turn && royal)?.square ?? "";
  const rooks = pieces.filter(
    ({ color, type, square }) =>
      color === turn &&
      type === "rook" &&
      square.slice(1) === king.slice(1) &&
      square < king === isLong,
  );
  const byRule = rooks.map(({ square }) => whyNot(state, king, square)).find((why) => why?.rule);
  return byRule ?? { key: "chess.why-not.cannot-castle", rule: null };
}

/** Why a text is not a move that can be played now. */
export function refusalText(state: ChessState, typed: string): string {
  const { outcome, turn } = view(state);
  if (outcome.kind !== "playing") return chessText("chess.why-not.game-over");
  const text = plainMove(typed);
  const castling = CASTLING.exec(text);
  if (castling)
    return whyNotText(castlingRefusal(state, castling[1] !== undefined), namesIn(state));
  if (text.includes("@"))
    return 'That piece cannot be dropped there. Type "moves" to see what can.';
  const journeys = journeysMeant(state, text);
  if (!journeys)
    return `"${typed}" is not a move or a command. Try e4, Nf3, g1f3, "moves" or "help".`;

  const legal = listMoves(state).filter(
    (move) =>
      move.type === "move" && journeys.some(([from, to]) => move.from === from && move.to === to),
  );
  if (legal.length > 0) {
    const spelled = legal.map((move) => `${moveToSan(state, move)} (${moveToText(state, move)})`);
    return `Say which you mean: ${listText(spelled).replace(/ and (?!.* and )/, " or ")}.`;
  }
  const [closest] = journeys
    .flatMap(([from, to]) => whyNot(state, from, to) ?? [])
    .sort((a, b) => closeness(b) - closeness(a));
  return closest
    ? whyNotText(closest, namesIn(state))
    : `${colorName(turn)} has no such piece there.`;
}
