import { hashSeed } from "../../kit/rng.js";
import { MARKER_KINDS } from "../types/basics.js";
import type { Expiry, Extras, Marker, Origin, RuleInForce, Suspension } from "../types/state.js";

// The extras' share of the search's key: a sum with a term for each field.

/** A finaliser of MurmurHash3, over two words. */
export function mix(hash: number, word: number): number {
  let mixed = (Math.imul(hash, 0x9e3779b1) + word) | 0;
  mixed = Math.imul(mixed ^ (mixed >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return mixed ^ (mixed >>> 16);
}

const digests = new WeakMap<object, number>();

/** For what changes seldom. Nothing in the extras is ever edited, so each object is read once. */
function digest(value: object): number {
  let known = digests.get(value);
  if (known === undefined) {
    known = hashSeed(JSON.stringify(value)) | 0;
    digests.set(value, known);
  }
  return known;
}

function timedKey({ rule, instance, chooser, filter = -1 }: Origin, until: Expiry | null): number {
  const expiry = typeof until === "number" ? until : -1 - (until?.charCodeAt(0) ?? 0);
  return mix(mix(mix(2 * rule + (chooser === "white" ? 1 : 2), instance), filter), expiry);
}

function rulesKey(rules: readonly RuleInForce[]): number {
  let key = 0;
  for (const { origin, until } of rules) key = mix(key, timedKey(origin, until));
  return key;
}

/** Ids tell only in which order the markers came, so they are left out. */
function markersKey(markers: readonly Marker[]): number {
  let sum = 0;
  for (const { kind, square, origin, owner, until, inert, link, label } of markers) {
    const exit = link === undefined ? -1 : (markers.find(({ id }) => id === link)?.square ?? -1);
    const look = 8 * MARKER_KINDS.indexOf(kind) + (inert ? 4 : 0);
    const side = owner === null ? 0 : owner === "white" ? 1 : 2;
    const key = mix(mix(timedKey(origin, until), square), (exit << 12) + look + side);
    sum = (sum + (label === undefined ? key : mix(key, hashSeed(label)))) | 0;
  }
  return sum;
}

function orderedKey(items: readonly object[]): number {
  let key = 0;
  for (const item of items) key = mix(key + 1, digest(item));
  return key;
}

function recordKey(record: Readonly<Record<string, object>>): number {
  let sum = 0;
  for (const id in record) sum = (sum + mix(Number(id), digest(record[id]))) | 0;
  return sum;
}

function suspensionKey(suspended: Suspension | null): number {
  if (!suspended) return 0;
  const { choice, frames, queue, agenda, choicesAsked, turnOver } = suspended;
  const { options, sealed, asker, cards } = choice;
  const parts = [options, sealed, ...(asker ? [asker] : []), ...(cards ?? []), ...frames];
  const rest = mix(orderedKey(queue), orderedKey(agenda));
  return mix(mix(orderedKey(parts), rest), 2 * choicesAsked + Number(turnOver));
}

/** The generator and the next id make no difference to what can be played. */
type Keyed = Exclude<keyof Extras, "rng" | "serial">;

const TERMS: { readonly [Field in Keyed]: (value: Extras[Field]) => number } = {
  rules: rulesKey,
  grants: orderedKey,
  markers: markersKey,
  memory: recordKey,
  spent: recordKey,
  fallen: orderedKey,
  lastMoves: orderedKey,
  suspended: suspensionKey,
  ended: (ending) => (ending ? digest(ending) : 0),
  secrets: (secrets) => (secrets ? mix(digest(secrets.cards), digest(secrets.nextCardTurn)) : 0),
  turnChanges: (changes) => (changes ? digest(changes) : 0),
  refused: (refused) => (refused ? digest(refused) : 0),
};
const FIELDS = Object.keys(TERMS) as Keyed[];

function termOf<Field extends Keyed>(extras: Extras, field: Field, index: number): number {
  return mix(index + 1, TERMS[field](extras[field]));
}

export function extrasKey(extras: Extras): number {
  return FIELDS.reduce((sum, field, index) => (sum + termOf(extras, field, index)) | 0, 0);
}

/** What to add to the key of `before` to get that of `after`. */
export function extrasKeyChange(before: Extras, after: Extras): number {
  let change = 0;
  for (let index = 0; index < FIELDS.length; index++) {
    const field = FIELDS[index];
    if (before[field] !== after[field])
      change = (change + termOf(after, field, index) - termOf(before, field, index)) | 0;
  }
  return change;
}
