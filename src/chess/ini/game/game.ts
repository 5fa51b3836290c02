import { FILE_LETTERS } from "../../board/geometry.js";
import { type ByColor, COLORS, type Color } from "../../types/basics.js";
import { ANY, KIND_FACTS, KINDS, type Kind } from "../settings/kinds.js";
import type { Options, SidedName } from "../settings/options.js";
import { unsupported } from "../settings/problems.js";
import { regionOption, type Settings } from "../settings/settings.js";
import type { Region } from "../settings/values.js";
import { type Moves, readMoves } from "./moves.js";
import { readStart, type Start, type Unit } from "./start.js";
import { type GameType, gameTypes } from "./types.js";

export const SIDE_NAMES = { white: "White", black: "Black" } as const;

export function byColor<T>(valueFor: (color: Color) => T): ByColor<T> {
  return { white: valueFor("white"), black: valueFor("black") };
}

export function rankOf(square: string): number {
  return Number(square.slice(1));
}

/** Counted from 1. */
export function fileOf(square: string): number {
  return FILE_LETTERS.indexOf(square[0]) + 1;
}

/** One variant's settings, with what follows from them. */
export class Game {
  readonly settings: Settings;
  readonly options: Options;
  readonly start: Start;
  /** With the holes. */
  readonly squares: Region;
  /** In Fairy-Stockfish's order. */
  readonly kinds: readonly Kind[];
  /** What each kind turns over to, for those that can. */
  readonly pairs: ReadonlyMap<Kind, Kind>;
  readonly types: readonly GameType[];
  /** The kinds that each side has at the start or can come by. */
  readonly armies: ByColor<ReadonlySet<Kind>>;

  constructor(settings: Settings) {
    const { options, pieces } = settings;
    this.settings = settings;
    this.options = options;
    this.start = readStart(settings);
    this.squares = Array.from(
      { length: options.maxFile * options.maxRank },
      (_, at) => `${FILE_LETTERS[at % options.maxFile]}${Math.floor(at / options.maxFile) + 1}`,
    );
    this.kinds = KINDS.filter((kind) => pieces.has(kind));
    this.armies = this.reachableKinds();
    // A king never turns over.
    const pairs = [...options.promotedPieceType].filter(([kind]) => kind !== "king");
    this.pairs = new Map(pairs.filter(([kind]) => this.fields(kind)));
    if ([...this.pairs.values()].some((kind) => !pieces.has(kind)))
      unsupported("promotedPieceType", "when it leads to a piece that the variant has taken out");
    const plain = this.kinds.filter((kind) => this.isEverPlain(kind));
    this.types = gameTypes(plain, pieces, this.pairs, this.pawnKinds("white").at(-1));
  }

  private reachableKinds(): ByColor<Set<Kind>> {
    const { capturesToHand, promotedPieceType } = this.options;
    const armies = byColor((color) => new Set(this.units(color).map(({ kind }) => kind)));
    for (let known = -1; known < armies.white.size + armies.black.size; ) {
      known = armies.white.size + armies.black.size;
      for (const color of COLORS) {
        const gains = [...armies[color]].flatMap((kind) => [
          ...(this.pawnKinds(color).includes(kind) ? this.sided("promotionPieceTypes")[color] : []),
          promotedPieceType.get(kind) ?? kind,
        ]);
        const taken = capturesToHand ? [...armies.white, ...armies.black] : [];
        for (const kind of [...gains, ...taken.filter((one) => one !== "king")])
          armies[color].add(kind);
      }
    }
    return armies;
  }

  /** False for a kind that is only ever another's promoted side, as shogi's dragon is. */
  private isEverPlain(kind: Kind): boolean {
    return (
      ![...this.options.promotedPieceType.values()].includes(kind) ||
      COLORS.some(
        (color) =>
          this.units(color).some((unit) => unit.kind === kind) ||
          this.sided("promotionPieceTypes")[color].includes(kind),
      )
    );
  }

  sided<Stem extends SidedName>(stem: Stem): ByColor<Options[`${Stem}White`]> {
    return byColor((color) => this.options[`${stem}${SIDE_NAMES[color]}` as `${Stem}White`]);
  }

  /** A side's pieces at the start, on the board and in hand. */
  units(color: Color): Unit[] {
    return [...this.start.board.values(), ...this.start.hands].filter((one) => one.color === color);
  }

  /** The kind that a piece at the start moves as. */
  kindOf({ kind, turned }: Unit): Kind {
    return (turned && this.pairs.get(kind)) || kind;
  }

  count(color: Color, kind: Kind): number {
    return this.units(color).filter((unit) => kind === ANY || this.kindOf(unit) === kind).length;
  }

  /** Whether either side can ever have a piece of this kind. */
  fields(kind: Kind): boolean {
    return this.armies.white.has(kind) || this.armies.black.has(kind);
  }

  movesOf(kind: Kind): Moves {
    const betza = this.settings.pieces.get(kind)?.betza ?? KIND_FACTS.get(kind)?.betza;
    return readMoves(kind, betza ?? "");
  }

  /** The kinds that promote to a choice of pieces. The pawn does, whatever the options list. */
  pawnKinds(color: Color): Kind[] {
    const listed = ["pawn", ...this.sided("promotionPawnTypes")[color]];
    return this.kinds.filter((kind) => kind !== "king" && listed.includes(kind));
  }

  /** What a side's pawns can become; nothing if it has none. */
  promotions(color: Color): readonly Kind[] {
    const hasPawns = this.pawnKinds(color).some((kind) => this.armies[color].has(kind));
    return hasPawns ? this.sided("promotionPieceTypes")[color] : [];
  }

  ids(kinds: Iterable<Kind>): string[] {
    const wanted = [...kinds];
    return this.types.filter(({ kind }) => wanted.includes(kind)).map(({ id }) => id);
  }

  onBoard(region: Region): Region {
    const wanted = new Set(region);
    return this.squares.filter((square) => wanted.has(square));
  }

  /** Counted from 1 at the side's own edge. */
  rankFor(color: Color, square: string): number {
    return color === "white" ? rankOf(square) : this.options.maxRank + 1 - rankOf(square);
  }

  squareFor(color: Color, file: number, rank: number): string {
    return `${FILE_LETTERS[file - 1]}${color === "white" ? rank : this.options.maxRank + 1 - rank}`;
  }

  /** The square so far to the side's right and ahead of another, if the board has it. */
  shifted(color: Color, square: string, dx: number, dy: number): string | undefined {
    const way = color === "white" ? 1 : -1;
    const [file, rank] = [fileOf(square) + dx * way, rankOf(square) + dy * way];
    const { maxFile, maxRank } = this.options;
    if (file < 1 || file > maxFile || rank < 1 || rank > maxRank) return undefined;
    return this.squareFor("white", file, rank);
  }

  /** Where a side's pieces of a kind may go. */
  mobility(color: Color, kind: Kind): Region {
    const region = this.settings.regions.get(regionOption(SIDE_NAMES[color], kind));
    return region?.length ? this.onBoard(region) : this.squares;
  }

  isConfined(kind: Kind): boolean {
    return COLORS.some((color) => this.mobility(color, kind).length < this.squares.length);
  }

  hasKing(color: Color): boolean {
    return this.armies[color].has("king");
  }

  /** The kinds, beside the king, that are checked and mated. */
  royalKinds(): readonly Kind[] {
    const { extinctionPseudoRoyal, extinctionPieceTypes } = this.options;
    const kinds = extinctionPieceTypes.filter((kind) => kind !== "king" && this.fields(kind));
    return extinctionPseudoRoyal ? kinds : [];
  }
}
