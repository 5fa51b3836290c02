import { FEATURES, type Feature, FLAWS } from "./features.js";
import type { Game } from "./game/game.js";
import type { OptionName } from "./settings/options.js";
import { Refusal } from "./settings/problems.js";
import { NO_PARENT, type Settings } from "./settings/settings.js";

// What is refused because our rules would play it differently from Fairy-Stockfish.

/** These must keep their defaults. */
const NO_COUNTERPART: readonly OptionName[] = [
  "twoBoards",
  "flipEnclosedPieces",
  "enclosingDropStart",
  "petrifyOnCaptureTypes",
  "petrifyBlastPieces",
  "wallOrMove",
  "cambodianMoves",
  "oppositeCastling",
  "castlingWins",
  "moveRepetitionIllegal",
  "shatarMateRule",
  "connectRegion1White",
  "connectRegion2White",
  "connectRegion1Black",
  "connectRegion2Black",
];

const REFUSED_VALUES: Readonly<Partial<Record<OptionName, readonly string[]>>> = {
  enclosingDrop: ["reversi", "ataxx", "quadwrangle", "snort", "anyside"],
  wallingRule: ["edge"],
  countingRule: ["cambodian"],
  stalemateValue: ["none"],
  checkmateValue: ["none"],
  nFoldValue: ["none"],
  connectValue: ["none"],
};

/** One refusal for each option that we have no rule for. */
export function missingRules({ options, traits }: Settings): Refusal[] {
  const refusal = (name: string, what: string): Refusal =>
    new Refusal("unsupported", [name], `${what} cannot be imported.`);
  const changed = NO_COUNTERPART.filter(
    (name) => String(options[name]) !== String(NO_PARENT.options[name]),
  );
  const values = Object.entries(REFUSED_VALUES).flatMap(([name, words]) => {
    const value = String(options[name as OptionName]);
    return words.includes(value) ? refusal(name, `${name} = ${value}`) : [];
  });
  const isEndless = traits.endlessHands && options.pieceDrops;
  return [
    ...changed.map((name) => refusal(name, name)),
    ...values,
    ...(isEndless ? [refusal("pieceDrops", "pieceDrops from an endless hand")] : []),
  ];
}

const RULES_ABOUT_KINGS: readonly Feature[] = [
  "checking off",
  "dropChecks off",
  "checkCounting",
  "makpongRule",
  "flyingGeneral",
  "bikjangRule",
  "perpetualCheckIllegal",
  "shogiPawnDropMateIllegal",
  "sittuyinPromotion",
];
const HOPPERS = "customPiece or cannon that hops";

/** Each feature, with those that it cannot be imported with. */
// biome-ignore format: a table reads best with one row a line
const CLASHES: Readonly<Partial<Record<Feature, readonly Feature[]>>> = {
  // Fairy-Stockfish keeps these rules for the king alone, and ours hold for every royal piece.
  extinctionPseudoRoyal: [...RULES_ABOUT_KINGS, "pass", "stalematePieceCount", "janggiCannon", "wallingRule", "blastImmuneTypes", "castlingRookPieces that are royal"],
  dupleCheck: ["blastOnCapture", "castling by a side with spare royal pieces"],
  blastOnCapture: ["king", "extinctionPseudoRoyal other than as in atomic", "blastImmuneTypes that promotes or is promoted to", "wallingRule", "seirawanGating", "sittuyinPromotion"],
  mutuallyImmuneTypes: ["mutuallyImmuneTypes that is royal", "mutuallyImmuneTypes that can be taken en passant"],
  // There it counts a check that the piece is not allowed to give.
  "mobilityRegion or soldierPromotionRank that stops a check": ["checking off", "dropChecks off", "checkCounting"],
  "mobilityRegion for pawns": ["doubleStep or tripleStepRegion"],
  diagonalLines: ["mobilityRegion that the lines lead out of", "soldierPromotionRank", "promotedPieceType or promotionPieceTypes that follows the lines", "castling", "seirawanGating"],
  janggiCannon: ["janggiCannon that a piece can promote to or from"],
  // A hopper can use a wall as its hurdle there.
  "startFen with walls": [HOPPERS, "immobilityIllegal"],
  wallingRule: [HOPPERS, "immobilityIllegal", "pieceDrops", "seirawanGating", "promotedPieceType", "sittuyinPromotion", "enPassantRegion for a custom piece", "king", "countingRule", "pass"],
  "wallingRule duck": ["startFen with more than one wall"],
  "wallingRule arrow": ["mobilityRegion", "soldierPromotionRank", "diagonalLines", "doubleStep or tripleStepRegion", "promotionPieceTypes", "castling"],
  "promotionPieceTypes that is empty": ["enPassantRegion that reaches the promotion zone"],
  pieceDemotion: ["promotionPieceTypes"],
  sittuyinPromotion: ["mutuallyImmuneTypes", "mobilityRegion", "promotionPawnTypes other than the pawn", "promotedPieceType", "seirawanGating", "materialCounting", "enPassantRegion in use"],
  "capturesToHand without dropLoop": ["promotionPawnTypes other than one for both sides"],
  dropLoop: ["promotedPieceType"],
  dropPromoted: ["mobilityRegion for a piece with a promoted side", "dropOppositeColoredBishop"],
  dropOppositeColoredBishop: ["promotedPieceType", "mobilityRegion", "capturesToHand", "enclosingDrop"],
  enclosingDrop: ["seirawanGating"],
  mustDrop: ["mustCapture"],
  seirawanGating: [HOPPERS, "pass", "chess960", "promotionPawnTypes other than the pawn", "promotedPieceType", "shogiPawnDropMateIllegal", "flyingGeneral", "mobilityRegion", "immobilityIllegal"],
  pass: ["pass for a side whose first piece may restart the move count"],
  bikjangRule: ["pass off for a side", "flyingGeneral", "castling", "enPassantRegion in use", "mustCapture", "mustDrop", "makpongRule"],
  shogiPawnDropMateIllegal: ["pieceDemotion of a pawn"],
  chasingRule: ["customPiece or any other that xiangqi lacks", "promotedPieceType", "promotionPieceTypes", "diagonalLines", "pass"],
  // A check that ends the game comes before any other ending here, and after these there.
  checkCounting: ["extinctionValue that a check can coincide with", "flagMove", "flagPieceSafe"],
  flagPieceSafe: ["blastOnCapture", "flagPieceBlockedWin", "mutuallyImmuneTypes", "janggiCannon"],
  materialCounting: ["checkmateValue, extinctionValue or connectValue of draw", "flagMove", "flagPieceSafe", "countingRule"],
  countingRule: ["nMoveRuleTypes other than the pawn", "promotedPieceType", "promotionPawnTypes other than the pawn", "blastOnCapture", "pieceDrops after the setting up", "seirawanGating"],
};

const optionOf = (feature: string): string => feature.split(/[ ,]/)[0];

/** Throws the first reason to refuse the game, if there is one. */
export function checkCombinations(game: Game): void {
  const flaw = Object.keys(FLAWS).find((name) => FLAWS[name](game));
  if (flaw) throw new Refusal("unsupported", [optionOf(flaw)], `${flaw} cannot be imported.`);
  for (const [feature, others] of Object.entries(CLASHES)) {
    const other = FEATURES[feature as Feature](game) && others.find((one) => FEATURES[one](game));
    if (!other) continue;
    const both = other.startsWith(feature) ? other : `${feature} together with ${other}`;
    throw new Refusal("unsupported", [feature, other].map(optionOf), `${both} cannot be imported.`);
  }
}
