import { BUILT_IN_NAMES, builtIn } from "../../../src/chess/ini/settings/built-in.js";
import { KIND_FACTS } from "../../../src/chess/ini/settings/kinds.js";
import {
  NO_PARENT,
  regionOption,
  type Settings,
} from "../../../src/chess/ini/settings/settings.js";
import { type Dice, diceFor } from "./compare.js";

// Sections of a variants.ini file, made up from the options in any mix.

const FILES = "abcdefghijkl";
const ATOMS =
  "W F D N A H C Z G L J K R B Q NN R2 B3 Q2 W3 K2 nN nA nD nZ pR pB pQ gR gB gQ pR3 pB2".split(
    " ",
  );
const DIRECTIONS = "f b s v l r fs fh bh fr bl ff rf lb hr hl fb lh".split(" ");
const PAWN_MOVES =
  "fmWfceFifmnD fmFfceWifmnA fsmWfceFifmnD fmWfcF fKifmnD fmFfcWimA mWfceFifmR2 fmWfceFifmW3 fmWfcFifmD".split(
    " ",
  );
const COMMON_PARENTS = [
  "chess",
  "chess",
  "chess",
  "crazyhouse",
  "gardner",
  "losalamos",
  "minishogi",
  "minixiangqi",
];
const RESULTS = ["win", "loss", "draw"];

type Lines = Record<string, string | number | boolean>;

class Maker {
  readonly lines: Lines = {};
  /** The kind of each letter. */
  readonly kinds: Map<string, string>;
  readonly dice: Dice;
  files: number;
  ranks: number;
  hands = "";

  constructor(dice: Dice, { options, pieces }: Settings) {
    this.dice = dice;
    this.kinds = new Map([...pieces].map(([kind, { letter }]) => [letter.toLowerCase(), kind]));
    this.files = options.maxFile;
    this.ranks = options.maxRank;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.dice(items.length)];
  }

  sometimes(inEvery: number): boolean {
    return this.dice(inEvery) === 0;
  }

  maybe(lines: Lines, inEvery = 3): Lines {
    return Object.fromEntries(Object.entries(lines).filter(() => this.sometimes(inEvery)));
  }

  /** The option for both sides, or for one. */
  sided(stem: string, value: string | boolean): Lines {
    return { [stem + this.pick(["", "", "", "White", "Black"])]: value };
  }

  letter(withKing = false): string {
    const letters = [...this.kinds].filter(([, kind]) => withKing || kind !== "king");
    return this.pick(letters.length > 0 ? letters : [["-"]])[0];
  }

  letters(most: number): string {
    return Array.from({ length: 1 + this.dice(most) }, () => this.letter()).join("");
  }

  file(): string {
    return FILES[this.dice(this.files)];
  }

  squares(most: number): string {
    return Array.from(
      { length: 1 + this.dice(most) },
      () => this.file() + (1 + this.dice(this.ranks)),
    ).join(" ");
  }

  /** A region for each side: some ranks from its own edge, or odd squares. */
  regions(white: string, black: string, first: number, last: number): Lines {
    const own = Array.from({ length: this.ranks }, (_, at) => at + 1).filter(
      (rank) => rank >= first && rank <= last,
    );
    const ranks = (turn: (rank: number) => number): string =>
      own.map((rank) => `*${turn(rank)}`).join(" ") || "-";
    if (this.sometimes(5))
      return { [white]: `${this.squares(12)} ${this.file()}*`, [black]: this.squares(20) };
    return {
      [white]: ranks((rank) => rank),
      ...(!this.sometimes(8) && { [black]: ranks((rank) => this.ranks + 1 - rank) }),
    };
  }

  zone(stem: string, first: number, last: number): Lines {
    return this.regions(`${stem}White`, `${stem}Black`, first, last);
  }

  betza(): string {
    const term = (): string =>
      this.pick(["", "", "", "m", "c"]) +
      (this.sometimes(3) ? this.pick(DIRECTIONS) : "") +
      this.pick(ATOMS);
    return Array.from({ length: 1 + this.dice(3) }, term).join("");
  }

  define(kind: string, letter: string, betza?: string): void {
    for (const [other, known] of this.kinds) if (known === kind) this.kinds.delete(other);
    const replaced = this.kinds.get(letter);
    if (replaced) delete this.lines[replaced];
    this.kinds.set(letter, kind);
    this.lines[kind] = betza === undefined ? letter : `${letter}:${betza}`;
  }

  /** Gives a letter that is in use another piece, so that the start stays as it is. */
  swapPiece(letter = this.letter()): void {
    const unused = [...KIND_FACTS.keys()].filter(
      (kind) => kind !== "king" && ![...this.kinds.values()].includes(kind),
    );
    if (this.sometimes(2)) this.define(this.pick(unused), letter);
    else this.define(`customPiece${10 + (letter.charCodeAt(0) % 16)}`, letter, this.betza());
  }

  /** Few pieces, so that games come to their endings. */
  newStart(): void {
    const king = [...this.kinds].find(([letter, kind]) => kind === "king" || letter === "k")?.[0];
    const army = (): string[] => {
      const rate = this.pick([1, 2, 3, 4, 12]);
      const back = Array.from({ length: this.files }, () =>
        this.sometimes(rate) ? this.letter() : "1",
      );
      const front = Array.from({ length: this.files }, () =>
        this.kinds.has("p") && this.sometimes(rate) ? "p" : "1",
      );
      if (this.kinds.has("r") && this.sometimes(2)) back[0] = back[this.files - 1] = "r";
      if (king) back[this.sometimes(3) ? this.dice(this.files) : this.files >> 1] = king;
      return [back.join(""), front.join("")];
    };
    const black = army();
    const white = (this.sometimes(3) ? army() : black).map((rank) => rank.toUpperCase()).reverse();
    const empty = (): string =>
      Array.from({ length: this.files }, () => (this.sometimes(150) ? "*" : "1")).join("");
    const placement = [...black, ...Array.from({ length: this.ranks - 4 }, empty), ...white].join(
      "/",
    );
    const checks = this.lines.checkCounting ? ` ${1 + this.dice(4)}+${1 + this.dice(4)}` : "";
    const rights = `${this.pick(["w", "w", "b"])} ${this.pick(["KQkq", "KQkq", "Kq", "-"])} -`;
    const hands = this.hands && `[${this.hands}]`;
    this.lines.startFen = `${placement.replace(/1+/g, (run) => String(run.length))}${hands} ${rights}${checks} 0 1`;
  }
}

