import { SURE_WIN } from "./scores.js";

const EXACT = 1;
const AT_LEAST = 2;
const AT_MOST = 3;

/** What a search between the bounds shows, when it gives `score`. */
export function boundOf(score: number, low: number, high: number): number {
  return score >= high ? AT_LEAST : score > low ? EXACT : AT_MOST;
}

const FIELDS = 4;
const MUCH_DEEPER = 3;
const WORD = 0x1_0000_0000;

/** What search has learnt about positions, by key. A newer entry replaces an older one, unless it says far less. */
export class TranspositionTable {
  private readonly entries: Int32Array;
  private readonly mask: number;
  /** Of the entry that `find` last found. */
  move = 0;
  score = 0;
  depth = 0;
  bound = 0;

  constructor(expectedNodes: number) {
    const bits = Math.max(8, Math.min(20, Math.ceil(Math.log2(expectedNodes))));
    this.mask = (1 << bits) - 1;
    this.entries = new Int32Array(FIELDS << bits);
  }

  find(key: number): boolean {
    const { entries } = this;
    const at = (key & this.mask) * FIELDS;
    if (entries[at] !== checkOf(key) || entries[at + 3] === 0) return false;
    this.move = entries[at + 1];
    this.score = entries[at + 2];
    this.depth = entries[at + 3] >> 2;
    this.bound = entries[at + 3] & 3;
    return true;
  }

  /** Whether what was last found, which is `score` at this ply, settles a search between the bounds. */
  settles(score: number, low: number, high: number): boolean {
    return this.bound === EXACT || (this.bound === AT_LEAST ? score >= high : score <= low);
  }

  /** What an earlier search found is a better guess than a look at the board, where its bound allows. */
  refines(score: number, judged: number): boolean {
    return Math.abs(score) < SURE_WIN && this.bound !== (score > judged ? AT_MOST : AT_LEAST);
  }

  store(key: number, move: number, score: number, depth: number, bound: number): void {
    const { entries } = this;
    const at = (key & this.mask) * FIELDS;
    const isSame = entries[at] === checkOf(key);
    const known = entries[at + 3] >> 2;
    if (depth === 0 ? known > (isSame ? 0 : MUCH_DEEPER) : isSame && known > depth + MUCH_DEEPER)
      return;
    entries[at] = checkOf(key);
    if (move !== 0 || !isSame) entries[at + 1] = move;
    entries[at + 2] = score;
    entries[at + 3] = (depth << 2) | bound;
  }
}

/** The key's top 32 bits; its lowest choose the slot. */
function checkOf(key: number): number {
  return (key / (WORD / 2048)) | 0;
}
