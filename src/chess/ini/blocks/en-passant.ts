import { type Leg, legsOf } from "../../board/betza.js";
import { COLORS, type Color, otherColor } from "../../types/basics.js";
import type { PrimitiveNode } from "../../types/rule.js";
import { byColor, type Game } from "../game/game.js";
import { isStraight, offsetsOf } from "../game/moves.js";
import type { Kind } from "../settings/kinds.js";
import { unsupported } from "../settings/problems.js";
import { block, few, isSame, type Params, perSide, zoneFor, zoneParams } from "./write.js";

const OPTION = "enPassantTypes";

function longSteps(game: Game, color: Color): { from: string; steps: number }[] {
  return (["doubleStepRegion", "tripleStepRegion"] as const)
    .flatMap((stem, at) =>
      game.onBoard(game.sided(stem)[color]).map((from) => ({ from, steps: at + 2 })),
    )
    .filter(({ from, steps }) => game.rankFor(color, from) + steps <= game.options.maxRank);
}

export function hasUsualDoubleStep(game: Game): boolean {
  return COLORS.every((color) =>
    isSame(zoneFor(game, color, game.sided("doubleStepRegion")[color]), { ranks: 2 }),
  );
}

/** The offsets that only a first move reaches. */
function firstOffsets(game: Game, kind: Kind): number[][] {
  const { legs, firstLegs } = game.movesOf(kind);
  if (firstLegs.length === 0) return [];
  const usual = legs.flatMap((leg) => (leg.moves ? offsetsOf(leg).map(String) : []));
  return firstLegs.flatMap(offsetsOf).filter((offset) => !usual.includes(String(offset)));
}

function canTakePawns(game: Game, color: Color): boolean {
  const region = game.sided("enPassantRegion")[otherColor(color)];
  return longSteps(game, color).some(({ from, steps }) =>
    [1, steps - 1].some((up) => region.includes(game.shifted(color, from, 0, up) ?? "")),
  );
}

/** The kinds of a side that can be taken en passant. */
export function passersOf(game: Game, color: Color): Kind[] {
  const mayStart = game.onBoard(game.sided("doubleStepRegion")[color]).length > 0;
  const mayTake = game.onBoard(game.sided("enPassantRegion")[otherColor(color)]).length > 0;
  return game.kinds.filter((kind) => {
    if (!game.armies[color].has(kind) || kind === "king") return false;
    if (kind === "pawn") return canTakePawns(game, color);
    return mayStart && mayTake && firstOffsets(game, kind).length > 0;
  });
}

export function hasEnPassant(game: Game): boolean {
  return COLORS.some((color) => passersOf(game, color).length > 0);
}

function takesEnPassant(game: Game, kind: Kind): boolean {
  const [white, black] = COLORS.map((color) => game.sided(OPTION)[color].includes(kind));
  if (white !== black && COLORS.every((color) => game.armies[color].has(kind)))
    unsupported(OPTION, "when only one side's pieces of a type have it");
  return kind !== "king" && (game.armies.white.has(kind) ? white : black);
}

/** A piece takes en passant only where it could not also just move. */
export function enPassantTerms(game: Game, kind: Kind): readonly string[] {
  const { terms, legs, firstLegs } = game.movesOf(kind);
  const isListed = COLORS.some((color) => game.sided(OPTION)[color].includes(kind));
  if (!isListed || !hasEnPassant(game) || !takesEnPassant(game, kind)) return terms;
  const quiet = legs.filter(({ moves }) => moves);
  const reached = [...quiet, ...firstLegs].flatMap(offsetsOf).map(String);
  const course = ({ dx, dy, hop, lame }: Leg): string => [dx, dy, hop, lame].join();
  const isAlsoQuiet = (leg: Leg): boolean =>
    quiet.some((other) => course(other) === course(leg) && other.range >= leg.range);
  return terms.map((term) => {
    const own = legsOf(term);
    if (!own[0].captures || own.every(isAlsoQuiet)) return term;
    if (own.flatMap(offsetsOf).some((offset) => reached.includes(String(offset))))
      unsupported(OPTION, `for ${kind}, whose moves and captures partly coincide`);
    return term.replace("c", "ce");
  });
}

