import { COLORS, type Color } from "../../types/basics.js";
import type { PrimitiveNode } from "../../types/rule.js";
import { lettersFor, rightsOf } from "../game/castling.js";
import { byColor, fileOf, type Game } from "../game/game.js";
import type { GameType } from "../game/types.js";
import { ANY } from "../settings/kinds.js";
import { unsupported } from "../settings/problems.js";
import type { Region } from "../settings/values.js";
import { isPawn } from "./pieces.js";
import {
  and,
  attribute,
  ban,
  block,
  compare,
  fact,
  few,
  given,
  IS_DROP,
  isSame,
  ofKinds,
  type Params,
  perSide,
  zoneFor,
  zoneParams,
} from "./write.js";

export function hasHands({ options }: Game): boolean {
  return options.pieceDrops || options.seirawanGating;
}

/** The types that can be in a hand. */
function heldTypes(game: Game): GameType[] {
  const { capturesToHand } = game.options;
  return game.types.filter(
    ({ kind, plain }) =>
      !plain &&
      (game.start.hands.some((unit) => unit.kind === kind) ||
        (capturesToHand && kind !== "king" && game.fields(kind))),
  );
}

/** Where a type may be dropped, as far as it has rules of its own. */
function ownRegion(game: Game, color: Color, { kind }: GameType): Region {
  const { options } = game;
  if (kind === options.dropNoDoubled && options.dropNoDoubledCount === 0) return [];
  return game.squares.filter((square) => {
    const isFirstRank = game.rankFor(color, square) === 1;
    if (kind !== "pawn") return kind !== "rook" || !options.sittuyinRookDrop || isFirstRank;
    const promotes = game.sided("promotionRegion")[color].includes(square);
    return (
      (options.firstRankPawnDrops || !isFirstRank) && (options.promotionZonePawnDrops || !promotes)
    );
  });
}

function dropsWithin(
  game: Game,
  regionOf: (color: Color) => Region,
  pieceTypes: string | undefined,
  params: Params,
): PrimitiveNode[] {
  const zones = byColor((color) => {
    const region = game.onBoard(regionOf(color));
    return region.length === game.squares.length ? {} : (zoneFor(game, color, region) ?? "never");
  });
  return perSide(zones, (zone, color) => {
    if (zone === "never") return block("set-drops", { color, pieceTypes, never: true });
    const limits = given({ ...zoneParams(game, zone, color), ...params });
    return isSame(limits, {}) ? [] : block("set-drops", { color, pieceTypes, ...limits });
  });
}

function dropsOf(game: Game, type: GameType): PrimitiveNode[] {
  const { dropNoDoubled, dropNoDoubledCount, maxRank } = game.options;
  const inner = game.squares.filter(
    (square) => ![1, maxRank].includes(game.rankFor("white", square)),
  );
  const isUsualPawn =
    isPawn(game, type) && COLORS.every((color) => isSame(ownRegion(game, color, type), inner));
  const isLimited = type.kind === dropNoDoubled && dropNoDoubledCount < maxRank;
  if (isLimited && game.ids([type.kind]).length > 1)
    unsupported("dropNoDoubled", "for a piece that is also a promotedPieceType");
  const regionOf = (color: Color): Region =>
    isUsualPawn ? game.squares : ownRegion(game, color, type);
  return dropsWithin(game, regionOf, type.id, {
    perFile: isLimited && dropNoDoubledCount,
    onEndRanks: isPawn(game, type) && !isUsualPawn,
  });
}

function obligations(game: Game): PrimitiveNode[] {
  const { mustDrop, mustDropType } = game.options;
  if (!mustDrop) return [];
  if (mustDropType === ANY) return [block("must-class", { class: "drop-if-possible" })];
  const id = heldTypes(game).find(({ kind }) => kind === mustDropType)?.id;
  if (id === undefined) return [];
  if (game.options.dropPromoted) unsupported("mustDropType", "together with dropPromoted");
  const holds = compare({ held: { color: "its-side", pieceType: id } }, ">", 0);
  return [
    ban(and(IS_DROP, holds), { exceptType: id }),
    block("must-class", { class: "drop-if-possible", filter: ofKinds(game, [mustDropType]) }),
  ];
}

function drops(game: Game): PrimitiveNode[] {
  const { options } = game;
  const below = { offset: { from: fact("to"), dy: -1 } };
  const asPromoted = options.dropPromoted && game.pairs.size > 0;
  const bishops = options.dropOppositeColoredBishop ? game.ids(["bishop"]) : [];
  const blocks = [
    ...dropsWithin(game, (color) => game.sided("dropRegion")[color], undefined, { asPromoted }),
    ...heldTypes(game).flatMap((type) => dropsOf(game, type)),
  ];
  return [
    ...(blocks.length > 0 || options.capturesToHand ? blocks : [block("set-drops")]),
    ...bishops.map((pieceType) => block("drop-on-both-shades", { pieceType })),
    ...(options.enclosingDrop === "top" ? [ban(and(IS_DROP, attribute(below, "Open")))] : []),
    ...obligations(game),
  ];
}

function checkGates(game: Game, color: Color): void {
  const rights = rightsOf(game, color);
  const letters = lettersFor(game, color);
  const isOwnPiece = (letter: string): boolean => {
    const unit = game.start.board.get(game.squareFor(color, fileOf(letter), 1));
    return unit?.color === color && unit.kind !== game.sided("castlingKingPiece")[color];
  };
  const hasPawnBehind = [...game.start.board].some(
    ([square, unit]) => unit.kind === "pawn" && game.rankFor(unit.color, square) === 1,
  );
  const isPlain =
    game.options.castlingRank === 1 &&
    letters.includes("k") === (rights?.kingside !== undefined) &&
    letters.includes("q") === (rights?.queenside !== undefined) &&
    letters.filter((letter) => !/[kq]/.test(letter)).every(isOwnPiece) &&
    !hasPawnBehind &&
    (game.options.capturesToHand || game.start.hands.some((unit) => unit.color === color));
  if (!isPlain) unsupported("seirawanGating", "with the gates and hands that startFen gives");
}

function gating(game: Game): PrimitiveNode[] {
  if (!game.options.seirawanGating) return [];
  for (const color of COLORS) checkGates(game, color);
  const entersAt = (type: GameType): boolean[] =>
    COLORS.flatMap((color) => {
      const open = ownRegion(game, color, type).filter((square) =>
        game.sided("dropRegion")[color].includes(square),
      );
      const firstRank = game.squares.filter((square) => game.rankFor(color, square) === 1);
      return firstRank.map((square) => open.includes(square));
    });
  const types = heldTypes(game).filter((type) => entersAt(type).includes(true));
  const isOdd = (type: GameType): boolean =>
    entersAt(type).includes(false) ||
    ["king", "pawn", game.options.dropNoDoubled].includes(type.kind);
  if (types.length === 0 || types.some(isOdd))
    unsupported("seirawanGating", "unless the pieces in hand may enter on the whole first rank");
  return [
    block("allow-gating", { pieceTypes: few(types.map(({ id }) => id)) }),
    ...(game.options.pieceDrops ? [] : [block("set-drops", { never: true })]),
  ];
}

export function handBlocks(game: Game): PrimitiveNode[] {
  return [...(game.options.pieceDrops ? drops(game) : []), ...gating(game)];
}

export function handOrder(game: Game): string[] {
  const held = hasHands(game) ? game.types.filter(({ plain }) => !plain) : [];
  return held.map(({ id }) => id).reverse();
}
