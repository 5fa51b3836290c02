import { a, listed, phrase } from "../../language/english.js";
import { type Noun, noun, type Tail } from "./nouns.js";

// A filter describes a kind of thing, "enemy pawn on rank 2", which a determiner makes a noun phrase.

export interface Modifier {
  readonly one: string;
  /** After a plural head, where that differs. */
  readonly many?: string;
  readonly tail?: Tail;
  /** It reads best next to the head, even in brackets. */
  readonly leads?: boolean;
}

export interface Kind {
  readonly adjectives: readonly string[];
  /** Alternatives, in the singular. */
  readonly heads: readonly string[];
  /** Whose they are, where no adjective says so. */
  readonly owner?: Noun;
  readonly modifiers: readonly Modifier[];
  /** Its order and limit, which apply after all the modifiers. */
  readonly cut?: string;
}

export function kind(head: string, ...modifiers: readonly Modifier[]): Kind {
  return { adjectives: [], heads: [head], modifiers };
}

export function after(preposition: string, { text, tail }: Noun): Modifier {
  return { one: `${preposition} ${text}`, tail };
}

export function modified(base: Kind, ...more: readonly (Modifier | undefined)[]): Kind {
  return { ...base, modifiers: [...base.modifiers, ...more.filter((one) => one !== undefined)] };
}

export function pluralOf(head: string): string {
  return /(s|x|ch|sh)$/.test(head) ? `${head}es` : `${head}s`;
}

const TAILS: readonly (Tail | undefined)[] = [undefined, "noun", "clause"];

/** Each modifier is about the nearest noun, so one that ends in a noun goes last or in brackets. */
function body({ adjectives, heads, modifiers, cut }: Kind, plural: boolean): Noun {
  const rank = ({ leads, tail }: Modifier): number => (leads ? -1 : TAILS.indexOf(tail));
  const ordered = modifiers.toSorted((one, other) => rank(one) - rank(other));
  const texts = ordered.map(({ one, many = one, tail }, at) => {
    const text = plural ? many : one;
    return tail && (cut || at < ordered.length - 1) ? `(${text})` : text;
  });
  const head = listed(plural ? heads.map(pluralOf) : heads, "or");
  const tail = cut ? undefined : (ordered.at(-1)?.tail ?? "noun");
  return noun(phrase(...adjectives, head, ...texts, cut && `(${cut})`), { tail, plural });
}

/** Without its owner, for a clause that has the owner as its subject. */
export function unowned(of: Kind, determiner: "a" | "no"): Noun {
  const { text, tail } = body(of, false);
  return { text: determiner === "a" ? a(text) : `no ${text}`, tail };
}

/** An owner stands before the head if it can, "that player's pawns", and otherwise after it. */
function withOwnerPlaced(of: Kind): Kind {
  const { owner, ...rest } = of;
  if (!owner || owner.genitive) return of;
  return { ...rest, modifiers: [after("belonging to", owner), ...of.modifiers] };
}

export function plural(given: Kind): Noun {
  const of = withOwnerPlaced(given);
  const all = body(of, true);
  return { ...all, text: phrase(of.owner?.genitive, all.text) };
}

/** "the first of the pawns", "3 of that player's pawns". */
export function someOf(part: string, of: Kind): Noun {
  const { text, tail } = plural(of);
  return { text: phrase(part, "of", !of.owner?.genitive && "the", text), tail };
}

const WITH_AN_OWNER = { a: "one", no: "none", any: "any", each: "each", every: "each" } as const;

export function determined(given: Kind, determiner: keyof typeof WITH_AN_OWNER): Noun {
  const of = withOwnerPlaced(given);
  const bare = body(of, false);
  const text = determiner === "a" ? a(bare.text) : `${determiner} ${bare.text}`;
  const isBare = !of.owner && !of.cut && of.modifiers.length === 0 && of.heads.length === 1;
  const isUniversal = determiner === "every" || determiner === "each";
  return {
    ...(of.owner ? someOf(WITH_AN_OWNER[determiner], of) : { text, tail: bare.tail }),
    quantified: determiner !== "a",
    none: isUniversal ? determined(of, "no").text : undefined,
    genitive: isBare ? `${text}'s` : undefined,
  };
}
