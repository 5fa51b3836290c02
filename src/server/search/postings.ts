/** The slots that have one word. The array doubles as it fills, so only `length` of it counts. */
export interface PostingList {
  readonly word: string;
  slots: Uint32Array;
  length: number;
}

/** For each word, the slots that have it. */
export class Postings {
  private readonly lists = new Map<string, PostingList>();
  private readonly byFirstLetter = new Map<string, PostingList[]>();

  private newList(word: string): PostingList {
    const list = { word, slots: new Uint32Array(2), length: 0 };
    this.lists.set(word, list);
    const group = this.byFirstLetter.get(word[0]);
    if (group) group.push(list);
    else this.byFirstLetter.set(word[0], [list]);
    return list;
  }

  add(words: readonly string[], slot: number): void {
    for (const word of words) {
      const list = this.lists.get(word) ?? this.newList(word);
      if (list.length === list.slots.length) {
        const larger = new Uint32Array(2 * list.length);
        larger.set(list.slots);
        list.slots = larger;
      }
      list.slots[list.length++] = slot;
    }
  }

  exactly(word: string): PostingList[] {
    const list = this.lists.get(word);
    return list ? [list] : [];
  }

  beginningWith(prefix: string): PostingList[] {
    return this.byFirstLetter.get(prefix[0])?.filter(({ word }) => word.startsWith(prefix)) ?? [];
  }
}
