import type { Json } from "../../../kit/json.js";
import { COLORS, type Color } from "../../types/basics.js";
import type { PrimitiveNode } from "../../types/rule.js";
import type { Game } from "../game/game.js";
import type { GameType } from "../game/types.js";
import { unsupported } from "../settings/problems.js";
import type { Region } from "../settings/values.js";
import { isPawn } from "./pieces.js";
import {
  and,
  asWhiteSees,
  ban,
  block,
  compare,
  count,
  fact,
  few,
  given,
  IS_DROP,
  not,
  or,
  type Params,
  PROMOTES,
  perGroup,
  type Zone,
  zoneParams,
} from "./write.js";

const USUAL_CHOICE = "queen,rook,bishop,knight";

function squaresOf(game: Game, color: Color): Region {
  return game.onBoard(game.sided("promotionRegion")[color]);
}

/** The last ranks, or else the squares as White would see them. Null if there are none. */
function promotionZone(game: Game, color: Color): Zone | null {
  const { maxFile, maxRank } = game.options;
  const squares = squaresOf(game, color);
  const lastRanks = Math.floor(squares.length / maxFile);
  if (squares.length === 0) return null;
  if (squares.every((square) => game.rankFor(color, square) > maxRank - lastRanks))
    return { lastRanks };
  return { squares: few(asWhiteSees(game, color, squares)), mirrored: true };
}

function choiceOf(game: Game, color: Color): string[] {
  const kinds = game.sided("promotionPieceTypes")[color];
  const types = game.types.filter(({ kind, plain }) => !plain && kinds.includes(kind));
  return types.map(({ id }) => id).reverse();
}

function promotesByChoice(game: Game, color: Color, { kind }: GameType): boolean {
  const isAside = kind === "pawn" && game.options.sittuyinPromotion;
  return game.pawnKinds(color).includes(kind) && !isAside;
}

function filterOf(types: readonly GameType[], color?: Color): Json {
  return given({ pieceType: few(types.map(({ id }) => id)), color });
}

function choices(game: Game): PrimitiveNode[] {
  const optional = !game.options.mandatoryPawnPromotion;
  const ruleFor = (type: GameType, color: Color): { to: string[]; zone: Zone } | null => {
    const zone = promotesByChoice(game, color, type) && promotionZone(game, color);
    const to = zone ? choiceOf(game, color) : [];
    if (!zone || to.length === 0) return isPawn(game, type) ? { to, zone: {} } : null;
    const isUsual = to.join() === USUAL_CHOICE && zone.lastRanks === 1 && !optional;
    return isUsual && isPawn(game, type) ? null : { to, zone };
  };
  return perGroup(game.types, ruleFor, ({ to, zone }, types, color) =>
    block("override-promotion", {
      filter: filterOf(types, color),
      ...zoneParams(game, zone, color),
      to,
      optional: optional && to.length > 0,
    }),
  );
}

/** A pawn that must promote, but has nothing to become, cannot enter the zone. */
function closedZone(game: Game, type: GameType, color: Color): Region | null {
  const { mandatoryPawnPromotion, piecePromotionOnCapture } = game.options;
  const turnsOver = type.kind === "pawn" && game.pairs.has("pawn") && !piecePromotionOnCapture;
  const isClosed =
    mandatoryPawnPromotion &&
    game.armies[color].has(type.kind) &&
    promotesByChoice(game, color, type) &&
    choiceOf(game, color).length === 0;
  return isClosed && !turnsOver && squaresOf(game, color).length > 0
    ? squaresOf(game, color)
    : null;
}

export function closedSquares(game: Game, color: Color): Region {
  return game.types.flatMap((type) => closedZone(game, type, color) ?? []);
}

function closedZones(game: Game): PrimitiveNode[] {
  return perGroup(
    game.types,
    (type, color) => closedZone(game, type, color),
    (list, types, color) => {
      const enters = { kind: "contains", list, value: fact("to") };
      return ban(and(enters, not(PROMOTES), not(IS_DROP)), filterOf(types, color));
    },
  );
}

function pairs(game: Game): PrimitiveNode[] {
  const { options } = game;
  const { pieceDemotion: demotes, piecePromotionOnCapture: onCapture } = options;
  const ruleFor = (
    { kind, plain }: GameType,
    color: Color,
  ): { zone: Zone; when: Params } | null => {
    const zone = (plain ? demotes : game.pairs.has(kind)) && promotionZone(game, color);
    const must = kind === "pawn" ? options.mandatoryPawnPromotion : options.mandatoryPiecePromotion;
    return zone ? { zone, when: { optional: !must, onLeaving: kind !== "pawn" } } : null;
  };
  return perGroup(game.types, ruleFor, ({ zone, when }, types, color) =>
    block("promote-pairs", {
      filter: filterOf(types, color),
      ...zoneParams(game, zone, color),
      ...when,
      onCapture,
      demotes,
    }),
  );
}

function limits(game: Game): PrimitiveNode[] {
  return [...game.options.promotionLimit].flatMap(([kind, most]) => {
    const isGoal =
      [...game.pairs.values()].includes(kind) ||
      COLORS.some((color) => game.promotions(color).includes(kind));
    if (game.pairs.get("pawn") === kind)
      unsupported("promotionLimit", "for the promotedPieceType of the pawn");
    if (!isGoal || most >= game.squares.length) return [];
    return block("limit-promotion", { pieceTypes: few(game.ids([kind])), count: most });
  });
}

/** A pawn promotes where it stands or a ferz's step away, if the new piece then attacks nothing. */
function promotionInPlace(game: Game): PrimitiveNode[] {
  if (!game.options.sittuyinPromotion || !game.fields("pawn")) return [];
  if (COLORS.some((color) => game.sided("promotionPieceTypes")[color].join() !== "fers"))
    unsupported("sittuyinPromotion", "unless pawns promote to a fers alone");
  const [promotion] = choiceOf(game, "white");
  const steps = [-1, 1].flatMap((dx) =>
    [1, -1].map((forward) => ({ offset: { from: "self", dx, forward } })),
  );
  const offer = (filter: Params): PrimitiveNode =>
    block("offer-move", {
      filter: given({ pieceType: "pawn", ...filter }),
      to: ["self", ...steps],
      promotion,
    });
  const enemies = { select: { kind: "pieces", filter: { color: "its-enemy" } } };
  const attacks = { kind: "attacks", piece: fact("to"), target: enemies };
  return [
    ...COLORS.filter((color) => squaresOf(game, color).length > 0).map((color) =>
      offer({ color, square: squaresOf(game, color) }),
    ),
    offer({ where: compare(count({ pieceType: "pawn", color: "its-side" }), "=", 1) }),
    ban(and(PROMOTES, or(fact("givesCheck"), { kind: "after-move", condition: attacks })), {
      pieceType: "pawn",
    }),
  ];
}

export function promotionBlocks(game: Game): PrimitiveNode[] {
  return [choices, closedZones, pairs, limits, promotionInPlace].flatMap((write) => write(game));
}
