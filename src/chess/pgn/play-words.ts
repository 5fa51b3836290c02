import { Engine } from "../engine/engine.js";
import { findMove } from "../notation/find-move.js";
import { moveToText } from "../notation/move-text.js";
import { annotated, isAnnotated, type Line, type WrittenMove } from "../record/annotations.js";
import type { RecordedMove } from "../record/record.js";
import { playVariations, stepFor, writtenMove } from "../record/tree.js";
import { findPlayedMove, NULL_MOVE } from "../storage/follow-move.js";
import type { ChessState } from "../types/state.js";
import type { Word } from "./movetext.js";

/** A word that is no move, and the position in which it stands. */
export interface Refusal {
  readonly word: Word;
  readonly state: ChessState;
}

export interface PlayedWords {
  readonly moves: readonly RecordedMove[];
  /** After those moves. */
  readonly state: ChessState;
  /** Where the main line stops short. */
  readonly refused: Refusal | undefined;
  /** Where variations do. */
  readonly lost: readonly Refusal[];
}

/** Gives a word with English piece letters. */
export type Translate = (text: string) => string;

export const AS_WRITTEN: Translate = (text) => text;

/** With `wasPlayed`, an earlier engine allowed the main line, so today's bans do not stop it. */
export function playWords(
  first: ChessState,
  words: Line<Word>,
  translate: Translate,
  wasPlayed = false,
): PlayedWords {
  const moves: RecordedMove[] = [];
  const lost: Refusal[] = [];
  const engine = new Engine(first);
  function tryWord(state: ChessState, word: Word): [WrittenMove, ChessState] | null {
    const notation = word.text === "pass" ? NULL_MOVE : undefined;
    const step = stepFor(state, { text: translate(word.text), notation });
    if (!step) lost.push({ word, state });
    return step && [writtenMove({ step }), step.after];
  }
  for (const word of words) {
    const { state } = engine;
    const text = translate(word.text);
    const listed = wasPlayed ? findPlayedMove(engine, text) : findMove(engine, text);
    const move = listed ?? (text === "pass" ? engine.allowNullMove() : null);
    if (!move) return { state, moves, refused: { word, state }, lost };
    const made = { text: moveToText(engine, move), events: engine.play(move) };
    const played = listed ? made : { ...made, notation: NULL_MOVE };
    moves.push(
      isAnnotated(word) ? annotated(played, word, playVariations(state, word, tryWord)) : played,
    );
  }
  return { state: engine.state, moves, refused: undefined, lost };
}
