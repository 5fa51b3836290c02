import { ANY, type Kind } from "./kinds.js";
import {
  byKind,
  EVERYWHERE,
  kindOfLetter,
  oneOf,
  type Reader,
  type Region,
  readFile,
  readFlag,
  readKind,
  readKinds,
  readRank,
  readRegion,
  readWhole,
} from "./values.js";

// Every option of Fairy-Stockfish but the pieces and their regions, with its type and its default.

interface Option<T> {
  readonly read: Reader<T>;
  readonly usual: T;
}

function option<T>(read: Reader<T>, usual: NoInfer<T>): Option<T> {
  return { read, usual };
}

const text = (usual: string): Option<string> => option((written) => written, usual);
const whole = (usual: number): Option<number> => option((written) => readWhole(written), usual);
const region = (usual: string): Option<Region> => option(readRegion, readRegion(usual));
const kinds = (...usual: Kind[]): Option<readonly Kind[]> => option(readKinds, usual);

const OFF = option(readFlag, false);
const ON = option(readFlag, true);
const NOWHERE = region("-");
const ANYWHERE = option(readRegion, EVERYWHERE);
const ANY_PIECE = option(readKind, ANY);
const result = oneOf("win", "loss", "draw", "none");
const enclosing = oneOf("reversi", "ataxx", "quadwrangle", "snort", "anyside", "top", "none");
const worth = option(
  byKind("r:1276", (written) => Math.abs(readWhole(written.replace(/^-/, ""), 0, 99_999))),
  new Map(),
);

export const OPTIONS = {
  maxRank: option(readRank, 8),
  maxFile: option(readFile, 8),
  variantTemplate: text("fairy"),
  pieceToCharTable: text("-"),
  pocketSize: whole(0),
  pieceValueMg: worth,
  pieceValueEg: worth,
  chess960: OFF,
  twoBoards: OFF,
  startFen: text("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"),

  promotionRegionWhite: region("*8"),
  promotionRegionBlack: region("*1"),
  promotionPawnTypesWhite: kinds("pawn"),
  promotionPawnTypesBlack: kinds("pawn"),
  promotionPieceTypesWhite: kinds(),
  promotionPieceTypesBlack: kinds(),
  sittuyinPromotion: OFF,
  promotionLimit: option(
    byKind("q:1", (written) => readWhole(written) || null),
    new Map(),
  ),
  promotedPieceType: option(
    byKind("p:g", (written, pieces) => (written === "-" ? null : kindOfLetter(written, pieces))),
    new Map(),
  ),
  piecePromotionOnCapture: OFF,
  mandatoryPawnPromotion: ON,
  mandatoryPiecePromotion: OFF,
  pieceDemotion: OFF,

  blastOnCapture: OFF,
  blastImmuneTypes: kinds(),
  mutuallyImmuneTypes: kinds(),
  petrifyOnCaptureTypes: kinds(),
  petrifyBlastPieces: OFF,

  doubleStep: ON,
  doubleStepRegionWhite: region("*2"),
  doubleStepRegionBlack: region("*7"),
  tripleStepRegionWhite: NOWHERE,
  tripleStepRegionBlack: NOWHERE,
  enPassantRegionWhite: ANYWHERE,
  enPassantRegionBlack: ANYWHERE,
  enPassantTypesWhite: kinds("pawn"),
  enPassantTypesBlack: kinds("pawn"),

  castling: ON,
  castlingDroppedPiece: OFF,
  castlingKingsideFile: option(readFile, 7),
  castlingQueensideFile: option(readFile, 3),
  castlingRank: option(readRank, 1),
  castlingKingFile: option(readFile, 5),
  castlingKingPieceWhite: option(readKind, "king"),
  castlingKingPieceBlack: option(readKind, "king"),
  castlingRookKingsideFile: option(readFile, 12),
  castlingRookQueensideFile: option(readFile, 1),
  castlingRookPiecesWhite: kinds("rook"),
  castlingRookPiecesBlack: kinds("rook"),
  oppositeCastling: OFF,
  castlingWins: text("-"),

  checking: ON,
  dropChecks: ON,
  mustCapture: OFF,
  mustDrop: OFF,
  mustDropType: ANY_PIECE,
  pieceDrops: OFF,
  dropLoop: OFF,
  capturesToHand: OFF,
  firstRankPawnDrops: OFF,
  promotionZonePawnDrops: OFF,
  enclosingDrop: option(enclosing, "none"),
  enclosingDropStart: NOWHERE,
  dropRegionWhite: ANYWHERE,
  dropRegionBlack: ANYWHERE,
  sittuyinRookDrop: OFF,
  dropOppositeColoredBishop: OFF,
  dropPromoted: OFF,
  dropNoDoubled: ANY_PIECE,
  dropNoDoubledCount: whole(1),
  immobilityIllegal: OFF,
  gating: OFF,
  seirawanGating: OFF,

  wallingRule: option(oneOf("arrow", "duck", "edge", "past", "static", "none"), "none"),
  wallingRegionWhite: ANYWHERE,
  wallingRegionBlack: ANYWHERE,
  wallOrMove: OFF,
  cambodianMoves: OFF,
  diagonalLines: NOWHERE,
  passWhite: OFF,
  passBlack: OFF,
  passOnStalemateWhite: OFF,
  passOnStalemateBlack: OFF,
  makpongRule: OFF,
  flyingGeneral: OFF,
  soldierPromotionRank: option(readRank, 1),
  flipEnclosedPieces: option(enclosing, "none"),

  nMoveRuleTypesWhite: kinds("pawn"),
  nMoveRuleTypesBlack: kinds("pawn"),
  nMoveRule: whole(50),
  nFoldRule: whole(3),
  nFoldValue: option(result, "draw"),
  nFoldValueAbsolute: OFF,
  perpetualCheckIllegal: OFF,
  moveRepetitionIllegal: OFF,
  chasingRule: option(oneOf("axf", "none"), "none"),
  stalemateValue: option(result, "draw"),
  stalematePieceCount: OFF,
  checkmateValue: option(result, "loss"),
  shogiPawnDropMateIllegal: OFF,
  shatarMateRule: OFF,
  bikjangRule: OFF,

  extinctionValue: option(result, "none"),
  extinctionClaim: OFF,
  extinctionPseudoRoyal: OFF,
  dupleCheck: OFF,
  extinctionPieceTypes: kinds(),
  extinctionPieceCount: whole(0),
  extinctionOpponentPieceCount: whole(0),
  flagPieceWhite: ANY_PIECE,
  flagPieceBlack: ANY_PIECE,
  flagRegionWhite: NOWHERE,
  flagRegionBlack: NOWHERE,
  flagPieceCount: whole(1),
  flagPieceBlockedWin: OFF,
  flagMove: OFF,
  flagPieceSafe: OFF,
  checkCounting: OFF,

  connectN: whole(0),
  connectPieceTypes: kinds(ANY),
  connectHorizontal: ON,
  connectVertical: ON,
  connectDiagonal: ON,
  connectRegion1White: NOWHERE,
  connectRegion2White: NOWHERE,
  connectRegion1Black: NOWHERE,
  connectRegion2Black: NOWHERE,
  connectNxN: whole(0),
  collinearN: whole(0),
  connectValue: option(result, "win"),
  materialCounting: option(
    oneOf("janggi", "unweighted", "whitedrawodds", "blackdrawodds", "none"),
    "none",
  ),
  adjudicateFullBoard: OFF,
  countingRule: option(oneOf("makruk", "cambodian", "asean", "none"), "none"),
};

