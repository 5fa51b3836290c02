import { isJsonObject, isList, type Json, type JsonObject } from "../../../../kit/json.js";
import { oneLine } from "../../../../kit/one-line.js";
import type { Color } from "../../../types/basics.js";
import { spaced } from "../../language/english.js";
import { itemsOf, type ValueType } from "../../language/fields.js";
import { OWNER, side } from "./sides.js";
import { membersOf, type Quantifier, type Term, term, termAt } from "./term.js";

/** Something that an enclosing block or filter has picked out. */
export interface Binding {
  /** Absent when the rule cannot refer to it. A reader still counts it. */
  readonly name?: Json;
  readonly type: ValueType;
  /** `named`: told by its name. `candidate`: a filter is testing it. */
  readonly role: "picked" | "named" | "candidate";
  readonly several?: boolean;
  /** The one type that the piece is known to have. */
  readonly pieceType?: Term;
  /** It is known not to be royal. */
  readonly ordinary?: boolean;
  /** The square was open when it was picked. */
  readonly open?: boolean;
}

/** What is in scope at one place in a rule, and so what each of its words refers to. */
export interface Telling {
  /** What carries each of the rule's counters. */
  readonly counters: ReadonlyMap<string, string>;
  readonly memories: ReadonlyMap<string, Pick<Binding, "type" | "several" | "ordinary">>;
  /** The names of the piece types that the rule adds, by id. */
  readonly pieceNames: ReadonlyMap<string, string>;
  /** Sides that are left out are `own`, and not the chooser. */
  readonly alike: boolean;
  /** All the words that the rule uses. What it never asks about need not be told. */
  readonly words: ReadonlySet<string>;
  readonly trigger: string | null;
  /** Outermost first. */
  readonly bindings: readonly Binding[];
  readonly self: Term | null;
  readonly owner: Term;
  /** The owner, except where both players have been asked. */
  readonly chooser: Term;
  /** The side of the piece, move, turn, action or ending that this place is about. */
  readonly own: Term | null;
  /** The event's `player`. */
  readonly player: Term;
  /** The side that `relation` is to, where that is not the side of `self`. */
  readonly ally?: Term;
  /** The player who picks among what is being described. */
  readonly asked?: Term;
  /** The sentence speaks of other pieces than `self`, so "its" could be taken for one of them. */
  readonly crowded?: boolean;
  /** The sentence is told apart from the blocks that it stands in. */
  readonly apart?: boolean;
  /** How deep in a value this is. */
  readonly depth: number;
}

/** An unfinished rule may have anything where a word belongs. */
export function wordOf(raw: unknown): string {
  return typeof raw === "string" ? raw : "";
}

export function objectsIn(raw: Json | undefined): JsonObject[] {
  return itemsOf(raw).filter(isJsonObject);
}

/** Every key and string in some JSON, however deep. */
export function wordsIn(json: Json | undefined): string[] {
  const words: string[] = [];
  const pending = [json];
  while (pending.length > 0) {
    const next = pending.pop();
    if (typeof next === "string") words.push(next);
    else if (isList(next)) for (const item of next) pending.push(item);
    else if (isJsonObject(next)) for (const entry of Object.entries(next)) pending.push(...entry);
  }
  return words;
}

/** What a rule's header and piece definitions put in scope. The rule may be unfinished. */
export function headerTelling(rule: JsonObject, chooser?: Color): Telling {
  const owner = chooser ? side(chooser) : OWNER;
  const defined = objectsIn(rule.primitives)
    .filter(({ kind }) => kind === "define-piece")
    .flatMap(({ params }) => objectsIn(params));
  return {
    counters: new Map(
      objectsIn(rule.counters).map(({ name, of = "piece" }) => [wordOf(name), wordOf(of)]),
    ),
    memories: new Map(),
    pieceNames: new Map(defined.map(({ id, name }) => [wordOf(id), oneLine(wordOf(name))])),
    alike: rule.sides === "alike",
    words: new Set(wordsIn(rule.primitives)),
    trigger: null,
    bindings: [],
    self: null,
    owner,
    chooser: owner,
    own: null,
    player: side("to-move"),
    depth: 0,
  };
}

export function withBinding(telling: Telling, binding: Binding): Telling {
  return { ...telling, bindings: [...telling.bindings, binding] };
}

/** The side that one left out means. */
export function defaultSide({ alike, own, chooser }: Telling): Term {
  return (alike && own) || chooser;
}

/** The side from whose edge squares are taken in order; nothing where that is always White. */
export function viewpointOf({ alike, own }: Telling): Term | undefined {
  return alike ? (own ?? side("to-move")) : undefined;
}

export function textTerm(text: Json): Term {
  return term("text", { text: oneLine(wordOf(text)) }, "text");
}

/** A name that a rule gives, as words; as it was typed if another would read the same. */
export function nameTerm(name: Json | undefined, { counters, memories, bindings }: Telling): Term {
  const typed = wordOf(name);
  const others = [...counters.keys(), ...memories.keys(), ...bindings.map((one) => one.name)];
  const isTaken = (other: Json | undefined): boolean =>
    typeof other === "string" && other !== typed && spaced(other) === spaced(typed);
  return textTerm(others.some(isTaken) ? typed : spaced(typed));
}

export function bindingNamed(name: Json | undefined, { bindings }: Telling): Binding | undefined {
  return bindings.findLast((binding) => binding.name === name);
}

export function candidateOf({ bindings }: Telling): Binding | undefined {
  return bindings.findLast(({ role }) => role === "candidate");
}

/** How a binding is told apart from the others in scope. */
export function referenceTo(binding: Binding, telling: Telling, reading: Quantifier): Term {
  const { name, type, role, several, pieceType, ordinary, open } = binding;
  const quantifier = several ? reading : undefined;
  if (binding === candidateOf(telling)) return term("candidate", {}, type);
  if (role !== "picked")
    return term("named", { name: nameTerm(name, telling), ordinary }, type, quantifier);
  const peers = telling.bindings.filter((other) => other.role === role && other.type === type);
  const idOf = (one: Binding): unknown => one.pieceType?.params.id;
  const twins = peers.filter((other) => idOf(other) === idOf(binding));
  const isPlain = peers.length === 1 || (pieceType !== undefined && twins.length === 1);
  const params = {
    pieceType: isPlain || twins.length === peers.length ? pieceType : undefined,
    ordinal: !isPlain && peers.indexOf(binding) + 1,
    ordinary,
    open,
    apart: telling.apart,
  };
  return term("picked", params, type, quantifier);
}

/** Whether a piece, or all that a filter picks out, is known not to be royal. */
export function isOrdinary(pieces: Term): boolean {
  const { key, params } = pieces;
  if (key === "value.select" || key === "first") return isOrdinary(termAt(pieces, "source"));
  const types = membersOf(termAt(pieces, "pieceType"));
  const isCommon = (type: Term): boolean => type.key === "piece-type" && !type.params.mayBeRoyal;
  if (key === "list") return membersOf(pieces).every(isOrdinary);
  if (key !== "filter.pieces") return params.ordinary === true;
  return params.excludeKing === true || (!params.royal && types.every(isCommon));
}
