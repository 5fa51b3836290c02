import type { Json } from "../../../kit/json.js";
import type { Leg } from "../../board/betza.js";
import { COLORS, type Color } from "../../types/basics.js";
import type { PrimitiveNode } from "../../types/rule.js";
import type { Game } from "../game/game.js";
import { offsetsOf } from "../game/moves.js";
import type { Kind } from "../settings/kinds.js";
import { unsupported } from "../settings/problems.js";
import { hasHands } from "./hands.js";
import { followsLines } from "./movement.js";
import { losesByPawnDrop } from "./no-moves.js";
import { isPawn, pieceBlocks } from "./pieces.js";
import { and, any, block, compare, count, few, matches, not, ofKinds, sum } from "./write.js";

// The endings that come from how a game has gone.

const MOST_REPETITIONS = 20;
const MOST_MOVES = 500;
/** How many of a side's checks count towards the move limit under the chasing rule. */
const CHECKS_THAT_COUNT = 10;

function repetition(game: Game): PrimitiveNode[] {
  const { nFoldRule: times, nFoldValue, nFoldValueAbsolute, gating } = game.options;
  if (times === 1 || times > MOST_REPETITIONS) unsupported("nFoldRule", `as ${times}`);
  if (times === 0) return [block("set-repetition", { count: 0 })];
  // The value is for the side to move, and our result for the side that has just moved.
  const results = nFoldValueAbsolute
    ? { win: "white", loss: "black" }
    : { win: "loss", loss: "win" };
  const result = (nFoldValue === "win" || nFoldValue === "loss") && results[nFoldValue];
  const promotes = COLORS.some((color) => game.promotions(color).length > 0);
  const sharesKind = game.kinds.some((kind) => game.ids([kind]).length > 1);
  const hasFirstMove = pieceBlocks(game).some(({ params }) => String(params?.betza).includes("i"));
  const byPlacement =
    gating || hasFirstMove || sharesKind || losesByPawnDrop(game) || (hasHands(game) && promotes);
  const rule = block("set-repetition", { count: times !== 3 && times, result, byPlacement });
  return rule.params ? [rule] : [];
}

function perpetuals(game: Game): PrimitiveNode[] {
  const { perpetualCheckIllegal, chasingRule, nFoldRule, soldierPromotionRank } = game.options;
  if (nFoldRule === 0 || !COLORS.some((color) => game.hasKing(color))) return [];
  const soldiers = game.ids(["soldier"]);
  const ranks = Array.from({ length: soldierPromotionRank - 1 }, (_, rank) => rank);
  const isAtHome = matches("it", {
    pieceType: few(soldiers),
    square: { kind: "own-ranks", ranks },
  });
  const chase = block("forbid-perpetual-chase", {
    chasers: soldiers.length > 0 && { exceptType: few(soldiers) },
    victims: soldiers.length > 0 && ranks.length > 0 && { where: not(isAtHome) },
  });
  return [
    ...(perpetualCheckIllegal ? [block("forbid-perpetual-check")] : []),
    ...(chasingRule === "axf" ? [chase] : []),
  ];
}

function isReversible(game: Game, kind: Kind): boolean {
  const quiet = game.movesOf(kind).legs.filter(({ moves }) => moves);
  const goesBack = quiet.every((leg) =>
    quiet.some(({ dx, dy, range }) => dx === -leg.dx && dy === -leg.dy && range >= leg.range),
  );
  return goesBack && game.movesOf(kind).first === "" && !followsLines(game, kind);
}

/** Whether only a first move could take some move back, which Fairy-Stockfish does not count. */
function firstMoveReverses(game: Game, color: Color, kind: Kind): boolean {
  const { legs, firstLegs } = game.movesOf(kind);
  const region = game.onBoard(game.sided("doubleStepRegion")[color]);
  const has = (all: readonly Leg[], dx: number, dy: number): boolean =>
    all.some((leg) => leg.moves && offsetsOf(leg).some(([x, y]) => x === dx && y === dy));
  return firstLegs.flatMap(offsetsOf).some(([dx, dy]) =>
    region.some((square) => {
      const from = game.shifted(color, square, dx, dy);
      if (from === undefined || has(legs, dx, dy)) return false;
      return has(region.includes(from) ? [...legs, ...firstLegs] : legs, -dx, -dy);
    }),
  );
}

