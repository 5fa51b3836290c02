import {
  type ChessState,
  listMoves,
  moveToSan,
  moveToText,
  view,
  type WhyNot,
  whyNot,
} from "../../chess/index.js";
import { attemptOf } from "../../chess/notation/attempt.js";
import { movesMeant } from "../../chess/notation/find-move.js";
import { chessText, listText, whyNotText } from "../../messages/index.js";
import { namesIn } from "../screen/chess-screen.js";
import { hasWall, withoutRepeats } from "./move-hints.js";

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
  const [, own = typed, wall] = listMoves(state).some(hasWall)
    ? (/^(.+?)\s*(?:,\s*(.*))?$/.exec(typed) ?? [])
    : [];
  const meant = withoutRepeats(movesMeant(state, own));
  if (meant.length === 1 && hasWall(meant[0]))
    return wall
      ? `That move is legal, but it cannot block ${wall}.`
      : `Add a comma and the square to block, as in ${moveToSan(state, meant[0])}.`;
  const attempt = attemptOf(state, own);
  if (!attempt)
    return `"${typed}" is not a move or a command. Try e4, Nf3, g1f3, "moves" or "help".`;
  if (attempt.kind === "castling")
    return whyNotText(castlingRefusal(state, attempt.isLong), namesIn(state));
  if (attempt.kind === "drop")
    return 'That piece cannot be dropped there. Type "moves" to see what can.';
  if (attempt.kind === "unknown-piece")
    return `No piece of this game is written ${attempt.letter}.`;

  const { starts, to } = attempt;
  const legal = withoutRepeats(listMoves(state)).filter(
    (move) => move.type === "move" && move.to === to && starts.includes(move.from),
  );
  if (legal.length > 0) {
    const spelled = legal.map((move) => `${moveToSan(state, move)} (${moveToText(state, move)})`);
    return `Say which you mean: ${listText(spelled).replace(/ and (?!.* and )/, " or ")}.`;
  }
  const [closest] = starts
    .flatMap((from) => whyNot(state, from, to) ?? [])
    .sort((a, b) => closeness(b) - closeness(a));
  return closest
    ? whyNotText(closest, namesIn(state))
    : `${namesIn(state).side(turn)} has no such piece there.`;
}