/** Whether en passant is for a kind what it is for our pawns: each of its captures can be one. */
export function takesOnlyAsPawn(game: Game, kind: Kind): boolean {
  const isSettled = (term: string): boolean => term.includes("e") || !legsOf(term)[0].captures;
  return !hasEnPassant(game) || enPassantTerms(game, kind).every(isSettled);
}

/** Our rule opens the squares that any long straight move of the piece crosses. */
function checkCustomPasser(game: Game, color: Color, kind: Kind): void {
  const { legs, firstLegs } = game.movesOf(kind);
  const isLong = ([dx, dy]: readonly number[]): boolean => Math.abs(dx) > 1 || Math.abs(dy) > 1;
  const isPlain = ([dx, dy]: readonly number[]): boolean =>
    isStraight([dx, dy]) && dy > 1 && dy < 6;
  const goesFar = legs.some(
    (leg) => leg.moves && offsetsOf(leg).some((offset) => isLong(offset) && isStraight(offset)),
  );
  const jumpsFar = firstLegs.some(({ dy, hop }) => Math.abs(dy) > 2 || hop !== "none");
  if (goesFar || jumpsFar || !firstOffsets(game, kind).every(isPlain))
    unsupported(kind, `with these first moves ("i"), unless enPassantRegion is "-"`);
  const region = game.sided("enPassantRegion")[otherColor(color)];
  if (game.onBoard(region).length < game.squares.length)
    unsupported("enPassantRegion", `together with the first moves ("i") of ${kind}`);
}

function customPassers(game: Game): Kind[] {
  const kinds = new Set(COLORS.flatMap((color) => passersOf(game, color)));
  return [...kinds].filter((kind) => kind !== "pawn");
}

function hasOtherPawns(game: Game): boolean {
  return COLORS.some((color) => game.pawnKinds(color).some((kind) => kind !== "pawn"));
}

/** Whether the usual rule gives the same: it spares a step from the first rank, and lets the taker promote. */
function isUsual(game: Game): boolean {
  const isUsualFor = (color: Color): boolean =>
    longSteps(game, color).every(({ from, steps }) => {
      const [crossed = "", to = ""] = [1, 2].map((up) => game.shifted(color, from, 0, up));
      const opens = game.sided("enPassantRegion")[otherColor(color)].includes(crossed);
      const zones = game.sided("promotionRegion");
      const promotes = zones[otherColor(color)].includes(crossed) || zones[color].includes(to);
      return steps === 2 && opens === game.rankFor(color, from) > 1 && !promotes;
    });
  return !hasOtherPawns(game) && customPassers(game).length === 0 && COLORS.every(isUsualFor);
}

export function enPassantBlocks(game: Game): PrimitiveNode[] {
  if (!hasEnPassant(game)) {
    const stepsTwice = COLORS.some((color) =>
      game.pawnKinds(color).some((kind) => {
        const { legs, firstLegs } = game.movesOf(kind);
        return kind === "pawn"
          ? game.options.doubleStep
          : [...legs, ...firstLegs].some(({ lame }) => lame);
      }),
    );
    return stepsTwice ? [block("block-move-type", { moveType: "en-passant" })] : [];
  }
  if (isUsual(game)) return [];
  const rules = byColor((color) => {
    const passers = passersOf(game, otherColor(color));
    for (const kind of passers)
      if (kind !== "pawn") checkCustomPasser(game, otherColor(color), kind);
    const region = game.onBoard(game.sided("enPassantRegion")[color]);
    const zone = region.length < game.squares.length ? zoneFor(game, color, region) : {};
    return passers.length > 0 ? { ids: game.ids(passers), zone: zone ?? {} } : null;
  });
  return perSide(rules, ({ ids, zone }, color) =>
    block("set-en-passant", { color, pieceTypes: few(ids), ...zoneParams(game, zone, color) }),
  );
}

export function enPassantNotation(game: Game): Params {
  const styles = COLORS.filter((color) => passersOf(game, otherColor(color)).includes("pawn")).map(
    (color) => (game.sided(OPTION)[color].some((kind) => kind !== "pawn") ? "always" : "attacked"),
  );
  if (new Set(styles).size > 1) unsupported(OPTION, "when only one side has more than pawns in it");
  const named = game.ids(customPassers(game));
  return { enPassant: styles[0], namesPassers: named.length > 0 && few(named) };
}
