import type { Tile } from "../../chess/types/look.js";

/** A picture that has two drawings, between which the player chooses. */
export interface SetPiece {
  /** A usual piece's id, or an icon's name. */
  readonly international: string;
  /** What a character is written on. Without it, the traditional drawing is in figures.svg. */
  readonly tile?: Tile;
  /** White's, and then Black's if that differs. */
  readonly characters?: string;
  /** Against the largest tile of its set. */
  readonly size?: number;
  /** It is the promoted side of a wedge, whatever the rules make of it. */
  readonly promoted?: boolean;
}

type Row = readonly [characters: string, international: string, size?: number, promoted?: true];

function tiled(set: string, tile: Tile, rows: Readonly<Record<string, Row>>): [string, SetPiece][] {
  return Object.entries(rows).map(([name, [characters, international, size, promoted]]) => [
    `${set}-${name}`,
    { tile, characters, international, size, promoted },
  ]);
}

function carved(set: string, rows: Readonly<Record<string, string>>): [string, SetPiece][] {
  return Object.entries(rows).map(([name, international]) => [`${set}-${name}`, { international }]);
}

/** By the name that a rule gives as a `picture`. */
export const SET_PIECES: ReadonlyMap<string, SetPiece> = new Map([
  ...tiled("xiangqi", "discs", {
    general: ["帥將", "king"],
    advisor: ["仕士", "shield"],
    elephant: ["相象", "elephant"],
    horse: ["傌馬", "knight"],
    chariot: ["俥車", "rook"],
    cannon: ["炮砲", "cannon"],
    soldier: ["兵卒", "pawn"],
  }),
  ...tiled("janggi", "octagons", {
    general: ["楚漢", "king"],
    advisor: ["士", "shield", 0.74],
    elephant: ["象", "elephant", 0.88],
    horse: ["馬", "knight", 0.88],
    chariot: ["車", "rook", 0.88],
    cannon: ["包", "cannon", 0.88],
    soldier: ["卒兵", "pawn", 0.74],
  }),
  ...tiled("shogi", "wedges", {
    king: ["玉王", "king"],
    rook: ["飛", "rook", 0.97],
    bishop: ["角", "bishop", 0.97],
    gold: ["金", "sun", 0.94],
    silver: ["銀", "moon", 0.94],
    knight: ["桂", "knight", 0.91],
    lance: ["香", "spear-hook", 0.88],
    pawn: ["歩", "pawn", 0.84],
    dragon: ["龍", "rook", 0.97, true],
    horse: ["馬", "bishop", 0.97, true],
    "promoted-silver": ["全", "moon", 0.94, true],
    "promoted-knight": ["圭", "knight", 0.91, true],
    "promoted-lance": ["杏", "spear-hook", 0.88, true],
    tokin: ["と", "pawn", 0.84, true],
  }),
  ...carved("makruk", {
    khun: "king",
    met: "queen",
    khon: "bishop",
    ma: "knight",
    ruea: "rook",
    bia: "pawn",
    "bia-ngai": "queen",
  }),
  ...carved("sittuyin", {
    king: "king",
    general: "queen",
    elephant: "elephant",
    horse: "knight",
    chariot: "rook",
    pawn: "pawn",
  }),
]);

/** Figures that belong to no set. */
const LONE_FIGURES: readonly string[] = ["duck", "bishop-knight", "rook-knight"];

/** "Chu River" and "Han Border", as a river is lettered. */
export const RIVER_WORDS = ["楚河", "漢界"] as const;

/** A tile has no room for the usual drawings, so it shows these. */
export const SILHOUETTES: ReadonlyMap<string, string> = new Map(
  ["king", "queen", "rook", "bishop", "knight", "pawn"].map((id) => [id, `chess-${id}`]),
);

export const SET_ICONS: readonly string[] = [
  ...SILHOUETTES.values(),
  ...[...SET_PIECES.values()].map(({ international }) => international),
];

export const OUR_PICTURES: readonly string[] = [...LONE_FIGURES, ...SET_PIECES.keys()];

export function isDrawnByUs(name: string): boolean {
  return OUR_PICTURES.includes(name);
}

/** Whether figures.svg has it. */
export function isFigure(name: string | undefined): boolean {
  return name !== undefined && isDrawnByUs(name) && !SET_PIECES.get(name)?.tile;
}

/** Its id in characters.svg. */
export function characterId(character: string): string {
  return `u${character.charCodeAt(0).toString(16)}`;
}
