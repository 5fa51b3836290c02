export const EXACT = 1;
export const AT_LEAST = 2;
export const AT_MOST = 3;

const FIELDS = 4;
const WORD = 0x1_0000_0000;

/** What search has learnt about positions, by key. A newer entry replaces an older one. */
export class Transpositions {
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

  store(key: number, move: number, score: number, depth: number, bound: number): void {
    const { entries } = this;
    const at = (key & this.mask) * FIELDS;
    entries[at] = checkOf(key);
    entries[at + 1] = move;
    entries[at + 2] = score;
    entries[at + 3] = (depth << 2) | bound;
  }
}

/** The key's top 32 bits; its lowest choose the slot. */
function checkOf(key: number): number {
  return (key / (WORD / 2048)) | 0;
}
