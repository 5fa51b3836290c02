/** How deep a move lies in a record: inside the document, and inside its `moves`. */
const LIST_DEPTH = 2;

function parses(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/** The offsets at which the list of moves could be closed: at its start, and after each move. */
function cutPoints(text: string): number[] {
  const cuts: number[] = [];
  let depth = 0;
  let isInString = false;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') isInString = !isInString;
    else if (isInString) at += character === "\\" ? 1 : 0;
    else if (character === "{" || character === "[") {
      depth++;
      if (depth === LIST_DEPTH && character === "[") cuts.push(at + 1);
    } else if ((character === "}" || character === "]") && --depth === LIST_DEPTH) {
      if (cuts.length > 0) cuts.push(at + 1);
    }
  }
  return cuts;
}

/** The longest start of a broken record that is JSON once closed, or null if there is none. */
export function salvage(text: string): string | null {
  const cuts = cutPoints(text);
  const closedAt = (index: number): string => `${text.slice(0, cuts[index])}]}`;
  // Every cut before the damage parses and none after it does, so it can be found by halving.
  let good = -1;
  let bad = cuts.length;
  while (bad - good > 1) {
    const middle = Math.floor((good + bad) / 2);
    if (parses(closedAt(middle))) good = middle;
    else bad = middle;
  }
  return good < 0 ? null : closedAt(good);
}