export type OptionName = keyof typeof OPTIONS;
export type Options = { readonly [Name in OptionName]: (typeof OPTIONS)[Name]["usual"] };

/** The options that exist once for each side, without the side's name. */
export type SidedName = {
  [Name in OptionName]: Name extends `${infer Stem}White` ? Stem : never;
}[OptionName];

const both = (...stems: SidedName[]): OptionName[] =>
  stems.flatMap((stem) => [`${stem}White`, `${stem}Black`] as const);

const FOR_BOTH_SIDES = [
  "promotionPawnTypes",
  "promotionPieceTypes",
  "enPassantRegion",
  "enPassantTypes",
  "castlingKingPiece",
  "castlingRookPieces",
  "pass",
  "passOnStalemate",
  "nMoveRuleTypes",
  "flagPiece",
  "flagRegion",
] as const;

/** Each name that a file may use, with what it sets. Of two in one section, the later one here decides. */
export const SPELLINGS: ReadonlyMap<string, readonly OptionName[]> = new Map<
  string,
  readonly OptionName[]
>([
  ["whiteFlag", ["flagRegionWhite"]],
  ["blackFlag", ["flagRegionBlack"]],
  ["whiteDropRegion", ["dropRegionWhite"]],
  ["blackDropRegion", ["dropRegionBlack"]],
  ["castlingRookPiece", both("castlingRookPieces")],
  ["pawnTypes", both("promotionPawnTypes", "enPassantTypes", "nMoveRuleTypes")],
  ...FOR_BOTH_SIDES.map((stem) => [stem, both(stem)] as const),
  ...(Object.keys(OPTIONS) as OptionName[]).map((name) => [name, [name]] as const),
  ["wallingRegion", both("wallingRegion")],
]);
