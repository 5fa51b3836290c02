import { didYouMean, shown } from "../../files/nearest-name.js";
import { isCustom, KINDS, type Kind } from "./kinds.js";
import { OPTIONS, type OptionName, type Options, SPELLINGS } from "./options.js";
import { Refusal } from "./problems.js";
import type { Entry } from "./sections.js";
import {
  badValue,
  type Piece,
  type Pieces,
  type Reader,
  type Region,
  readFlag,
  readRank,
  readRegion,
  wholeRanks,
} from "./values.js";

/** What some built-in games have, and hand on, though no option says it. */
export interface Traits {
  /** The king follows `diagonalLines`, as a wazir does. */
  readonly kingFollowsLines?: boolean;
  /** A second letter that a FEN may have for a kind. */
  readonly otherLetters?: Readonly<Record<Kind, string>>;
  /** Drops need no piece in hand. */
  readonly endlessHands?: boolean;
}

/** One variant, with all that it inherits. */
export interface Settings {
  readonly options: Options;
  readonly pieces: Pieces;
  /** By the option's name, such as `mobilityRegionWhiteRook`. */
  readonly regions: ReadonlyMap<string, Region>;
  readonly traits: Traits;
}

export const NO_PARENT: Settings = {
  options: Object.fromEntries(
    Object.entries(OPTIONS).map(([name, { usual }]) => [name, usual]),
  ) as Options,
  pieces: new Map(),
  regions: new Map(),
  traits: {},
};

interface Draft {
  options: { -readonly [Name in OptionName]: Options[Name] };
  readonly pieces: Map<Kind, Piece>;
  readonly regions: Map<string, Region>;
  traits: Traits;
}

type Setter = (draft: Draft, text: string) => void;

export function regionOption(side: "White" | "Black", kind: Kind): string {
  return `mobilityRegion${side}${kind[0].toUpperCase()}${kind.slice(1)}`;
}

function removePiece({ pieces, options }: Draft, kind: Kind): void {
  pieces.delete(kind);
  for (const name of ["promotionPieceTypesWhite", "promotionPieceTypesBlack"] as const)
    options[name] = options[name].filter((other) => other !== kind);
}

function setPiece(draft: Draft, kind: Kind, text: string): void {
  if (kind === "king") draft.traits = { ...draft.traits, kingFollowsLines: false };
  if (text === "-") {
    removePiece(draft, kind);
    return;
  }
  const [, written, betza] = /^([a-z])(?: ?:(.*))?$/i.exec(text) ?? [];
  if (written === undefined || (betza === undefined ? isCustom(kind) : !takesBetza(kind)))
    badValue(text, isCustom(kind) ? `a letter and its moves, as in "a:BN"` : `a letter, or "-"`);
  const letter = written.toUpperCase();
  // Whichever piece had the letter goes, and pawns no longer promote to it, even if it is this one.
  for (const [other, piece] of draft.pieces) if (piece.letter === letter) removePiece(draft, other);
  draft.pieces.set(kind, { letter, betza: betza?.replaceAll(" ", "") });
  if (isCustom(kind) && betza?.includes("e")) {
    for (const name of ["enPassantTypesWhite", "enPassantTypesBlack"] as const)
      draft.options[name] = [...draft.options[name], kind];
  }
}

function takesBetza(kind: Kind): boolean {
  return kind === "king" || isCustom(kind);
}

function setOptions(names: readonly OptionName[]): Setter {
  return ({ options, pieces }, text) => {
    for (const name of names) {
      const read = OPTIONS[name].read as Reader<unknown>;
      Object.assign(options, { [name]: read(text, pieces, options[name]) });
    }
  };
}

function setRanks(
  { options }: Draft,
  stem: "promotionRegion" | "doubleStepRegion",
  first: number,
  last: number,
): void {
  const top = options.maxRank + 1;
  options[`${stem}White`] = wholeRanks(first, last);
  options[`${stem}Black`] = wholeRanks(top - last, top - first);
}

/** The options of earlier versions that are more than another name. */
const OLDER: Readonly<Record<string, Setter>> = {
  promotionRank: (draft, text) =>
    setRanks(draft, "promotionRegion", readRank(text), draft.options.maxRank),
  doubleStepRankMin: (draft, text) => setRanks(draft, "doubleStepRegion", readRank(text), 2),
  // Fairy-Stockfish does not read the lowest rank when it has the highest.
  doubleStepRank: (draft, text) => setRanks(draft, "doubleStepRegion", 2, readRank(text)),
  dropOnTop: ({ options, pieces }, text) => {
    if (readFlag(text, pieces, false)) options.enclosingDrop = "top";
  },
};

/** In the order in which they are applied, whatever the order of a section's lines. */
const SETTERS = new Map<string, Setter>([
  ["maxRank", setOptions(["maxRank"])],
  ...KINDS.map((kind): [string, Setter] => [kind, (draft, text) => setPiece(draft, kind, text)]),
  ...KINDS.flatMap((kind) => [regionOption("White", kind), regionOption("Black", kind)]).map(
    (name): [string, Setter] => [name, ({ regions }, text) => regions.set(name, readRegion(text))],
  ),
  ...Object.entries(OLDER),
  ...[...SPELLINGS].map(([name, names]): [string, Setter] => [name, setOptions(names)]),
]);

function slipIn({ key, value }: Entry): Refusal | null {
  if (value === null) {
    const message = `${shown(key)} is neither a comment nor "option = value".`;
    return new Refusal("syntax", [], message);
  }
  if (SETTERS.has(key)) return null;
  const message = `There is no option ${shown(key)}.${didYouMean(key, SETTERS.keys(), true)}`;
  return new Refusal("unknown-option", [key], message);
}

/** A child that turns double steps on again must also say where. */
function concluded(draft: Draft): Settings {
  const { options } = draft;
  if (!options.doubleStep) options.doubleStepRegionWhite = options.doubleStepRegionBlack = [];
  options.doubleStep =
    options.doubleStepRegionWhite.length + options.doubleStepRegionBlack.length > 0;
  return draft;
}

export interface Slip {
  readonly line: number;
  readonly refusal: Refusal;
}

const MOST_SLIPS = 10;

/** A section's settings. They mean nothing if there are slips. */
export function applyEntries(
  parent: Settings,
  entries: readonly Entry[],
): { settings: Settings; slips: Slip[] } {
  const slips: Slip[] = [];
  for (const entry of entries) {
    const refusal = slips.length < MOST_SLIPS ? slipIn(entry) : null;
    if (refusal) slips.push({ line: entry.line, refusal });
  }
  const given = new Map(entries.filter(({ value }) => value).map((entry) => [entry.key, entry]));
  const draft: Draft = {
    options: { ...parent.options },
    pieces: new Map(parent.pieces),
    regions: new Map(parent.regions),
    traits: parent.traits,
  };
  for (const [name, set] of SETTERS) {
    const entry = given.get(name);
    try {
      if (entry?.value) set(draft, entry.value);
    } catch (error) {
      if (!(error instanceof Refusal && entry)) throw error;
      const refusal = new Refusal(error.code, [name], `${name} ${error.message}`);
      slips.push({ line: entry.line, refusal });
    }
  }
  return { settings: concluded(draft), slips: slips.sort((one, other) => one.line - other.line) };
}
