import { isTerm, type Term, termAt, termsIn } from "../tree/term.js";
import { BE, type Clause, clause, written } from "./clauses.js";
import type { Kind } from "./kinds.js";
import { type Noun, noun } from "./nouns.js";

/** How each key is said, as a part of speech. */
export type Entries<Part> = Readonly<Record<string, (p: Reader) => Part>>;

export interface Lexicon {
  readonly nouns: Entries<Noun>;
  readonly kinds: Entries<Kind>;
  readonly clauses: Entries<Clause>;
  readonly sentences: Entries<string>;
}

/** Entries whose keys share a prefix. */
export function under<Part>(prefix: string, entries: Entries<Part>): Entries<Part> {
  return Object.fromEntries(Object.entries(entries).map(([key, say]) => [`${prefix}.${key}`, say]));
}

/** Gives an entry its term's parameters as parts of speech. */
export class Reader {
  readonly term: Term;
  private readonly lexicon: Lexicon;

  constructor(lexicon: Lexicon, term: Term) {
    this.lexicon = lexicon;
    this.term = term;
  }

  of(other: Term): Reader {
    return new Reader(this.lexicon, other);
  }

  at(name: string): Reader {
    return this.of(termAt(this.term, name));
  }

  all(name: string): Reader[] {
    return termsIn(this.term.params[name]).map((item) => this.of(item));
  }

  has(name: string): boolean {
    return this.term.params[name] !== undefined;
  }

  /** Whether it has no parameter but these. The order of squares counts for none. */
  hasOnly(...names: readonly string[]): boolean {
    return Object.keys(this.term.params).every(
      (name) => name === "viewpoint" || names.includes(name),
    );
  }

  is(...keys: readonly string[]): boolean {
    return keys.includes(this.term.key);
  }

  number(name: string): number {
    return Number(this.term.params[name]);
  }

  words(name: string): string[] {
    const given = [this.term.params[name] ?? []].flat();
    return given.map((word) => String(isTerm(word) ? word.params.text : word));
  }

  /** One of the language's words, or a user's text. */
  word(name: string): string {
    return this.words(name)[0] ?? "";
  }

  /** Each of these reads the parameter that is named, or else this term itself. */
  noun(name?: string): Noun {
    if (name) return this.at(name).noun();
    const say = this.lexicon.nouns[this.term.key];
    if (say) return say(this);
    const { text } = written(this.said(this.lexicon.clauses));
    return noun(`whether ${text}`, { tail: "clause", compound: true });
  }

  text(name?: string): string {
    return this.noun(name).text;
  }

  clause(name?: string): Clause {
    if (name) return this.at(name).clause();
    const say = this.lexicon.clauses[this.term.key];
    return say ? say(this) : clause(this.said(this.lexicon.nouns), BE, "true");
  }

  kind(name?: string): Kind {
    return (name ? this.at(name) : this).said(this.lexicon.kinds);
  }

  sentence(): string {
    return this.said(this.lexicon.sentences);
  }

  private said<Part>(entries: Entries<Part>): Part {
    const say = entries[this.term.key];
    if (!say) throw new RangeError(`English has no words for "${this.term.key}".`);
    return say(this);
  }
}
