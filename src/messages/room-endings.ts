import { type Color, type GameDetails, type Look, otherColor } from "../chess/index.js";
import { chessText } from "./chess.js";
import { translator } from "./translator.js";
import { sideName } from "./wording.js";

const REASONS = {
  "room.win.resignation": "{loser} resigned.",
  "room.win.time": "{loser} ran out of time.",
  "room.win.forfeit": "{loser} was away when the time to choose ran out.",
  "room.win.abandonment": "{loser} left the game.",
  "room.draw.agreement": "The players agreed to a draw.",
  "room.draw.time": "Time ran out, but not against a side that could win on it.",
  "room.draw.abandonment": "Both players were away when the time to choose ran out.",
  "room.draw.length": "The game reached the most moves and answers that a room can hold.",
  "room.aborted.player": "A player called it off before both had moved.",
  "room.aborted.closed": "The host closed the room before anybody joined.",
  "room.aborted.idle": "Nothing happened in the room for too long.",
  "room.aborted.unstarted": "A first move was not made in time, so nobody loses.",
  "room.aborted.stalled": "A player called it off after a long wait for a move, so nobody loses.",
  "room.aborted.rules": "Its rules needed more work than the server allows.",
};
type ReasonKey = keyof typeof REASONS;

const t = translator({ ...REASONS, aborted: "Game aborted" });

export function isRoomReason(key: string): key is ReasonKey {
  return Object.hasOwn(REASONS, key);
}

/** Why an online game ended off the board: "Black resigned." */
export function roomReasonText(reasonKey: ReasonKey, winner?: Color, look?: Look): string {
  return t(reasonKey, { loser: winner ? sideName(otherColor(winner), look) : "" });
}

/** "White wins. Black resigned." Null for an ending that the last position shows by itself. */
export function recordedEndingText({ ending }: GameDetails, look?: Look): string | null {
  if (!ending || !isRoomReason(ending.reasonKey)) return null;
  const winner = ending.result === "1-0" ? "white" : ending.result === "0-1" ? "black" : undefined;
  const undecided = ending.result === "*" ? t("aborted") : chessText("chess.result.drawn");
  return chessText("chess.result", {
    result: winner ? chessText("chess.result.won", { winner: sideName(winner, look) }) : undecided,
    reason: roomReasonText(ending.reasonKey, winner, look),
  });
}
