import { USUAL_TYPES } from "../../board/piece-types.js";
import { COLORS } from "../../types/basics.js";
import type { PrimitiveNode } from "../../types/rule.js";
import type { Game } from "../game/game.js";
import type { GameType } from "../game/types.js";
import { isCustom, KIND_FACTS, type Kind, type KindFacts } from "../settings/kinds.js";
import { unsupported } from "../settings/problems.js";
import { enPassantTerms, hasUsualDoubleStep, takesOnlyAsPawn } from "./en-passant.js";
import { styledAs } from "./look.js";
import { given, isSame } from "./write.js";

const ROOK_WORTH = { theirs: 1276, ours: 5 };

/** Xiangqi's own values, by which a chase is judged. */
const CHASE_VALUES: Readonly<Record<Kind, number>> = {
  rook: 9,
  cannon: 4.5,
  horse: 4,
  fers: 2,
  elephant: 2,
};

/** A custom piece that moves as a known one goes by its name. */
function factsOf(game: Game, kind: Kind): KindFacts | undefined {
  if (!isCustom(kind)) return KIND_FACTS.get(kind);
  const sorted = (terms: readonly string[]): string => terms.toSorted().join("");
  const own = sorted(game.movesOf(kind).terms);
  const twins = game.kinds.filter((other) => sorted(game.movesOf(other).terms) === own);
  return [...KIND_FACTS].find(
    ([known, { betza }]) =>
      twins.length === 1 &&
      !game.kinds.includes(known) &&
      sorted(betza.match(/[a-z]*[A-Z]/g) ?? []) === own,
  )?.[1];
}

/** A rough worth in pawns, scaled so that a knight has 3 and a rook about 5. */
function estimate(game: Game, kind: Kind): number {
  return game.movesOf(kind).legs.reduce((total, { range, moves, captures, hop }) => {
    const share = (moves ? 1 / 3 : 0) + (captures ? 2 / 3 : 0);
    return total + share * (hop === "none" ? 0.1 + 0.27 * Math.min(range, 4) : 0.5);
  }, 0);
}

function worthOf(game: Game, kind: Kind): number {
  const { pieceValueMg, chasingRule } = game.options;
  if (chasingRule !== "none" && kind in CHASE_VALUES) return CHASE_VALUES[kind];
  const told = pieceValueMg.get(kind);
  const value =
    told === undefined
      ? (factsOf(game, kind)?.value ?? estimate(game, kind))
      : (told * ROOK_WORTH.ours) / ROOK_WORTH.theirs;
  return Math.min(100, Math.max(0.5, Math.round(2 * value) / 2));
}

/** Whether we mark the type as a pawn, which gives it the usual promotion and en passant. */
export function isPawn(game: Game, { kind, plain }: GameType): boolean {
  const promotes = COLORS.some((color) => game.pawnKinds(color).includes(kind));
  return !plain && (kind === "pawn" || (promotes && takesOnlyAsPawn(game, kind)));
}

function betzaOf(game: Game, type: GameType): string {
  const { kind } = type;
  if (kind === "pawn" && hasUsualDoubleStep(game)) return USUAL_TYPES[0].betza;
  if (kind === "soldier" && game.options.soldierPromotionRank > 1) return "fW";
  return (isPawn(game, type) ? game.movesOf(kind).terms : enPassantTerms(game, kind)).join("");
}

function appearanceOf(game: Game, type: GameType): { name: string; picture?: string } {
  const facts = factsOf(game, type.kind);
  const letter = game.settings.pieces.get(type.kind)?.letter;
  const usual = USUAL_TYPES.find(({ id }) => id === type.id);
  // A commoner in the king's place is the king to its players, and so on for a custom piece.
  const standsIn = type.kind === "commoner" || (!facts && usual?.letter === letter);
  const [name, picture] =
    styledAs(game, type) ??
    (usual && standsIn
      ? [usual.name, usual.picture]
      : [facts?.name ?? `Piece ${letter}`, facts?.picture]);
  const isOnlyOne = game.ids([type.kind]).length === 1 && facts !== undefined;
  if (!type.plain || isOnlyOne || name === "Tokin") return { name, picture };
  const plain = appearanceOf(game, type.plain).name;
  return { name: `Promoted ${plain[0].toLowerCase()}${plain.slice(1)}`, picture };
}

function definitionOf(game: Game, type: GameType): PrimitiveNode[] {
  const { id, kind, plain } = type;
  const { pieces, traits } = game.settings;
  const { name, picture } = appearanceOf(game, type);
  const [letter, betza, value] = [
    pieces.get(kind)?.letter,
    betzaOf(game, type),
    worthOf(game, kind),
  ];
  const pawn = isPawn(game, type);
  const own = { id, name, letter, picture, value, betza, pawn };
  if (USUAL_TYPES.some((usual) => isSame(usual, own))) return [];
  const other = traits.otherLetters?.[kind];
  const isFree = [...pieces.values()].every((piece) => piece.letter !== other);
  const params = given({
    ...own,
    // A piece without a picture shows its letter, and not the picture of the type that it replaces.
    picture: picture ?? (USUAL_TYPES.some((usual) => usual.id === id) && "none"),
    promotedFrom: plain?.id,
    otherLetter: isFree && !plain && other,
  });
  return [{ kind: "define-piece", params: id === "pawn" ? { ...params, pawn } : params }];
}

/** A usual type that the game does without must still give up a letter that another has. */
function movedAside(game: Game): PrimitiveNode[] {
  const taken = game.types.flatMap(({ kind, plain }) =>
    plain ? [] : (game.settings.pieces.get(kind)?.letter ?? []),
  );
  const spare = [..."ZYXWVUTSOMLJIGFDCA"].filter((letter) => !taken.includes(letter));
  return USUAL_TYPES.filter(
    ({ id, letter }) => game.types.every((type) => type.id !== id) && taken.includes(letter),
  ).map(({ id, name, betza, value, pawn }, at) => {
    const letter = spare[at] ?? unsupported("customPiece1", "with so many other pieces");
    return { kind: "define-piece", params: { id, name, letter, betza, value, pawn } };
  });
}

export function pieceBlocks(game: Game): PrimitiveNode[] {
  return [...game.types.flatMap((type) => definitionOf(game, type)), ...movedAside(game)];
}
