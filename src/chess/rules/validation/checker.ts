import { isJsonObject, type Json } from "../../../kit/json.js";
import { COLORS, type Problem } from "../../types/basics.js";
import { ATTRIBUTES } from "../language/attributes.js";
import type { EventShape } from "../language/event-facts.js";
import {
  type AttributeInfo,
  type Inspection,
  itemsOf,
  type ValueType,
  WORDS_OF_TYPE,
} from "../language/fields.js";
import { type Names, typeOf } from "../language/typing.js";

export interface Binding {
  readonly type: ValueType;
  /** The piece types that it is known to be among; empty when nothing is known. */
  readonly pieceTypes: readonly string[];
  /** For an answer to a choice between texts: those texts. */
  readonly words?: readonly string[];
}

/** What is in scope at one spot in a rule. `self` and `it` are among the keywords. */
export interface Spot {
  readonly path: string;
  readonly bindings: ReadonlyMap<string, Binding>;
  readonly keywords: ReadonlyMap<string, Binding>;
  readonly trigger: string | null;
  /** What `ctx-event` has to read; null for nothing. */
  readonly event: EventShape | null;
  /** Whether `its-side` means anything. */
  readonly hasSide: boolean;
  /** It is worked out while the moves are being decided. */
  readonly decidesMoves: boolean;
  /** What `relation` is to: a piece, or a player who is asked; the chooser; or the implied side. */
  readonly relatesTo: "subject" | "chooser" | "implied";
  /** Both players are asked, and each in turn counts as the chooser. */
  readonly asksBoth: boolean;
  /** `self` may be written, as the first release allowed, but there is no piece for it to be. */
  readonly lacksSelf: boolean;
  readonly nesting: number;
  readonly choices: number;
  readonly valueNesting: number;
}

export const ROOT: Spot = {
  path: "",
  bindings: new Map(),
  keywords: new Map(),
  trigger: null,
  event: null,
  hasSide: false,
  decidesMoves: false,
  relatesTo: "implied",
  asksBoth: false,
  lacksSelf: false,
  nesting: 0,
  choices: 0,
  valueNesting: 0,
};

export function pathTo(path: string, key: string | number): string {
  if (typeof key === "number") return `${path}[${key}]`;
  return path === "" || key === "" ? path + key : `${path}.${key}`;
}

/** Spelled out, because one is made for every value, and spreading took a fifth of validation's time. */
function moved(spot: Spot, path: string, valueNesting: number): Spot {
  const {
    bindings,
    keywords,
    trigger,
    event,
    hasSide,
    decidesMoves,
    relatesTo,
    asksBoth,
    lacksSelf,
    nesting,
    choices,
  } = spot;
  return {
    path,
    bindings,
    keywords,
    trigger,
    event,
    hasSide,
    decidesMoves,
    relatesTo,
    asksBoth,
    lacksSelf,
    nesting,
    choices,
    valueNesting,
  };
}

export function at(spot: Spot, key: string | number): Spot {
  return moved(spot, pathTo(spot.path, key), spot.valueNesting);
}

export function insideValue(spot: Spot): Spot {
  return moved(spot, spot.path, spot.valueNesting + 1);
}

export function withKeywords(
  spot: Spot,
  type: ValueType,
  names: readonly string[],
  pieceTypes: readonly string[] = [],
): Spot {
  const added = names.map((name, index): [string, Binding] => [
    name,
    { type, pieceTypes: index === 0 ? pieceTypes : [] },
  ]);
  return { ...spot, keywords: new Map([...spot.keywords, ...added]) };
}

export function withBinding(spot: Spot, name: Json | undefined, binding: Binding): Spot {
  return typeof name === "string"
    ? { ...spot, bindings: new Map([...spot.bindings, [name, binding]]) }
    : spot;
}

const MAX_PROBLEMS = 200;

/** Gathers the problems of one rule, and answers questions about the names that it may use. */
export class Checker {
  readonly problems: Problem[] = [];
  readonly pieceTypes: Set<string>;
  /** Those of `pieceTypes` that what has been checked so far names. */
  readonly typesNamed = new Set<string>();
  readonly declared = new Map<string, AttributeInfo>();
  /** The texts that the rule remembers or offers as options. */
  readonly texts = new Set<string>();
  /** The paths at which the rule treats the two colours differently. */
  readonly unevenParts: string[] = [];
  royalTypes: readonly string[] = ["king"];
  alike = false;
  nodes = 0;

