import { COLORS } from "../../types/basics.js";
import type { PrimitiveNode } from "../../types/rule.js";
import { byColor, type Game } from "../game/game.js";
import { unsupported } from "../settings/problems.js";
import { block, few, isSame, type Params, perSide, zoneFor } from "./write.js";

// What a turn may have beside a move: a wall, or a pass.

const WALLS: Readonly<Record<string, Params>> = {
  duck: { label: "Duck", picture: "duck" },
  arrow: { where: "in-reach", stays: true, label: "Arrow" },
  past: { where: "left-square", stays: true },
  static: { stays: true },
};

function wallZone(game: Game): Params {
  const regions = byColor((color) => game.onBoard(game.sided("wallingRegion")[color]));
  const [white, black] = COLORS.map((color) => zoneFor(game, color, regions[color]));
  if (COLORS.every((color) => regions[color].length === game.squares.length)) return {};
  if (white && isSame(white, black)) return white;
  if (white && isSame(regions.white, regions.black)) return { squares: few(regions.white) };
  return unsupported("wallingRegion", "when it is empty, or unlike for the two sides");
}

export function wallBlocks(game: Game): PrimitiveNode[] {
  const wall = WALLS[game.options.wallingRule];
  return wall ? [block("place-walls", { ...wall, ...wallZone(game) })] : [];
}

export function passBlocks(game: Game): PrimitiveNode[] {
  const passes = byColor((color) => {
    const onlyIfStuck = game.sided("passOnStalemate")[color];
    return onlyIfStuck || game.sided("pass")[color] ? { onlyIfStuck } : null;
  });
  return perSide(passes, (params, color) => block("allow-pass", { color, ...params }));
}
