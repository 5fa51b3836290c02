import { type Annotated, type Line, MAX_VARIATION_DEPTH } from "../record/annotations.js";

export interface Word {
  readonly text: string;
  readonly line: number;
}

interface Entry extends Word {
  startingComments?: string[];
  nags?: number[];
  comments?: string[];
  variations?: Entry[][];
}

interface OpenLine {
  readonly moves: Entry[];
  /** Those that came before its first move. */
  readonly comments: string[];
  /** The line of the file on which it began. */
  readonly since: number;
}

/** One game's tree of words, built in the order that the file has them. */
export class Movetext {
  /** The main line's moves, and the answers and actions that its comments hold. */
  readonly moves: Entry[] = [];
  /** Before the first move. */
  readonly comments: string[] = [];
  /** The first word of each variation that stood before any move, and so replaces none. */
  readonly strays: Word[] = [];
  private readonly variations: OpenLine[] = [];

  constructor(foreword: readonly string[]) {
    for (const comment of foreword) this.addComment(comment);
  }

  /** The line of the file on which the outermost open variation began. */
  get openSince(): number | undefined {
    return this.variations.at(0)?.since;
  }

  private get current(): Omit<OpenLine, "since"> {
    return this.variations.at(-1) ?? this;
  }

  addMove(word: Word): void {
    this.current.moves.push(word);
  }

  /** For a word that turns out to be the result. Its comments stay. */
  dropLastMove(): void {
    for (const comment of this.moves.pop()?.comments ?? []) this.addComment(comment);
  }

  addComment(written: string): void {
    const comment = written.trim();
    if (comment === "") return;
    const last = this.current.moves.at(-1);
    if (last) last.comments ??= [];
    (last?.comments ?? this.current.comments).push(comment);
  }

  addNags(nags: readonly number[]): void {
    const last = this.current.moves.at(-1);
    if (!last || nags.length === 0) return;
    last.nags ??= [];
    last.nags.push(...nags);
  }

  /** False if that would be too deep. */
  open(since: number): boolean {
    return this.variations.push({ moves: [], comments: [], since }) <= MAX_VARIATION_DEPTH;
  }

  close(): void {
    const closed = this.variations.pop();
    if (!closed) return;
    const [first] = closed.moves;
    const replaced = this.current.moves.at(-1);
    if (!first) for (const comment of closed.comments) this.addComment(comment);
    else if (!replaced) this.strays.push(first);
    else {
      first.startingComments = closed.comments;
      replaced.variations ??= [];
      replaced.variations.push(closed.moves);
    }
  }
}

/** Without walls, `e4,e5` is two moves. What is said after them belongs to the second. */
export function splitAtCommas(line: Line<Word>): Line<Word> {
  return line.flatMap((word): Annotated<Word> | Line<Word> => {
    if (!word.variations && !word.text.includes(",")) return word;
    const { variations, startingComments, ...rest } = word;
    const whole = variations ? { ...rest, variations: variations.map(splitAtCommas) } : rest;
    const [first, second] = word.text.split(",");
    if (second === undefined || word.text.includes(":")) return { ...whole, startingComments };
    return [
      { text: first, line: word.line, startingComments },
      { ...whole, text: second },
    ];
  });
}