function withHands(m: Maker): Lines {
  const held = m.letters(4);
  m.hands = held.toUpperCase() + (m.sometimes(4) ? m.letters(2) : held);
  return { pieceDrops: true };
}

// biome-ignore format: a table reads best with one row a line
const CHANGES: readonly ((m: Maker) => Lines | undefined)[] = [
  (m) => { m.swapPiece(); },
  (m) => { m.swapPiece(); },
  (m) => { if (m.kinds.get("k") === "king") m.define("king", "k", m.pick(["N", "KN", "W", "F", "WD", "Q2", "R", "fKbW", "mKcN", m.betza()])); },
  (m) => { m.define("commoner", "k"); return { king: "-", extinctionValue: "loss", extinctionPieceTypes: "k", ...m.maybe({ extinctionPseudoRoyal: true, castlingKingPiece: "k" }, 2), ...m.maybe({ dupleCheck: true, blastOnCapture: true }, 4) }; },
  (m) => { m.define("customPiece9", "p", m.pick(PAWN_MOVES)); return m.sometimes(4) ? undefined : { pawnTypes: "p" }; },
  (m) => m.zone("promotionRegion", m.ranks - m.dice(4), m.ranks),
  (m) => m.sided("promotionPieceTypes", m.sometimes(8) ? "-" : m.letters(3)),
  (m) => m.sided("promotionPawnTypes", m.letters(2)),
  (m) => ({ promotionLimit: `${m.letter()}:${1 + m.dice(2)} ${m.letter()}:1` }),
  (m) => ({ promotedPieceType: `${m.letter()}:${m.letter()}`, ...m.maybe({ mandatoryPiecePromotion: true, pieceDemotion: true, piecePromotionOnCapture: true, dropPromoted: true, promotionPieceTypes: "-" }) }),
  (m) => ({ mandatoryPawnPromotion: false, ...m.maybe({ immobilityIllegal: true }, 2) }),
  (m) => ({ blastOnCapture: true, ...m.maybe({ blastImmuneTypes: m.letter() }) }),
  (m) => ({ mutuallyImmuneTypes: m.letters(2) }),
  (m) => m.zone("doubleStepRegion", 1 + m.dice(2), 2 + m.dice(3)),
  (m) => m.zone("tripleStepRegion", 2, 2),
  (m) => (m.sometimes(3) ? { enPassantRegion: m.pick(["-", "*3 *6", m.squares(20)]) } : m.zone("enPassantRegion", m.ranks - 2, m.ranks - 1)),
  (m) => m.sided("enPassantTypes", m.letters(2)),
  (m) => m.maybe({ castlingKingsideFile: m.file(), castlingQueensideFile: m.file(), castlingRookPieces: m.letters(3), castlingKingFile: m.file(), castlingRookKingsideFile: m.file(), castlingRank: 2 }),
  (m) => ({ pieceDrops: true, capturesToHand: true, ...m.maybe({ dropLoop: true, firstRankPawnDrops: true, promotionZonePawnDrops: true, dropChecks: false, castlingDroppedPiece: true }, 4) }),
  (m) => ({ pieceDrops: true, capturesToHand: true, ...m.maybe(m.zone("dropRegion", 1, 2 + m.dice(4)), 1) }),
  (m) => ({ ...withHands(m), ...m.maybe({ mustDrop: true, mustDropType: m.letter(), dropOppositeColoredBishop: true, sittuyinRookDrop: true, enclosingDrop: "top" }) }),
  (m) => ({ ...withHands(m), pieceDrops: m.sometimes(3), gating: true, seirawanGating: true }),
  (m) => ({ dropNoDoubled: m.letter(), dropNoDoubledCount: m.dice(3) }),
  (m) => { const kind = m.kinds.get(m.letter(true)) ?? "rook"; return m.regions(regionOption("White", kind), regionOption("Black", kind), 1, 2 + m.dice(m.ranks)); },
  (m) => ({ wallingRule: m.pick(["duck", "past", "static", "arrow"]), ...m.maybe({ wallingRegion: m.squares(30) }) }),
  (m) => ({ diagonalLines: m.squares(40) }),
  (m) => ({ soldierPromotionRank: 1 + m.dice(m.ranks) }),
  (m) => m.sided(m.pick(["pass", "passOnStalemate"]), true),
  (m) => m.sided("nMoveRuleTypes", m.sometimes(3) ? "-" : m.letters(2)),
  (m) => ({ nMoveRule: m.pick([0, 3, 8, 20, 70]) }),
  (m) => ({ nFoldRule: m.pick([0, 2, 2, 4]), ...m.maybe({ nFoldValue: m.pick(RESULTS), nFoldValueAbsolute: true, perpetualCheckIllegal: true }, 2) }),
  (m) => ({ stalemateValue: m.pick(RESULTS), ...m.maybe({ stalematePieceCount: true }, 4) }),
  (m) => ({ checkmateValue: m.pick(RESULTS) }),
  (m) => ({ extinctionValue: m.pick(RESULTS), extinctionPieceTypes: m.sometimes(3) ? "*" : m.letters(2), ...m.maybe({ extinctionPieceCount: 1, extinctionOpponentPieceCount: 1 + m.dice(2), extinctionClaim: true, extinctionPseudoRoyal: true, dupleCheck: true }, 4) }),
  (m) => ({ ...m.sided("flagPiece", m.sometimes(4) ? "*" : m.letter(true)), ...m.zone("flagRegion", m.ranks - m.dice(3), m.ranks), ...m.maybe({ flagMove: true, flagPieceSafe: true, flagPieceCount: 2, flagPieceBlockedWin: true }) }),
  (m) => ({ [m.pick(["connectN", "connectN", "collinearN"])]: 3 + m.dice(3), ...m.maybe({ connectPieceTypes: m.letters(2), connectHorizontal: false, connectVertical: false, connectDiagonal: false, connectValue: m.pick(RESULTS), connectNxN: 2 }) }),
  (m) => ({ materialCounting: m.pick(["janggi", "unweighted", "whitedrawodds", "blackdrawodds"]), ...m.maybe({ adjudicateFullBoard: true }) }),
  (m) => ({ countingRule: m.pick(["makruk", "asean", "none"]) }),
  (m) => ({ [m.pick(["castling", "doubleStep", "checking", "dropChecks"])]: false }),
  (m) => ({ [m.pick(["mustCapture", "checkCounting", "flyingGeneral", "immobilityIllegal"])]: true }),
  (m) => ({ [m.pick(["mustCapture", "checkCounting", "flyingGeneral", "makpongRule", "chess960"])]: true }),
  (m) => ({ [m.pick(["bikjangRule", "sittuyinPromotion", "shogiPawnDropMateIllegal", "oppositeCastling", "shatarMateRule", "gating"])]: true }),
  (m) => m.maybe({ promotionRank: 1 + m.dice(m.ranks), doubleStepRank: 3, doubleStepRankMin: 1, whiteFlag: m.squares(3), chasingRule: "axf" }),
];

