import { Engine } from "../engine/engine.js";
import { findMove } from "../notation/find-move.js";
import { moveToText } from "../notation/move-text.js";
import type { RecordedMove } from "../record/record.js";
import { findPlayedMove, NULL_MOVE } from "../storage/follow-move.js";
import type { ChessState } from "../types/state.js";
import type { Word } from "./scan.js";

export interface Line {
  readonly moves: readonly RecordedMove[];
  /** After those moves. */
  readonly state: ChessState;
  /** The first word that is no move. */
  readonly refused: Word | undefined;
}

/** With `wasPlayed`, an earlier engine allowed these moves, so today's bans do not stop them. */
export function playWords(first: ChessState, words: readonly Word[], wasPlayed = false): Line {
  const moves: RecordedMove[] = [];
  const engine = new Engine(first);
  for (const { text } of words) {
    const listed = wasPlayed ? findPlayedMove(engine, text) : findMove(engine, text);
    const move = listed ?? (text === "pass" ? engine.allowNullMove() : null);
    if (!move) break;
    const played = { text: moveToText(engine, move), events: engine.play(move) };
    moves.push(listed ? played : { ...played, notation: NULL_MOVE });
  }
  return { state: engine.state, moves, refused: words[moves.length] };
}
