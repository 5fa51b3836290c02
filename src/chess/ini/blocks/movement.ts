import { COLORS, type Color } from "../../types/basics.js";
import type { PrimitiveNode } from "../../types/rule.js";
import { byColor, type Game, SIDE_NAMES } from "../game/game.js";
import type { Kind } from "../settings/kinds.js";
import { unsupported } from "../settings/problems.js";
import { regionOption } from "../settings/settings.js";
import type { Region } from "../settings/values.js";
import { hasUsualDoubleStep } from "./en-passant.js";
import {
  block,
  fact,
  few,
  matches,
  ofKinds,
  perGroup,
  perSide,
  type Zone,
  zoneFor,
  zoneParams,
} from "./write.js";

// What pieces may do beyond their own moves, and where.

function movesFrom(
  game: Game,
  kind: Kind,
  betza: string,
  regionOf: (color: Color) => Region,
  staysWithin = false,
): PrimitiveNode[] {
  if (game.ids([kind]).length === 0) return [];
  const zones = byColor((color) => zoneFor(game, color, regionOf(color)));
  return perSide(zones, (zone, color) => {
    const isEverywhere = game.onBoard(regionOf(color ?? "white")).length === game.squares.length;
    const where = isEverywhere ? {} : { ...zoneParams(game, zone, color), staysWithin };
    return block("add-direction", { filter: ofKinds(game, [kind], color), betza, ...where });
  });
}

function firstMoves(game: Game): PrimitiveNode[] {
  const doubles = (color: Color): Region => game.sided("doubleStepRegion")[color];
  const custom = game.kinds.filter((kind) => game.movesOf(kind).first !== "");
  return [
    ...(hasUsualDoubleStep(game) ? [] : movesFrom(game, "pawn", "fmnD", doubles)),
    ...movesFrom(game, "pawn", "fmnH", (color) => game.sided("tripleStepRegion")[color]),
    ...custom.flatMap((kind) => movesFrom(game, kind, game.movesOf(kind).first, doubles)),
  ];
}

function sidewaysSteps(game: Game): PrimitiveNode[] {
  const { soldierPromotionRank: first } = game.options;
  const beyond = (color: Color): Region =>
    game.squares.filter((square) => game.rankFor(color, square) >= first);
  return first > 1 ? movesFrom(game, "soldier", "sW", beyond) : [];
}

/** What each kind gains along `diagonalLines`. */
export function lineMoves(game: Game): [Kind, string][] {
  if (game.onBoard(game.options.diagonalLines).length === 0) return [];
  const moves = { wazir: "F", rook: "B", janggiCannon: "pB", soldier: "fF" };
  const all = game.settings.traits.kingFollowsLines ? { king: "F", ...moves } : moves;
  return Object.entries(all).filter(([kind]) => game.kinds.includes(kind));
}

export function followsLines(game: Game, kind: Kind): boolean {
  return lineMoves(game).some(([one]) => one === kind);
}

function alongLines(game: Game): PrimitiveNode[] {
  const lines = (): Region => game.options.diagonalLines;
  return lineMoves(game).flatMap(([kind, betza]) => movesFrom(game, kind, betza, lines, true));
}

function regions(game: Game): PrimitiveNode[] {
  const zoneOf = (kind: Kind, color: Color): Zone | null => {
    const region = game.mobility(color, kind);
    if (region.length === game.squares.length || game.ids([kind]).length === 0) return null;
    return (
      zoneFor(game, color, region) ??
      unsupported(regionOption(SIDE_NAMES[color], kind), "when it lies off the board")
    );
  };
  return perGroup(game.kinds, zoneOf, (zone, kinds, color) =>
    block("set-region", { filter: ofKinds(game, kinds, color), ...zoneParams(game, zone, color) }),
  );
}

/** It neither hops over nor takes another of its kind. */
function cannonBan(game: Game): PrimitiveNode[] {
  if (game.ids(["janggiCannon"]).length === 0) return [];
  const filter = ofKinds(game, ["janggiCannon"]);
  const where = matches(fact("path"), filter);
  return [block("forbid-move", { filter, where, stalemates: true })];
}

function deadEnds(game: Game): PrimitiveNode[] {
  if (!game.options.immobilityIllegal) return [];
  const canLeave = (color: Color, kind: Kind, square: string): boolean =>
    game
      .movesOf(kind)
      .legs.some(({ moves, dx, dy }) => moves && game.shifted(color, square, dx, dy));
  const stuck = game.kinds.filter(
    (kind) =>
      kind !== "king" &&
      COLORS.some((color) => game.squares.some((square) => !canLeave(color, kind, square))),
  );
  const ids = game.ids(stuck);
  if (ids.length === 0) return [];
  const isOdd = (kind: Kind): boolean => {
    const { legs, firstLegs } = game.movesOf(kind);
    const stepsAhead = legs.some(({ moves, dx, dy }) => moves && dx === 0 && dy === 1);
    return firstLegs.some(({ dy }) => dy <= 0 || !stepsAhead) || followsLines(game, kind);
  };
  if (stuck.some(isOdd))
    unsupported("immobilityIllegal", "for a piece that has further moves from some squares");
  return [block("forbid-dead-ends", { filter: { pieceType: few(ids) } })];
}

export function movementBlocks(game: Game): PrimitiveNode[] {
  return [firstMoves, sidewaysSteps, alongLines, regions, cannonBan, deadEnds].flatMap((write) =>
    write(game),
  );
}
