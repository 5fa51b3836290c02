import { firstMistake } from "../files/walk-json.js";

/** How deep a move lies in a record: inside the document, and inside its `moves`. */
const MOVE_DEPTH = 2;

/** A broken record, closed after its last whole move; null if it breaks before its moves. */
export function salvage(text: string): string | null {
  let end = 0;
  firstMistake(text, (offset, depth, field) => {
    if (depth === MOVE_DEPTH && field === "moves") end = offset;
  });
  return end === 0 ? null : `${text.slice(0, end)}]}`;
}
