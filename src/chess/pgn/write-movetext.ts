import { moveToText } from "../notation/move-text.js";
import type { Line } from "../record/annotations.js";
import type { GameTree, Played } from "../record/tree.js";
import type { ChessStep } from "../storage/follow-move.js";
import { escapedComment, escapedPlay } from "./escapes.js";
import { exportedPass, exportedSan } from "./export-san.js";

const LINE_WIDTH = 79;

/** Answers and actions go in comments, where programs that do not know them pass over them. */
function moveWord(step: ChessStep): string {
  const { before, move } = step;
  if (move.type === "pass") return exportedPass(step);
  const isOnBoard = move.type !== "choose" && move.type !== "action";
  return isOnBoard ? exportedSan(step) : `{[%play ${escapedPlay(moveToText(before, move))}]}`;
}

function addComments(words: string[], comments: readonly string[] = []): void {
  for (const text of comments.map(escapedComment)) if (text !== "") words.push(`{${text}}`);
}

function addLine(words: string[], line: Line<Played>): void {
  let followsWhite = false;
  for (const { step, startingComments, nags = [], comments, variations = [] } of line) {
    const { turn, fullmoves } = step.before;
    const word = moveWord(step);
    const isComment = word.startsWith("{");
    const isNumbered = !isComment && (turn === "white" || !followsWhite || startingComments);
    addComments(words, startingComments);
    words.push(isNumbered ? `${fullmoves}${turn === "white" ? "." : "..."} ${word}` : word);
    for (const nag of nags) words.push(`$${nag}`);
    addComments(words, comments);
    for (const variation of variations) {
      const start = words.length;
      addLine(words, variation);
      words[start] = `(${words[start]}`;
      words[words.length - 1] += ")";
    }
    followsWhite = turn === "white" && !isComment && !comments && variations.length === 0;
  }
}

/** A comment is never broken, because a reader could not tell our line ends from its author's. */
function wrapped(words: readonly string[]): string[] {
  const lines: string[] = [];
  for (const word of words) {
    const [first, ...rest] = word.split("\n");
    const last = lines.at(-1);
    if (last === undefined || last.length + 1 + first.length > LINE_WIDTH) lines.push(first);
    else lines[lines.length - 1] = `${last} ${first}`;
    for (const line of rest) lines.push(line);
  }
  return lines;
}

export function movetextLines({ comments, line }: GameTree, result: string): string[] {
  const words: string[] = [];
  addComments(words, comments);
  addLine(words, line);
  return wrapped([...words, result]);
}
