import type { Json } from "../../../kit/json.js";
import { COLORS, type Color, otherColor } from "../../types/basics.js";
import type { PrimitiveNode } from "../../types/rule.js";
import { byColor, type Game } from "../game/game.js";
import { ANY, isCustom, KIND_FACTS, type Kind } from "../settings/kinds.js";
import { unsupported } from "../settings/problems.js";
import { and, any, block, compare, count, few, not, ofKinds } from "./write.js";

// Fairy-Stockfish's draw for lack of material.

type Strength = "harmless" | "minor" | "color-bound" | "mates";

function hasFlag(game: Game, color: Color, kind: Kind): boolean {
  const isCarrier = [ANY, kind].includes(game.sided("flagPiece")[color]);
  return isCarrier && game.sided("flagRegion")[color].length > 0;
}

function meetsKing(game: Game, color: Color, kind: Kind): boolean {
  const king = new Set(game.mobility(otherColor(color), "king"));
  return game.mobility(color, kind).some((at) => king.has(at) && !game.start.holes.includes(at));
}

function isAtomic(game: Game): boolean {
  return game.options.blastOnCapture && game.royalKinds().includes("commoner");
}

function stalemateWins({ options }: Game): boolean {
  return (
    options.stalemateValue !== "draw" || !["none", "unweighted"].includes(options.materialCounting)
  );
}

/** Then a stalemate is a draw, and a position can be dead, only between equal numbers. */
function countsPieces({ options }: Game): boolean {
  return options.stalemateValue === "draw" && options.materialCounting === "unweighted";
}

/** Whether there is an easier way to win than mate, or a wall to help, so that any piece is enough. */
function anyPieceWins(game: Game): boolean {
  const { checkCounting, makpongRule, wallingRule } = game.options;
  const hasWalls = wallingRule !== "none" || game.start.holes.length > 0;
  return stalemateWins(game) || checkCounting || makpongRule || hasWalls || isAtomic(game);
}

function strengthOf(game: Game, color: Color, kind: Kind): Strength {
  const mates = (one: Kind): boolean => KIND_FACTS.get(one)?.strength === "mates";
  const mainPawn = game.sided("promotionPawnTypes")[color].at(-1) ?? ANY;
  const promotesWell =
    [ANY, kind].includes(mainPawn) && game.sided("promotionPieceTypes")[color].some(mates);
  if (hasFlag(game, color, kind) || promotesWell) return "mates";
  if (kind === "king") {
    const isOdd = game.settings.pieces.get("king")?.betza !== undefined;
    return isOdd &&
      stalemateWins(game) &&
      !game.options.stalematePieceCount &&
      meetsKing(game, color, kind)
      ? "mates"
      : "harmless";
  }
  if (!meetsKing(game, color, kind) || (kind === "commoner" && isAtomic(game))) return "harmless";
  return isCustom(kind) || anyPieceWins(game)
    ? "mates"
    : (KIND_FACTS.get(kind)?.strength ?? "mates");
}

function canDie(game: Game): boolean {
  const { capturesToHand, extinctionValue, extinctionPseudoRoyal } = game.options;
  if (capturesToHand || (extinctionValue !== "none" && !extinctionPseudoRoyal)) return false;
  if (game.options.nFoldRule > 0 && game.options.nFoldValue !== "draw") return false;
  const isLasting = (color: Color, kind: Kind): boolean =>
    game.count(color, kind) > 0 &&
    (kind === "king" || (game.royalKinds().includes(kind) && !game.pairs.has(kind)));
  return !COLORS.some((color) =>
    game.kinds.some((kind) => isLasting(color, kind) && strengthOf(game, color, kind) === "mates"),
  );
}

/** Royal pieces that are no kings count as material, so the usual test must not apply. */
function whileRoyalsLast(game: Game): PrimitiveNode[] {
  const { capturesToHand, blastOnCapture } = game.options;
  if (capturesToHand || blastOnCapture || !game.ids(game.royalKinds()).includes("king")) return [];
  const condition = compare(count({}), "=", 0);
  return [block("set-dead-position", { condition, strict: true })];
}

export function deadPositionBlocks(game: Game): PrimitiveNode[] {
  if (!canDie(game)) return whileRoyalsLast(game);
  const strengths = byColor(
    (color) => new Map(game.kinds.map((kind) => [kind, strengthOf(game, color, kind)])),
  );
  const [harmless, minor, colorBound] = ["harmless", "minor", "color-bound"].map((strength) =>
    game.kinds.filter(
      (kind) => kind !== "king" && COLORS.some((color) => strengths[color].get(kind) === strength),
    ),
  );
  const weak = [...minor, ...colorBound];
  if ([harmless, weak].every((kinds) => kinds.some((kind) => game.fields(kind))))
    unsupported(
      "mobilityRegion",
      "when it keeps pieces from the enemy king and stalemate is a draw",
    );
  if (weak.some((kind) => game.royalKinds().includes(kind)))
    unsupported(
      "extinctionPseudoRoyal",
      "for a piece that cannot mate alone, when stalemate is a draw",
    );
  const hasKings = COLORS.every((color) => game.hasKing(color));
  if (countsPieces(game) && (!hasKings || harmless.some((kind) => game.fields(kind))))
    unsupported(
      "materialCounting",
      "as unweighted, in a game that can be drawn for lack of material",
    );
  if (game.options.stalematePieceCount && game.options.stalemateValue !== "draw")
    unsupported("stalematePieceCount", "in a game that can be drawn for lack of material");
  const listed = [...harmless, ...weak, ...game.royalKinds()];
  const exceptions = COLORS.flatMap((color) => {
    const kinds = listed.filter((kind) => strengths[color].get(kind) === "mates");
    return game.ids(kinds).length > 0 ? not(any(ofKinds(game, kinds, color))) : [];
  });
  if (countsPieces(game))
    exceptions.push(compare(count({ color: "white" }), "=", count({ color: "black" })));
  const idsOf = (kinds: readonly Kind[]): Json =>
    game.ids(kinds).length > 0 && few(game.ids(kinds));
  return [
    block("set-dead-position", {
      harmless: idsOf(harmless) || [],
      minor: idsOf(minor),
      colorBound: idsOf(colorBound),
      condition: exceptions.length > 0 && and(...exceptions),
      strict: true,
    }),
  ];
}
