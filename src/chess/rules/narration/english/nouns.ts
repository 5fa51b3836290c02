import { listed } from "../../language/english.js";

// Noun phrases carry what is known about their grammar, so nothing has to be read back from text.

/**
 * What a phrase ends in. Words that follow a `noun` could be taken to describe it, and anything
 * that follows a `clause` could be taken for a part of it.
 */
export type Tail = "noun" | "clause";

export interface Noun {
  readonly text: string;
  readonly tail?: Tail;
  /** A list or a sum, which goes in brackets inside another phrase. */
  readonly compound?: boolean;
  readonly plural?: boolean;
  /** It has "every" or "any" in it, which a plain "not" would make ambiguous. */
  readonly quantified?: boolean;
  /** "no pawn" for "every pawn". */
  readonly none?: string;
  /** "its" or "White's", where such a form reads well. */
  readonly genitive?: string;
  /** For a side: "white", "enemy". */
  readonly adjective?: string;
  /** How it opens a relative clause, for a filter's candidate and what that has: "that", "whose rank". */
  readonly relative?: string;
}

export function noun(text: string, features: Omit<Noun, "text"> = {}): Noun {
  return { text, ...features };
}

/** A short phrase that can own things: "this piece", and so "this piece's rank". */
export function name(text: string, features: Omit<Noun, "text"> = {}): Noun {
  return { text, genitive: `${text}'s`, ...features };
}

function bracketed(inner: Noun): Noun {
  return { text: `(${inner.text})`, quantified: inner.quantified, plural: inner.plural };
}

/** For the end of another phrase. */
export function grouped(inner: Noun): Noun {
  return inner.compound ? bracketed(inner) : inner;
}

/** For the middle of another phrase. */
export function enclosed(inner: Noun): Noun {
  return inner.tail === "clause" ? bracketed(inner) : grouped(inner);
}

/** For a place where words that describe something else come next. */
export function closed(inner: Noun): Noun {
  return inner.tail ? bracketed(inner) : grouped(inner);
}

/** A phrase made of words and other phrases, each in brackets where it could be misread. */
export function np(words: TemplateStringsArray, ...parts: readonly (Noun | string)[]): Noun {
  const placed = parts.map((part, at) => {
    if (typeof part === "string") return noun(part);
    return at === parts.length - 1 && words[at + 1] === "" ? grouped(part) : enclosed(part);
  });
  return {
    text: words.map((word, at) => word + (placed[at]?.text ?? "")).join(""),
    tail: words.at(-1) === "" ? placed.at(-1)?.tail : undefined,
    quantified: placed.some((part) => part.quantified),
  };
}

/** Operands with a word between each two: "9 minus (5 minus 1)". */
export function chain(operands: readonly Noun[], word: string): Noun {
  const text = operands.map((operand) => enclosed(operand).text).join(` ${word} `);
  return { text, compound: true };
}

export function list(items: readonly Noun[], conjunction: "and" | "or"): Noun {
  if (items.length < 2) return items[0] ?? noun("nothing");
  const placed = items.map((item, at) => (at < items.length - 1 ? closed(item) : grouped(item)));
  const texts = placed.map(({ text }) => text);
  return {
    text: listed(texts, conjunction),
    tail: placed.at(-1)?.tail,
    compound: true,
    plural: conjunction === "and",
    quantified: true,
  };
}

/** "its rank", "White's hand", "the rank of the square ahead of it". */
export function owned(owner: Noun, thing: string): Noun {
  if (!owner.genitive) return np`the ${thing} of ${owner}`;
  const { quantified } = owner;
  const relative = owner.relative === "that" ? `whose ${thing}` : undefined;
  return { text: `${owner.genitive} ${thing}`, quantified, relative };
}

/** Adds a remark in brackets. */
export function remarked(inner: Noun, remark: string): Noun {
  const { text, quantified, relative } = closed(inner);
  return {
    text: `${text} (${remark})`,
    quantified,
    relative: relative && `${relative} (${remark})`,
  };
}
