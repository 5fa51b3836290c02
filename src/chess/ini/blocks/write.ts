import type { Json, JsonObject } from "../../../kit/json.js";
import { type ByColor, COLORS, type Color } from "../../types/basics.js";
import type { PrimitiveNode } from "../../types/rule.js";
import { byColor, fileOf, type Game, rankOf } from "../game/game.js";
import { ANY, type Kind } from "../settings/kinds.js";
import type { Region } from "../settings/values.js";

// Short ways to write blocks.

/** What is undefined or false is left out. */
export type Params = Readonly<Record<string, Json | undefined>>;

export function given(params: Params): JsonObject {
  return Object.fromEntries(
    Object.entries(params).flatMap(([key, value]) =>
      value === undefined || value === false ? [] : [[key, value]],
    ),
  );
}

export function block(kind: string, params: Params = {}): PrimitiveNode {
  const set = given(params);
  return Object.keys(set).length > 0 ? { kind, params: set } : { kind };
}

/** One item stands for a list of it. */
export function few<T extends Json>(items: readonly T[]): T | T[] {
  return items.length === 1 ? items[0] : [...items];
}

export function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** What `write` makes of a value that each side has: once if they are the same, else for each side. */
export function perSide<T>(
  values: ByColor<T | null>,
  write: (value: T, color?: Color) => PrimitiveNode | PrimitiveNode[],
): PrimitiveNode[] {
  if (isSame(values.white, values.black))
    return values.white === null ? [] : [write(values.white)].flat();
  return COLORS.flatMap((color) => {
    const value = values[color];
    return value === null ? [] : write(value, color);
  });
}

/** As `perSide`, for each group of items whose values are the same. */
export function perGroup<Item, T>(
  items: readonly Item[],
  valueFor: (item: Item, color: Color) => T | null,
  write: (value: T, group: Item[], color?: Color) => PrimitiveNode,
): PrimitiveNode[] {
  const groups = new Map<string, { values: ByColor<T | null>; group: Item[] }>();
  for (const item of items) {
    const values = byColor((color) => valueFor(item, color));
    const key = JSON.stringify(values);
    groups.set(key, { values, group: [...(groups.get(key)?.group ?? []), item] });
  }
  return [...groups.values()].flatMap(({ values, group }) =>
    perSide(values, (value, color) => write(value, group, color)),
  );
}

export type Zone = {
  readonly ranks?: number | number[];
  readonly lastRanks?: number;
  readonly squares?: string | string[];
  readonly mirrored?: boolean;
};

export function asWhiteSees(game: Game, color: Color, squares: Region): Region {
  return game.onBoard(squares.map((square) => `${square[0]}${game.rankFor(color, square)}`));
}

/** A side's region as its whole ranks and its other squares, all as White would see them. Null if empty. */
export function zoneFor(game: Game, color: Color, region: Region): Zone | null {
  const squares = asWhiteSees(game, color, game.onBoard(region));
  if (squares.length === 0) return null;
  const ranks = squares.map(rankOf);
  const isWhole = (rank: number): boolean =>
    ranks.filter((other) => other === rank).length === game.options.maxFile;
  const whole = [...new Set(ranks)].filter(isWhole);
  const rest = squares.filter((square) => !whole.includes(rankOf(square)));
  return {
    ...(whole.length > 0 && { ranks: few(whole) }),
    ...(rest.length > 0 && { squares: few(rest), mirrored: true }),
  };
}

/** For one side alone, the squares are given as they lie. */
export function zoneParams(game: Game, zone: Zone, color?: Color): Params {
  if (color === undefined || zone.squares === undefined) return zone;
  const squares = [zone.squares]
    .flat()
    .map((square) => game.squareFor(color, fileOf(square), rankOf(square)));
  return { ranks: zone.ranks, squares: few(squares) };
}

export function ofKinds(game: Game, kinds: readonly Kind[], color?: string): JsonObject {
  return given({ pieceType: kinds.includes(ANY) ? undefined : few(game.ids(kinds)), color });
}

function joined(kind: "and" | "or", parts: readonly (Json | undefined)[]): Json {
  const conditions = parts.filter((part): part is Json => part !== undefined && part !== false);
  return conditions.length === 1 ? conditions[0] : { kind, conditions };
}

export const and = (...parts: (Json | undefined)[]): Json => joined("and", parts);
export const or = (...parts: (Json | undefined)[]): Json => joined("or", parts);
export const not = (condition: Json): Json => ({ kind: "not", condition });
export const any = (filter: Json): Json => ({ kind: "any", of: { kind: "pieces", filter } });
export const count = (filter: Json): Json => ({ count: { kind: "pieces", filter } });
export const fact = (name: string): Json => ({ "ctx-event": name });
export const attribute = (entity: Json, attr: string): Json => ({ "ctx-attr": { entity, attr } });
export const exists = (value: Json): Json => ({ kind: "exists", value });
export const matches = (target: Json, filter: Json): Json => ({ kind: "matches", target, filter });

export function sum(args: readonly Json[]): Json {
  return args.length > 1 ? { calc: { op: "add", args } } : args[0];
}

export function compare(left: Json, op: string, right: Json): Json {
  return { kind: "compare", left, op, right };
}

export function canMove(where?: Json): Json {
  return given({ kind: "can-move", where });
}

export const IS_TO_MOVE = compare(attribute("game", "Turn"), "=", "its-side");
export const HAS_MOVED = compare(attribute("game", "Turn"), "=", "its-enemy");
export const IN_CHECK = attribute("its-side", "InCheck");
export const IS_DROP = compare(fact("cause"), "=", "drop");
export const PROMOTES = exists(fact("promotion"));

/** Takes whole moves off the list, as if the pieces never had them. */
export function ban(where: Json, filter?: Json): PrimitiveNode {
  return block("forbid-move", { filter, where, stalemates: true, stillChecks: true });
}

export function ending(
  result: string,
  reason: string,
  condition: Json,
  color?: Color,
): PrimitiveNode {
  return block("end-when", { color, condition, result: result !== "win" && result, reason });
}
