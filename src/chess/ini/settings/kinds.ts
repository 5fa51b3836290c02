/** One of Fairy-Stockfish's piece types, by the name of the option that gives it a letter. */
export type Kind = string;

/** In a list of kinds: any piece. */
export const ANY = "*";

/** How much a kind can do towards a mate, as Fairy-Stockfish judges a dead position. */
type Strength = "mates" | "minor" | "color-bound";

export interface KindFacts {
  readonly name: string;
  readonly betza: string;
  readonly value: number;
  readonly strength: Strength;
  readonly picture: string;
  /** The usual type that it stands in for in a game that lacks that one, so that cards find it. */
  readonly role?: string;
}

type Row = [string, string, number, Strength, string, string?];

/** In Fairy-Stockfish's order, which decides who keeps a letter and how a FEN lists a hand. */
// biome-ignore format: a table reads best with one row a line
const ROWS: Readonly<Record<Kind, Row>> = {
  pawn: ["Pawn", "fmWfcF", 1, "minor", "pawn"],
  knight: ["Knight", "N", 3, "minor", "knight"],
  bishop: ["Bishop", "B", 3, "color-bound", "bishop"],
  rook: ["Rook", "R", 5, "mates", "rook"],
  queen: ["Queen", "Q", 9, "mates", "queen"],
  fers: ["Ferz", "F", 2, "color-bound", "pointy-hat", "queen"],
  alfil: ["Alfil", "A", 1.5, "color-bound", "elephant-head", "bishop"],
  fersAlfil: ["Ferz-alfil", "FA", 3, "color-bound", "camel-head"],
  silver: ["Silver general", "FfW", 3, "mates", "moon", "bishop"],
  aiwok: ["Ai-wok", "RNF", 10, "minor", "lion", "queen"],
  bers: ["Dragon king", "RF", 7, "mates", "dragon-head", "queen"],
  archbishop: ["Archbishop", "BN", 8, "mates", "hawk-emblem"],
  chancellor: ["Chancellor", "RN", 8.5, "mates", "castle", "queen"],
  amazon: ["Amazon", "QN", 12, "mates", "woman-elf-face", "queen"],
  knibis: ["Knight-bishop", "mNcB", 3.5, "minor", "bow-arrow"],
  biskni: ["Bishop-knight", "mBcN", 3, "minor", "snake"],
  kniroo: ["Knight-rook", "mNcR", 4, "minor", "broadsword"],
  rookni: ["Rook-knight", "mRcN", 4, "minor", "catapult"],
  shogiPawn: ["Shogi pawn", "fW", 1, "minor", "anchor", "pawn"],
  lance: ["Lance", "fR", 2, "minor", "flying-flag"],
  shogiKnight: ["Shogi knight", "fN", 2, "minor", "frog", "knight"],
  gold: ["Gold general", "WfF", 3.5, "mates", "sun"],
  dragonHorse: ["Dragon horse", "BW", 6, "minor", "unicorn"],
  clobber: ["Clobberer", "cW", 1, "minor", "fist"],
  breakthrough: ["Runner", "fmWfF", 1.5, "minor", "lightning-arc", "pawn"],
  immobile: ["Stone", "", 0.5, "minor", "round-star"],
  cannon: ["Cannon", "mRcpR", 3.5, "minor", "cannon"],
  janggiCannon: ["Hopping cannon", "pR", 3, "minor", "unlit-bomb"],
  soldier: ["Soldier", "fsW", 1, "minor", "crossed-swords", "pawn"],
  horse: ["Horse", "nN", 3, "minor", "horse-head", "knight"],
  elephant: ["Elephant", "nA", 1.5, "color-bound", "bat", "bishop"],
  janggiElephant: ["Long elephant", "nZ", 1.5, "minor", "wolf-head", "bishop"],
  banner: ["Banner", "RcpRnN", 12, "minor", "eagle-head"],
  wazir: ["Wazir", "W", 1.5, "minor", "key"],
  commoner: ["Commoner", "K", 3, "mates", "shield", "king"],
  centaur: ["Centaur", "KN", 7, "mates", "mounted-knight"],
  king: ["King", "K", 3, "minor", "king"],
};

export const KIND_FACTS: ReadonlyMap<Kind, KindFacts> = new Map(
  Object.entries(ROWS).map(([kind, [name, betza, value, strength, picture, role]]) => [
    kind,
    { name, betza, value, strength, picture, role },
  ]),
);

const CUSTOM_PIECES = 25;

export const KINDS: readonly Kind[] = Object.keys(ROWS).toSpliced(
  -1,
  0,
  ...Array.from({ length: CUSTOM_PIECES }, (_, index) => `customPiece${index + 1}`),
);

export function isCustom(kind: Kind): boolean {
  return kind.startsWith("customPiece");
}