  /** With `isStored`, whatever a release has accepted is accepted. */
  constructor(
    pieceTypes: Iterable<string>,
    readonly isStored = false,
  ) {
    this.pieceTypes = new Set(pieceTypes);
  }

  /** No further mistake will be listed, so none need be looked for. */
  get isFull(): boolean {
    return this.problems.length >= MAX_PROBLEMS;
  }

  report(code: string, path: string, message: string): void {
    if (!this.isFull || code === "too-many" || code === "too-large")
      this.problems.push({ code: `descriptor.primitives.${code}`, path, message });
  }

  /** For what can be run, but does not mean what it says. */
  refuse(code: string, path: string, message: string): void {
    const isTold = this.problems.some((problem) => problem.path.startsWith(path));
    if (!this.isStored && !isTold) this.report(code, path, message);
  }

  impliesSide(key: string, spot: Spot): void {
    const isChooser =
      key === "relation" && spot.relatesTo !== "implied"
        ? spot.relatesTo === "chooser"
        : !(this.alike && spot.hasSide);
    if (isChooser) this.unevenParts.push(pathTo(spot.path, key));
  }

  attribute(name: Json | undefined): AttributeInfo | null {
    return typeof name === "string"
      ? (this.declared.get(name) ?? ATTRIBUTES.get(name) ?? null)
      : null;
  }

  namesAt(spot: Spot): Names {
    return {
      binding: (name) => spot.bindings.get(name)?.type,
      keyword: (name) => spot.keywords.get(name)?.type,
      attribute: (name) => this.attribute(name),
      isPieceType: (word) => this.pieceTypes.has(word),
    };
  }

  /** `any` where it cannot be told, so that one mistake is reported once. */
  typeOf(raw: Json | undefined, spot: Spot): ValueType {
    return typeOf(raw, this.namesAt(spot), spot.valueNesting);
  }

  wordsOfType(type: ValueType, spot: Spot): readonly string[] | null {
    if (type === "cause") return spot.event?.causes ?? [];
    if (type === "piece-type") return [...this.pieceTypes];
    return type === "color" ? COLORS : (WORDS_OF_TYPE[type] ?? null);
  }

  private wordsFor(raw: Json | undefined, spot: Spot): readonly string[] | null {
    const options = isJsonObject(raw) && spot.bindings.get(String(raw.$var))?.words;
    const type = this.typeOf(raw, spot);
    if (options || (type !== "any" && type !== "text"))
      return options || this.wordsOfType(type, spot);
    const written = [raw].flat().filter((item) => typeof item === "string");
    return [...written, ...this.texts, ...Object.values(WORDS_OF_TYPE).flat()];
  }

  /** For a target or a piece filter. */
  pieceTypesOf(raw: Json | undefined, spot: Spot): readonly string[] {
    if (typeof raw === "string") return spot.keywords.get(raw)?.pieceTypes ?? [];
    if (!isJsonObject(raw)) return [];
    if (typeof raw.$var === "string") return spot.bindings.get(raw.$var)?.pieceTypes ?? [];
    return itemsOf(raw.pieceType).filter((type) => typeof type === "string");
  }

  inspection(spot: Spot): Inspection {
    return {
      trigger: spot.trigger,
      typeOf: (raw) => this.typeOf(raw, spot),
      pieceTypesOf: (raw) => this.pieceTypesOf(raw, spot),
      attribute: (name) => this.attribute(name),
      wordsFor: (raw) => this.wordsFor(raw, spot),
      royalTypes: this.royalTypes,
      refuse: (code, key, message) => this.refuse(code, pathTo(spot.path, key), message),
      uneven: (key) => void this.unevenParts.push(pathTo(spot.path, key)),
      impliesSide: (key) => this.impliesSide(key, spot),
      report: (code, key, message) => this.report(code, pathTo(spot.path, key), message),
    };
  }
}
