/** Every slot, in one order. Those that have moved are put back in place without sorting the rest. */
export class Ranking {
  private readonly compare: (a: number, b: number) => number;
  private readonly moved = new Set<number>();
  private slots = new Uint32Array();

  constructor(compare: (a: number, b: number) => number) {
    this.compare = compare;
  }

  /** For a slot that is new, or whose figures have changed. */
  move(slot: number): void {
    this.moved.add(slot);
  }

  private placeOf(slot: number, among: Uint32Array): number {
    let [low, high] = [0, among.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.compare(among[middle], slot) < 0) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** `count` is how many slots there are. */
  inOrder(count: number): Uint32Array {
    if (this.moved.size === 0) return this.slots;
    const isMoved = new Uint8Array(count);
    for (const slot of this.moved) isMoved[slot] = 1;
    let length = 0;
    const { slots } = this;
    for (let at = 0; at < slots.length; at++) if (!isMoved[slots[at]]) slots[length++] = slots[at];
    const [kept, merged] = [slots.subarray(0, length), new Uint32Array(count)];
    let from = 0;
    for (const [inserted, slot] of [...this.moved].sort(this.compare).entries()) {
      const place = this.placeOf(slot, kept);
      if (place > from) merged.set(kept.subarray(from, place), from + inserted);
      merged[place + inserted] = slot;
      from = place;
    }
    merged.set(kept.subarray(from), from + this.moved.size);
    this.moved.clear();
    this.slots = merged;
    return merged;
  }
}
