import type { Traits } from "./settings.js";

// The games that Fairy-Stockfish knows by name, each as what it changes in another.

export interface BuiltIn {
  /** None for a game that starts with no pieces. */
  readonly like?: string;
  /** As "kind=letter", or "kind=-" for one that the game does without. */
  readonly pieces?: string;
  /** The start: a placement, and any further fields that are not "w - - 0 1". */
  readonly start?: string;
  readonly rules?: Readonly<Record<string, string | number | boolean>>;
  readonly traits?: Traits;
}

type Rules = NonNullable<BuiltIn["rules"]>;

/** Black's ranks from the top, and White's as their mirror image, with empty ones between. */
function facing(black: string, empty: number, white = black): string {
  const files = (black.split("/")[0].match(/\d+|\D/g) ?? []).reduce(
    (sum, spot) => sum + (Number(spot) || 1),
    0,
  );
  const between = new Array<string>(empty).fill(String(files));
  return [black, ...between, ...white.toUpperCase().split("/").reverse()].join("/");
}

/** A back rank behind a rank of pawns. */
function army(black: string, white = black, empty = 4): string {
  const pawns = `/${"p".repeat(black.length)}`;
  return facing(black + pawns, empty, white + pawns);
}

function ranks(first: number, last = first): string {
  return Array.from({ length: last - first + 1 }, (_, at) => `*${first + at}`).join(" ");
}

/** Pieces promote on the last `deep` ranks. */
function board(files: number, height: number, deep = 1): Rules {
  return {
    maxFile: files,
    maxRank: height,
    promotionRegionWhite: ranks(height - deep + 1, height),
    promotionRegionBlack: ranks(1, deep),
  };
}

function sided(stem: string, white: string, black: string): Rules {
  return { [`${stem}White`]: white, [`${stem}Black`]: black };
}

function keptTo(kind: string, white: string, black: string): Rules {
  return { [`mobilityRegionWhite${kind}`]: white, [`mobilityRegionBlack${kind}`]: black };
}

function palace(files: string, first: number): string {
  return [...files].flatMap((file) => [0, 1, 2].map((up) => file + (first + up))).join(" ");
}

function chequered(files: number, height: number): string {
  const rank = (index: number): string => (index % 2 ? "pP" : "Pp").repeat(files).slice(0, files);
  return Array.from({ length: height }, (_, index) => rank(index)).join("/");
}

const stones = (count: number): string => `[${"P".repeat(count)}${"p".repeat(count)}]`;
const promotes = (letters: string): Rules => ({ promotionPieceTypes: letters });
const castlesTo = (queenside: string, kingside: string): Rules => ({
  castlingQueensideFile: queenside,
  castlingKingsideFile: kingside,
});
const losesWith = (letters: string, left = 0): Rules => ({
  extinctionValue: "loss",
  extinctionPieceTypes: letters,
  extinctionPieceCount: left,
});

const USUAL = army("rnbqkbnr");
const CASTLES = " w KQkq";
const SLOW = { doubleStep: false, castling: false };
const HOUSE = { pieceDrops: true, capturesToHand: true };
const STUCK_LOSES = { stalemateValue: "loss" };
const NO_KING = "king=- commoner=k";
const COMMONER_CASTLES = { castlingKingPiece: "k" };
const BARE_KING = { ...losesWith("*", 1), extinctionClaim: true, extinctionOpponentPieceCount: 2 };
const THIRD_RANK_PAWNS = sided("doubleStepRegion", "*3", "*8");
const NINE_BY_NINE = { ...board(9, 9), doubleStepRegionBlack: "*8" };
const MAKRUK = facing("rnsmksnr/8/pppppppp", 2, "rnskmsnr/8/pppppppp");
const XIANGQI = facing("rnbakabnr/9/1c5c1/p1p1p1p1p", 2);
const SHOGI_RULES = {
  ...HOUSE,
  ...SLOW,
  ...STUCK_LOSES,
  variantTemplate: "shogi",
  immobilityIllegal: true,
  shogiPawnDropMateIllegal: true,
  perpetualCheckIllegal: true,
  nFoldRule: 4,
  nMoveRule: 0,
};
const TURNING = {
  mandatoryPiecePromotion: true,
  immobilityIllegal: false,
  shogiPawnDropMateIllegal: false,
  dropNoDoubled: "-",
};
const STONES = {
  ...SLOW,
  ...STUCK_LOSES,
  pieceDrops: true,
  stalematePieceCount: true,
  materialCounting: "unweighted",
  adjudicateFullBoard: true,
};
const TEN_PAWNS = "pppppppppp";