/** One section, named after its seed. */
export function madeUpSection(seed: number): { name: string; text: string } {
  const dice = diceFor(seed);
  const from = [BUILT_IN_NAMES, COMMON_PARENTS, COMMON_PARENTS, [""]][dice(4)];
  const parent = from[dice(from.length)];
  const m = new Maker(dice, builtIn(parent) ?? NO_PARENT);
  const isResized = parent === "" || m.sometimes(5);
  if (isResized) {
    [m.files, m.ranks] = [3 + dice(8), 4 + dice(6)];
    Object.assign(
      m.lines,
      { maxFile: m.files, maxRank: m.ranks },
      m.sometimes(4) || m.zone("promotionRegion", m.ranks, m.ranks),
    );
  }
  if (parent === "") {
    if (!m.sometimes(4)) m.define("king", "k");
    if (m.sometimes(2)) m.define("pawn", "p");
    for (const letter of "abr".slice(dice(3))) m.swapPiece(letter);
  }
  for (let left = 1 + dice(6); left > 0; left--) Object.assign(m.lines, m.pick(CHANGES)(m));
  if (isResized || m.hands || m.sometimes(3)) m.newStart();
  const name = `made${seed}`;
  const lines = Object.entries(m.lines).map(([key, value]) => `${key} = ${value}\n`);
  return { name, text: `[${name}${parent && `:${parent}`}]\n${lines.join("")}` };
}
