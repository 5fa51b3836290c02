import { a, phrase, possessive } from "./english.js";

// A filter narrates as a bare noun phrase, "pawn belonging to the chooser on rank 2". These put a
// determiner in front of one: "one of the chooser's pawns on rank 2".

const TAIL =
  / (?=(?:belonging to|opposed to|other than|for which|provided|owned by|that is|of|on|in|beside|within|among) |\()/;
const OWNER =
  /^belonging to (White|Black|the (?:chooser|opponent|other player)|that (?:player|side))(?!')\b ?/;

interface Parts {
  readonly head: string;
  readonly owner: string | null;
  readonly tail: string;
}

function partsOf(nouns: string): Parts {
  const [head] = nouns.split(TAIL);
  const rest = nouns.slice(head.length + 1);
  const owned = OWNER.exec(rest);
  return { head, owner: owned?.[1] ?? null, tail: rest.slice(owned?.[0].length ?? 0) };
}

function pluralOf({ head, owner, tail }: Parts): string {
  const heads = head.replace(/\w+(?=,| or |$)/g, (noun) =>
    /(s|x|ch|sh)$/.test(noun) ? `${noun}es` : `${noun}s`,
  );
  return phrase(owner ? possessive(owner, heads) : heads, tail.replace(/\bthat is /, "that are "));
}

export function plural(nouns: string): string {
  return pluralOf(partsOf(nouns));
}

export function one(nouns: string): string {
  return partsOf(nouns).owner ? `one of ${plural(nouns)}` : a(nouns);
}

export function every(nouns: string): string {
  const only = /^(.*) \(only the (first|last)(?:, (.*))?\)$/.exec(nouns);
  if (only) {
    const all = `${partsOf(only[1]).owner ? "" : "the "}${plural(only[1])}`;
    return phrase(`the ${only[2]} of ${all}`, only[3]);
  }
  return partsOf(nouns).owner ? `each of ${plural(nouns)}` : `every ${nouns}`;
}

export function several(count: string, nouns: string): string {
  if (count === "1") return one(nouns);
  if (!/^\d+$/.test(count))
    return `as many ${partsOf(nouns).owner ? "of " : ""}${plural(nouns)} as ${count}`;
  return phrase(count, partsOf(nouns).owner !== null && "of", plural(nouns));
}

/** "there is a pawn", or "the chooser has a pawn". */
export function thereIs(nouns: string): string {
  const { head, owner, tail } = partsOf(nouns);
  return owner ? phrase(owner, "has", a(head), tail) : `there is ${a(nouns)}`;
}

/** "no pawn can move" for the subject "every pawn"; "this piece cannot move" for a single one. */
export function cannot(subject: string, verbs: string): string {
  const none = subject.replace(/^each of /, "none of ").replace(/^(every|each) /, "no ");
  return none === subject ? `${subject} cannot ${verbs}` : `${none} can ${verbs}`;
}