/** These two are only what other games have in common. */
export const UNNAMED = ["shogi-family", "xiangqi-family"];

// biome-ignore format: a table reads best with one row a line
export const BUILT_IN_GAMES: Readonly<Record<string, BuiltIn>> = {
  chess: { pieces: "pawn=p knight=n bishop=b rook=r queen=q king=k", rules: promotes("nbrq") },
  normal: { like: "chess" },
  fairy: { like: "chess", pieces: "silver=s fers=f" },
  fischerandom: { like: "chess", rules: { chess960: true } },
  nocastle: { like: "chess", start: USUAL, rules: { castling: false } },
  raazuvaa: { like: "chess", start: USUAL, rules: SLOW },
  armageddon: { like: "chess", rules: { materialCounting: "blackdrawodds" } },
  misere: { like: "chess", rules: { checkmateValue: "win" } },

  // Other pawns
  torpedo: { like: "chess", rules: sided("doubleStepRegion", ranks(1, 10), ranks(1, 10)) },
  berolina: { like: "chess", pieces: "customPiece1=p:fmFfceWifmnA", rules: { pawnTypes: "p" } },
  pawnsideways: { like: "chess", pieces: "customPiece1=p:fsmWfceFifmnD", rules: { pawnTypes: "p" } },
  pawnback: { like: "chess", pieces: "customPiece1=p:vmWfceFifmnD", rules: { pawnTypes: "p", nMoveRuleTypes: "-", ...keptTo("CustomPiece1", ranks(2, 8), ranks(1, 7)) } },
  legan: { like: "chess", pieces: "customPiece1=p:flmFflcW", start: "knbrp3/bqpp4/npp5/rp1p3P/p3P1PR/5PPN/4PPQB/3PRBNK", rules: { promotionPawnTypes: "p", nMoveRuleTypes: "p", doubleStep: false, ...sided("promotionRegion", "a5 a6 a7 a8 b8 c8 d8", "e1 f1 g1 h1 h2 h3 h4") } },

  // Other pieces on the usual board
  amazon: { like: "chess", pieces: "queen=- amazon=a", start: army("rnbakbnr") + CASTLES, rules: promotes("nbra") },
  georgian: { like: "amazon", start: army("rnbakbnr"), rules: { castling: false, enPassantRegion: "-" } },
  almost: { like: "chess", pieces: "queen=- chancellor=c", start: army("rnbckbnr") + CASTLES, rules: promotes("nbrc") },
  sortofalmost: { like: "chess", pieces: "chancellor=c", start: army("rnbqkbnr", "rnbckbnr") + CASTLES, rules: { promotionPieceTypesWhite: "nbrc" } },
  chigorin: { like: "chess", pieces: "chancellor=c", start: army("rbbqkbbr", "rnncknnr") + CASTLES, rules: sided("promotionPieceTypes", "nrc", "brq") },
  perfect: { like: "chess", pieces: "chancellor=c archbishop=m amazon=g", start: army("cmqgkbnr") + CASTLES, rules: { ...promotes("nbrqmcg"), castlingRookPieces: "rc" } },
  nightrider: { like: "chess", pieces: "customPiece1=n:NN", rules: promotes("nbrq") },
  paradigm: { like: "chess", pieces: "customPiece1=b:BnN", rules: promotes("nbrq") },
  hoppelpoppel: { like: "chess", pieces: "knibis=n biskni=b", rules: promotes("nbrq") },
  newzealand: { like: "chess", pieces: "rookni=r kniroo=n", rules: { ...promotes("nbrq"), castlingRookPieces: "r" } },
  grasshopper: { like: "chess", pieces: "customPiece1=g:gQ", start: facing("rnbqkbnr/gggggggg/pppppppp", 2) + CASTLES, rules: { ...promotes("nbrqg"), doubleStep: false } },
  knightmate: { like: "chess", pieces: "knight=- commoner=m king=k:N", start: army("rmbqkbmr") + CASTLES, rules: promotes("mbrq") },
  spartan: { like: "threekings", pieces: "bers=g archbishop=w customPiece1=h:fmFfcWimA customPiece2=l:FAsmW customPiece3=c:WD", start: "lgkcckwl/hhhhhhhh/8/8/8/8/PPPPPPPP/RNBQKBNR w KQ", rules: { promotionPawnTypesBlack: "h", nMoveRuleTypesBlack: "h", promotionPieceTypesBlack: "kgwlc", promotionLimit: "k:2", enPassantRegion: "-", extinctionPieceCount: 0, extinctionPseudoRoyal: true, dupleCheck: true } },

  // Other goals
  kingofthehill: { like: "chess", rules: { flagPiece: "k", flagRegion: "d4 e4 d5 e5" } },
  racingkings: { like: "chess", start: "8/8/8/8/8/8/krbnNBRK/qrbnNBRQ", rules: { flagPiece: "k", flagRegion: "*8", flagMove: true, castling: false, checking: false } },
  "3check": { like: "chess", start: `${USUAL}${CASTLES} - 3+3 0 1`, rules: { checkCounting: true } },
  "5check": { like: "3check", start: `${USUAL}${CASTLES} - 5+5 0 1` },
  losers: { like: "chess", rules: { ...losesWith("*", 1), extinctionValue: "win", checkmateValue: "win", stalemateValue: "win", mustCapture: true } },
  giveaway: { like: "chess", pieces: NO_KING, rules: { ...COMMONER_CASTLES, ...promotes("nbrqk"), extinctionPieceTypes: "*", extinctionValue: "win", stalemateValue: "win", mustCapture: true } },
  antichess: { like: "giveaway", start: USUAL, rules: { castling: false } },
  suicide: { like: "antichess", rules: { stalematePieceCount: true } },
  codrus: { like: "giveaway", rules: { ...promotes("nbrq"), extinctionPieceTypes: "k" } },
  extinction: { like: "chess", pieces: NO_KING, rules: { ...COMMONER_CASTLES, ...promotes("nbrqk"), ...losesWith("pnbrqk") } },
  kinglet: { like: "extinction", rules: { ...promotes("k"), ...losesWith("p") } },
  threekings: { like: "chess", pieces: NO_KING, start: army("knbqkbnk"), rules: { ...COMMONER_CASTLES, ...losesWith("k", 2) } },
  coregal: { like: "chess", rules: { ...losesWith("q", 64), extinctionPseudoRoyal: true } },
  horde: { like: "chess", start: "rnbqkbnr/pppppppp/8/1PP2PP1/PPPPPPPP/PPPPPPPP/PPPPPPPP/PPPPPPPP w kq", rules: { ...losesWith("*"), doubleStepRegionWhite: "*1 *2", ...sided("enPassantRegion", "*6", "*3") } },
  nocheckatomic: { like: "chess", pieces: NO_KING, rules: { ...COMMONER_CASTLES, ...losesWith("k"), blastOnCapture: true } },
  atomic: { like: "nocheckatomic", rules: { extinctionPseudoRoyal: true } },
  atomar: { like: "nocheckatomic", rules: { blastImmuneTypes: "k", mutuallyImmuneTypes: "k" } },
  petrified: { like: "pawnsideways", pieces: NO_KING, rules: { ...COMMONER_CASTLES, ...losesWith("k"), extinctionPseudoRoyal: true, petrifyOnCaptureTypes: "nbrqk" } },
  duck: { like: "chess", pieces: NO_KING, rules: { ...COMMONER_CASTLES, ...losesWith("k"), wallingRule: "duck", stalemateValue: "win" } },

  // Hands
  crazyhouse: { like: "chess", rules: HOUSE },
  loop: { like: "crazyhouse", rules: { dropLoop: true } },
  chessgi: { like: "loop", rules: { firstRankPawnDrops: true } },
  bughouse: { like: "crazyhouse", rules: { ...STUCK_LOSES, twoBoards: true, capturesToHand: false } },
  koedem: { like: "bughouse", pieces: NO_KING, rules: { ...COMMONER_CASTLES, ...losesWith("k"), extinctionOpponentPieceCount: 2, mustDrop: true, mustDropType: "k" } },
  pocketknight: { like: "chess", start: `${USUAL}[Nn]${CASTLES}`, rules: { pieceDrops: true } },
  dragon: { like: "chess", pieces: "archbishop=d", start: `${USUAL}[Dd]${CASTLES}`, rules: { pieceDrops: true, ...sided("dropRegion", "*1", "*8"), ...promotes("nbrqd") } },
  placement: { like: "chess", start: `${facing("8/pppppppp", 4)}[KQRRBBNNkqrrbbnn]`, rules: { pieceDrops: true, mustDrop: true, ...sided("dropRegion", "*1", "*8"), dropOppositeColoredBishop: true, castlingDroppedPiece: true } },
  seirawan: { like: "chess", pieces: "archbishop=h chancellor=e", start: `${USUAL}[HEhe] w KQBCDFGkqbcdfg`, rules: { gating: true, seirawanGating: true, ...promotes("nbrqhe") } },
  shouse: { like: "seirawan", rules: HOUSE },

  // Small boards
  losalamos: { like: "chess", pieces: "bishop=-", start: army("rnqknr", "rnqknr", 2), rules: { ...board(6, 6), ...SLOW } },
  gardner: { like: "chess", start: army("rnbqk", "rnbqk", 1), rules: { ...board(5, 5), ...SLOW } },

  // Large boards
  capablanca: { like: "chess", pieces: "archbishop=a chancellor=c", start: army("rnabqkbcnr") + CASTLES, rules: { maxFile: 10, ...castlesTo("c", "i"), ...promotes("nbrqac") } },
  caparandom: { like: "capablanca", rules: { chess960: true } },
  capahouse: { like: "capablanca", rules: HOUSE },
  gothic: { like: "capablanca", start: army("rnbqckabnr") + CASTLES },
  embassy: { like: "capablanca", start: army("rnbqkcabnr") + CASTLES, rules: castlesTo("b", "h") },
  janus: { like: "chess", pieces: "archbishop=j", start: army("rjnbkqbnjr") + CASTLES, rules: { maxFile: 10, ...castlesTo("b", "i"), ...promotes("nbrqj") } },
  centaur: { like: "chess", pieces: "centaur=c", start: army("rcnbqkbncr") + CASTLES, rules: { maxFile: 10, ...castlesTo("c", "i"), ...promotes("nbrqc") } },
  gustav3: { like: "chess", pieces: "amazon=a", start: facing("arnbqkbnra/*pppppppp*/*8*/*8*", 0) + CASTLES, rules: { maxFile: 10, ...castlesTo("d", "h"), ...promotes("nbrqa") } },
  modern: { like: "chess", pieces: "archbishop=m", start: army("rnbqkmbnr", "rnbmkqbnr", 5) + CASTLES, rules: { ...NINE_BY_NINE, ...promotes("nbrqm") } },
  chancellor: { like: "chess", pieces: "chancellor=c", start: army("rnbqkcnbr", "rnbqkcnbr", 5) + CASTLES, rules: { ...NINE_BY_NINE, ...promotes("nbrqc") } },
  grand: { like: "chess", pieces: "archbishop=a chancellor=c", start: facing(`r8r/1nbqkcabn1/${TEN_PAWNS}`, 4), rules: { ...board(10, 10, 3), ...THIRD_RANK_PAWNS, ...promotes("nbrqac"), promotionLimit: "n:2 b:2 r:2 q:1 a:1 c:1", mandatoryPawnPromotion: false, immobilityIllegal: true, castling: false } },
  opulent: { like: "grand", pieces: "customPiece1=n:NW customPiece2=w:CF customPiece3=l:FDH", start: facing(`rw6wr/clbnqknbla/${TEN_PAWNS}`, 4), rules: { ...promotes("nbrqacwl"), promotionLimit: "n:2 w:2 l:2" } },
  tencubed: { like: "chess", pieces: "archbishop=a chancellor=m customPiece1=c:WAD customPiece2=w:CF", start: facing(`2cwamwc2/1rnbqkbnr1/${TEN_PAWNS}`, 4), rules: { ...board(10, 10), ...THIRD_RANK_PAWNS, ...promotes("qam"), castling: false } },
  shako: { like: "chess", pieces: "fersAlfil=e cannon=c", start: facing(`c8c/ernbqkbnre/${TEN_PAWNS}`, 4) + CASTLES, rules: { ...board(10, 10), ...THIRD_RANK_PAWNS, ...promotes("nbrqce"), ...castlesTo("d", "h"), castlingRank: 2, castlingRookQueensideFile: "b", castlingRookKingsideFile: "i" } },
  omicron: { like: "chess", pieces: "customPiece1=c:WAD customPiece2=w:CF", start: facing(`w**********w/*crnbqkbnrc*/*${TEN_PAWNS}*/*10*/*10*`, 0) + CASTLES, rules: { ...board(12, 10, 2), ...THIRD_RANK_PAWNS, ...promotes("nbrqcw"), ...castlesTo("e", "i"), castlingRank: 2 } },
  troitzky: { like: "chess", start: facing("****qk****/**rnbbnr**/*pppppppp*/*8*", 2), rules: { ...board(10, 10), ...THIRD_RANK_PAWNS, ...sided("promotionRegion", "a6 b8 c9 d9 e10 f10 g9 h9 i8 j6", "a5 b3 c2 d2 e1 f1 g2 h2 i3 j5"), castling: false } },
  wolf: { like: "chess", pieces: "chancellor=w archbishop=f customPiece1=s:fKifmnD customPiece2=n:NN customPiece3=e:QNN", start: facing("qwfrbbnk/pssppssp/1pp2pp1", 4, "knbbrfwq/pssppssp/1pp2pp1"), rules: { ...board(8, 10), promotionPawnTypes: "sp", nMoveRuleTypes: "sp", ...promotes("brqwf"), promotedPieceType: "p:e", ...sided("doubleStepRegion", "*2 b3 c3 f3 g3", "*9 b8 c8 f8 g8"), castling: false } },

  // Shatranj and its heirs
  shatranj: { like: "chess", pieces: "alfil=b fers=q", start: army("rnbkqbnr"), rules: { ...SLOW, ...STUCK_LOSES, ...BARE_KING, ...promotes("q"), nMoveRule: 70 } },
  chaturanga: { like: "shatranj", start: USUAL, rules: { extinctionValue: "none" } },
  courier: { like: "chess", pieces: "queen=- alfil=e fers=f commoner=m wazir=w", start: facing("rnebmk1wbenr/1ppppp1pppp1/6f5/p5p4p", 0), rules: { maxFile: 12, ...SLOW, ...STUCK_LOSES, ...BARE_KING, ...promotes("f") } },
  shatar: { like: "chess", pieces: "queen=- bers=j", start: facing("rnbjkbnr/ppp1pppp/8/3p4", 0), rules: { ...SLOW, ...promotes("j"), ...losesWith("*", 1), extinctionValue: "draw", shatarMateRule: true } },
  makruk: { like: "chess", pieces: "bishop=- queen=- silver=s fers=m", start: MAKRUK, rules: { variantTemplate: "makruk", ...board(8, 8, 3), ...SLOW, ...promotes("m"), nMoveRule: 0, countingRule: "makruk" } },
  makpong: { like: "makruk", rules: { makpongRule: true } },
  cambodian: { like: "makruk", start: `${MAKRUK} w DEde`, rules: { gating: true, cambodianMoves: true, countingRule: "cambodian" } },
  karouk: { like: "cambodian", rules: { checkCounting: true } },
  "ai-wok": { like: "makruk", pieces: "fers=- aiwok=a", start: facing("rnsaksnr/8/pppppppp", 2, "rnskasnr/8/pppppppp"), rules: promotes("a") },
  asean: { like: "chess", pieces: "silver=b fers=q", start: facing("rnbqkbnr/8/pppppppp", 2), rules: { ...SLOW, ...promotes("nbrq"), countingRule: "asean" } },
  sittuyin: { like: "makruk", pieces: "fers=f", start: "8/8/4pppp/pppp4/4PPPP/PPPP4/8/8[KFRRSSNNkfrrssnn]", rules: { pieceDrops: true, mustDrop: true, ...sided("dropRegion", ranks(1, 3), ranks(6, 8)), sittuyinRookDrop: true, sittuyinPromotion: true, ...sided("promotionRegion", "a8 b7 c6 d5 e5 f6 g7 h8", "a1 b2 c3 d4 e4 f3 g2 h1"), promotionLimit: "f:1", countingRule: "asean", nMoveRule: 50 } },

  // Shogi
  "shogi-family": { pieces: "shogiPawn=p silver=s gold=g bishop=b dragonHorse=h rook=r bers=d king=k", start: "rbsgk/4p/5/P4/KGSBR", rules: { ...board(5, 5), ...SHOGI_RULES, promotedPieceType: "p:g s:g b:h r:d", dropNoDoubled: "p" } },
  minishogi: { like: "shogi-family", rules: { nFoldValue: "loss", nFoldValueAbsolute: true } },
  mini: { like: "minishogi" },
  shogi: { like: "shogi-family", pieces: "lance=l shogiKnight=n", start: facing("lnsgkgsnl/1r5b1/ppppppppp", 3, "lnsgkgsnl/1b5r1/ppppppppp"), rules: { ...board(9, 9, 3), promotedPieceType: "l:g n:g" } },
  checkshogi: { like: "shogi", rules: { checkCounting: true } },
  shoshogi: { like: "shogi", pieces: `${NO_KING} customPiece1=e:FfsW`, start: facing("lnsgkgsnl/1r2e2b1/ppppppppp", 3, "lnsgkgsnl/1b2e2r1/ppppppppp"), rules: { pieceDrops: false, capturesToHand: false, promotedPieceType: "e:k", ...COMMONER_CASTLES, ...losesWith("k"), extinctionPseudoRoyal: true } },
  kyotoshogi: { like: "shogi-family", pieces: "lance=l shogiKnight=n", start: "p+nks+l/5/5/5/+LSK+NP", rules: { ...sided("promotionRegion", ranks(1, 10), ranks(1, 10)), ...TURNING, pieceDemotion: true, dropPromoted: true, promotedPieceType: "l:g s:b n:g p:r b:- r:-" } },
  micro: { like: "kyotoshogi", start: "kb+r+l/p3/4/3P/+L+RBK", rules: { maxFile: 4, piecePromotionOnCapture: true, promotedPieceType: "l:s b:g r:g p:n s:- n:-" } },
  dobutsu: { pieces: "shogiPawn=c gold=h fers=e wazir=g commoner=l", start: "gle/1c1/1C1/ELG", rules: { ...board(3, 4), ...SHOGI_RULES, ...TURNING, promotedPieceType: "c:h", ...losesWith("l"), flagPiece: "l", flagPieceSafe: true, ...sided("flagRegion", "*4", "*1"), perpetualCheckIllegal: false } },
  gorogoro: { like: "shogi-family", start: facing("sgkgs/5/1ppp1", 0), rules: board(5, 6, 2) },
  judkins: { like: "shogi-family", pieces: "shogiKnight=n", start: "rbnsgk/5p/6/6/P5/KGSNBR", rules: { ...board(6, 6, 2), promotedPieceType: "n:g" } },
  euroshogi: { like: "shogi-family", pieces: "customPiece1=n:fNsW", start: facing("1nbgkgn1/1r4b1/pppppppp", 2, "1ngkgbn1/1b4r1/pppppppp"), rules: { ...board(8, 8, 3), promotedPieceType: "n:g", mandatoryPiecePromotion: true } },
  okisakishogi: { like: "shogi-family", pieces: "customPiece1=l:vR knight=n queen=q", start: facing(`lnsgkqgsnl/1r6b1/${TEN_PAWNS}`, 4, `lnsgqkgsnl/1b6r1/${TEN_PAWNS}`), rules: { ...board(10, 10, 3), promotedPieceType: "l:g n:g" } },
  torishogi: { pieces: "shogiPawn=s king=k customPiece1=f:FfsW customPiece2=c:FvW customPiece3=l:fRbrBblF customPiece4=r:fRblBbrF customPiece5=p:fDbF customPiece6=g:fAbD customPiece7=e:KfBbRbF2", start: "rpckcpl/3f3/sssssss/2s1S2/SSSSSSS/3F3/LPCKCPR", rules: { ...board(7, 7, 2), ...SHOGI_RULES, promotedPieceType: "s:g f:e", mandatoryPiecePromotion: true, dropNoDoubled: "s", dropNoDoubledCount: 2, nFoldValue: "win" } },
  yarishogi: { pieces: "king=k shogiPawn=p rook=l customPiece1=n:fRfN customPiece2=b:fRfF customPiece3=r:fsR customPiece4=g:WfFbR customPiece5=s:fKbR", start: facing("rnnkbbr/7/ppppppp", 3, "rbbknnr/7/ppppppp"), rules: { ...board(7, 9, 3), ...SHOGI_RULES, promotedPieceType: "p:s n:g b:g r:l", dropNoDoubled: "p", shogiPawnDropMateIllegal: false, nFoldRule: 3 } },

  // Xiangqi and janggi
  minixiangqi: { pieces: "rook=r horse=n cannon=c soldier=p king=k:W", start: facing("rcnkncr/p1ppp1p", 3), rules: { variantTemplate: "xiangqi", maxFile: 7, maxRank: 7, ...SLOW, ...STUCK_LOSES, ...keptTo("King", palace("cde", 1), palace("cde", 5)), perpetualCheckIllegal: true, flyingGeneral: true }, traits: { kingFollowsLines: true, otherLetters: { horse: "H", elephant: "E", janggiElephant: "E" } } },
  "xiangqi-family": { like: "minixiangqi", pieces: "elephant=b fers=a", start: XIANGQI, rules: { maxFile: 9, maxRank: 10, ...keptTo("King", palace("def", 1), palace("def", 8)), ...keptTo("Fers", palace("def", 1), palace("def", 8)), ...keptTo("Elephant", ranks(1, 5), ranks(6, 10)), soldierPromotionRank: 6 } },
  xiangqi: { like: "xiangqi-family", rules: { chasingRule: "axf" } },
  manchu: { like: "xiangqi-family", pieces: "banner=m", start: facing("rnbakabnr/9/1c5c1/p1p1p1p1p", 2, "m1bakab2/9/9/p1p1p1p1p") },
  supply: { like: "xiangqi-family", rules: { twoBoards: true, pieceDrops: true, dropChecks: false, ...sided("dropRegion", ranks(1, 5), ranks(6, 10)) } },
  janggi: { like: "xiangqi-family", pieces: "wazir=a janggiCannon=c janggiElephant=b", start: facing("rnba1abnr/4k4/1c5c1/p1p1p1p1p", 2), rules: { variantTemplate: "janggi", ...keptTo("Wazir", palace("def", 1), palace("def", 8)), diagonalLines: "d1 f1 e2 d3 f3 d8 f8 e9 d10 f10", soldierPromotionRank: 1, flyingGeneral: false, bikjangRule: true, pass: true, materialCounting: "janggi" } },
  janggitraditional: { like: "janggi", rules: { materialCounting: "none" } },
  janggicasual: { like: "janggitraditional", rules: { bikjangRule: false } },
  janggimodern: { like: "janggi", rules: { bikjangRule: false, moveRepetitionIllegal: true, nFoldRule: 4, nMoveRule: 100 } },

  // Games without kings
  breakthrough: { pieces: "breakthrough=p", start: army("pppppppp"), rules: { ...SLOW, ...STUCK_LOSES, flagPiece: "p", ...sided("flagRegion", "*8", "*1") } },
  clobber: { pieces: "clobber=p", start: chequered(5, 6), rules: { maxFile: 5, maxRank: 6, ...SLOW, ...STUCK_LOSES } },
  clobber10: { like: "clobber", start: chequered(10, 10), rules: { maxFile: 10, maxRank: 10 } },
  jesonmor: { pieces: "knight=n", start: facing("nnnnnnnnn", 7), rules: { maxFile: 9, maxRank: 9, ...SLOW, ...STUCK_LOSES, flagPiece: "n", flagRegion: "e5", flagMove: true } },
  "fox-and-hounds": { pieces: "customPiece1=h:fmF customPiece2=f:mF", start: "1h1h1h1h/8/8/8/8/8/8/4F3", rules: { ...STUCK_LOSES, flagPieceWhite: "f", flagRegionWhite: "*8" } },
  joust: { pieces: "customPiece1=n:mN", start: "8/8/8/4n3/3N4/8/8/8", rules: { ...STUCK_LOSES, wallingRule: "past" } },
  snailtrail: { pieces: "customPiece1=p:mK", start: facing("6p", 5, "p6"), rules: { maxFile: 7, maxRank: 7, ...STUCK_LOSES, wallingRule: "past" } },
  isolation: { pieces: "customPiece1=p:mK", start: facing("3p2", 6, "2p3"), rules: { maxFile: 6, ...STUCK_LOSES, wallingRule: "static", wallingRegion: `${ranks(2, 7)} *9 *10 a* b* e* f* g* h* i* j* k* l* d1 c8` } },
  isolation7x7: { like: "isolation", start: facing("3p3", 5), rules: { maxFile: 7, maxRank: 7, wallingRegion: `${ranks(2, 6)} ${ranks(8, 10)} a* b* c* e* f* g* h* i* j* k* l*` } },
  amazons: { pieces: "customPiece1=q:mQ", start: facing("3q2q3/10/10/q8q", 2), rules: { maxFile: 10, maxRank: 10, ...STUCK_LOSES, wallingRule: "arrow" } },
  ataxx: { pieces: "customPiece1=p:mDmNmA", start: "P5p/7/7/7/7/7/p5P", rules: { maxFile: 7, maxRank: 7, ...STONES, passOnStalemate: true, enclosingDrop: "ataxx", flipEnclosedPieces: "ataxx", nMoveRule: 0 }, traits: { endlessHands: true } },
  flipersi: { pieces: "immobile=p", start: facing("8", 6) + stones(32), rules: { ...STONES, enclosingDrop: "reversi", enclosingDropStart: "d4 e4 d5 e5", flipEnclosedPieces: "reversi" } },
  flipello: { like: "flipersi", start: `8/8/8/3pP3/3Pp3/8/8/8${stones(60)}`, rules: { passOnStalemate: true } },
  flipello10: { like: "flipello", start: `10/10/10/10/4pP4/4Pp4/10/10/10/10${stones(96)}`, rules: { maxFile: 10, maxRank: 10, enclosingDropStart: "e5 f5 e6 f6" } },
};
