import { shown } from "../../chess/files/nearest-name.js";
import { type ChessStep, moveToText, type Problem } from "../../chess/index.js";
import {
  annotated,
  type Line,
  mapLine,
  parseLine,
  textsIn,
  type WrittenMove,
} from "../../chess/record/annotations.js";
import { type GameTree, playLine, stepFor } from "../../chess/record/tree.js";
import { NULL_MOVE } from "../../chess/storage/follow-move.js";
import { isList, isRecord } from "../../kit/json.js";
import { orNull } from "../../kit/saved-history.js";
import type { PlayedChess } from "./chess-games.js";
import { t } from "./messages.js";

// An analysis is the save of the game that was played, with its tree in the save's notes. Backups,
// other tabs and copies then need nothing of their own.

const VERSION = 1;

export interface StoredTree {
  readonly version: typeof VERSION;
  readonly comments?: readonly string[];
  readonly moves: Line<WrittenMove>;
}

export function storedTree({ comments, line }: GameTree): StoredTree {
  const moves = mapLine(line, ({ step: { before, move, notation } }) => ({
    text: notation === NULL_MOVE ? NULL_MOVE : moveToText(before, move),
  }));
  return annotated({ version: VERSION, moves } as const, { comments });
}

/** The moves that were played are shown as they were stored, and the others are played. Null if it is no tree. */
export function reopenTree(
  { history, state }: PlayedChess,
  json: unknown,
): { readonly tree: GameTree; readonly problems: readonly Problem[] } | null {
  if (!isRecord(json) || json.version !== VERSION || !isList(json.moves)) return null;
  const moves = orNull(() => parseLine(json.moves));
  if (!moves) return null;
  const problems: Problem[] = [];
  const unused = new Map(history.map((step) => [step.before, step]));
  const isSame = ({ before, move, notation }: ChessStep, text: string): boolean =>
    text === moveToText(before, move) || text === notation;
  const line = playLine(history[0]?.before ?? state, moves, (before, written) => {
    const played = unused.get(before);
    const isPlayed = played && isSame(played, written.text);
    if (isPlayed) unused.delete(before);
    const step = isPlayed ? played : stepFor(before, written);
    if (step) return [{ step }, step.after];
    const message = t("analysis.lost-line", { move: shown(written.text) });
    problems.push({ code: "analysis.illegal-move", path: "", message });
    return null;
  });
  return { tree: annotated({ line }, { comments: textsIn(json.comments) }), problems };
}