/** The kinds whose moves restart the count. */
export function clockKinds(game: Game): Kind[] {
  const listed = game.sided("nMoveRuleTypes");
  return game.kinds.filter((kind) => {
    const sides = COLORS.filter((color) => game.armies[color].has(kind));
    const restarts = sides.filter((color) => listed[color].includes(kind));
    const isOddKing = kind === "king" && game.settings.pieces.get(kind)?.betza !== undefined;
    if (restarts.length === 0 || (!isOddKing && isReversible(game, kind))) return false;
    const isOdd =
      isOddKing ||
      followsLines(game, kind) ||
      sides.some((color) => firstMoveReverses(game, color, kind));
    if (restarts.length < sides.length || isOdd)
      unsupported("nMoveRuleTypes", `for ${kind} in this game`);
    return true;
  });
}

function moveLimit(game: Game): PrimitiveNode[] {
  const { nMoveRule: moves, pieceDrops, chasingRule } = game.options;
  if (moves > MOST_MOVES) unsupported("nMoveRule", `above ${MOST_MOVES}`);
  const types = game.ids(clockKinds(game));
  const pawns = game.types.filter((type) => isPawn(game, type) && game.fields(type.kind));
  const isUsual =
    pawns.every(({ kind }) => kind === "pawn") && types.join() === pawns.map(({ id }) => id).join();
  const othersPromote = COLORS.some((color) =>
    game.pawnKinds(color).some((kind) => kind !== "pawn"),
  );
  const rule = block("set-move-limit", {
    moves: moves !== 50 && moves,
    pieceTypes: !isUsual && few(types),
    drops: pieceDrops,
    promotions: !isUsual || othersPromote || game.pairs.size > 0,
    checks: chasingRule === "axf" && moves > 0 && CHECKS_THAT_COUNT,
  });
  return rule.params ? [rule] : [];
}

/** Against a lone king: the first of these that the enemy has gives the limit. */
// biome-ignore format: a table reads best with one row a line
const LONE_KING_LIMITS: Readonly<Record<string, readonly [Kind, number, moves: number][]>> = {
  makruk: [["rook", 2, 8], ["rook", 1, 16], ["silver", 2, 22], ["knight", 2, 32], ["silver", 1, 44]],
  asean: [["rook", 1, 16], ["silver", 1, 44], ["knight", 1, 64]],
};
const FULL_COUNT = 64;

function counting(game: Game): PrimitiveNode[] {
  const { countingRule } = game.options;
  if (countingRule === "none") return [];
  const isMakruk = countingRule === "makruk";
  const noPawns = not(any({ pieceType: "pawn" }));
  const pieces = (color: string, op: string): Json => compare(count({ color }), op, 1);
  const rule = (moves: number, fromPieces: boolean, ...conditions: Json[]): PrimitiveNode =>
    block("count-down", { condition: and(noPawns, ...conditions), moves, fromPieces });
  const byMaterial = LONE_KING_LIMITS[countingRule]
    .filter(([kind]) => game.fields(kind))
    .map(([kind, least, moves]) => {
      const has = compare(count(ofKinds(game, [kind], "its-enemy")), ">=", least);
      return rule(moves, isMakruk, !isMakruk && pieces("its-side", "="), has);
    });
  if (!isMakruk) return byMaterial;
  return [
    rule(FULL_COUNT, false, pieces("its-enemy", ">"), pieces("its-side", ">")),
    ...byMaterial,
    rule(FULL_COUNT, true, pieces("its-enemy", ">")),
  ];
}

const JANGGI_POINTS = {
  rook: 13,
  janggiCannon: 7,
  horse: 5,
  janggiElephant: 3,
  wazir: 3,
  soldier: 2,
};

function tiebreak(game: Game): PrimitiveNode[] {
  const weighted = Object.entries(JANGGI_POINTS)
    .filter(([kind]) => game.fields(kind))
    .map(([kind, points]) => ({
      calc: { op: "multiply", args: [points, count(ofKinds(game, [kind], "its-side"))] },
    }));
  const params = {
    none: null,
    janggi: { points: sum(weighted), blackBonus: 1.5 },
    unweighted: { points: count({ color: "its-side" }) },
    whitedrawodds: { blackBonus: -1 },
    blackdrawodds: { blackBonus: 1 },
  }[game.options.materialCounting];
  return params ? [block("set-tiebreak", { ...params, exceptDead: true })] : [];
}

export function drawBlocks(game: Game): PrimitiveNode[] {
  return [repetition, perpetuals, moveLimit, counting, tiebreak].flatMap((write) => write(game));
}
