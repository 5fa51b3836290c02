import { SURE_WIN } from "./scores.js";

const EXACT = 1;
const AT_LEAST = 2;
const AT_MOST = 3;

/** What a search between the bounds shows, when it gives `score`. */
export function boundOf(score: number, low: number, high: number): number {
  return score >= high ? AT_LEAST : score > low ? EXACT : AT_MOST;
}

/** In place of a static evaluation, for a position that has not had one. */
export const UNJUDGED = -0x8000;

// An entry is the key's high word, a move, a score, and a word with the static evaluation, the depth
// and the bound. The key's low word chooses its slot.
const FIELDS = 4;
const MUCH_DEEPER = 3;

function depthIn(word: number): number {
  return (word & 0xffff) >> 2;
}

/** What search has learnt about positions, by key. A newer entry replaces an older one, unless it says far less. */
export class TranspositionTable {
  private readonly entries: Int32Array;
  private readonly mask: number;
  /** Of the entry that `find` last found. */
  move = 0;
  score = 0;
  judged = 0;
  depth = 0;
  bound = 0;

  constructor(expectedNodes: number) {
    const bits = Math.max(8, Math.min(20, Math.ceil(Math.log2(expectedNodes))));
    this.mask = (1 << bits) - 1;
    this.entries = new Int32Array(FIELDS << bits);
  }

  find(low: number, high: number): boolean {
    const { entries } = this;
    const at = (low & this.mask) * FIELDS;
    const word = entries[at + 3];
    if (entries[at] !== high || word === 0) return false;
    this.move = entries[at + 1];
    this.score = entries[at + 2];
    this.judged = word >> 16;
    this.depth = depthIn(word);
    this.bound = word & 3;
    return true;
  }

  /** Whether the score that was last found is no more than the true one. */
  get isLowerBound(): boolean {
    return this.bound !== AT_MOST;
  }

  /** Whether what was last found, which is `score` at this ply, settles a search between the bounds. */
  settles(score: number, low: number, high: number): boolean {
    return this.bound === EXACT || (this.bound === AT_LEAST ? score >= high : score <= low);
  }

  /** What an earlier search found is a better guess than a look at the board, where its bound allows. */
  refines(score: number, judged: number): boolean {
    return Math.abs(score) < SURE_WIN && this.bound !== (score > judged ? AT_MOST : AT_LEAST);
  }

  store(
    low: number,
    high: number,
    move: number,
    score: number,
    judged: number,
    depth: number,
    bound: number,
  ): void {
    const { entries } = this;
    const at = (low & this.mask) * FIELDS;
    const isSame = entries[at] === high;
    const known = depthIn(entries[at + 3]);
    if (depth === 0 ? known > (isSame ? 0 : MUCH_DEEPER) : isSame && known > depth + MUCH_DEEPER)
      return;
    entries[at] = high;
    if (move !== 0 || !isSame) entries[at + 1] = move;
    entries[at + 2] = score;
    entries[at + 3] = (judged << 16) | (depth << 2) | bound;
  }
}
