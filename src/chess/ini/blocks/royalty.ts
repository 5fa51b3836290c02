import { COLORS, type Color } from "../../types/basics.js";
import type { PrimitiveNode } from "../../types/rule.js";
import { byColor, type Game } from "../game/game.js";
import type { Kind } from "../settings/kinds.js";
import { unsupported } from "../settings/problems.js";
import { hasEnPassant } from "./en-passant.js";
import {
  and,
  any,
  ban,
  block,
  fact,
  few,
  IN_CHECK,
  IS_DROP,
  ofKinds,
  type Params,
  PROMOTES,
  perSide,
} from "./write.js";

// Kings, the pieces that are royal as the last of their kind, and the rules about check.

const OPTION = "extinctionPseudoRoyal";

function royalsOf(game: Game, color: Color): Kind[] {
  return game.royalKinds().filter((kind) => game.armies[color].has(kind));
}

function sourcesOf(game: Game, kind: Kind): Kind[] {
  return [...game.pairs].flatMap(([plain, promoted]) => (promoted === kind ? plain : []));
}

/** Whether a side can have so many of a royal kind that none of them is royal. */
export function hasSpares(game: Game, color: Color): boolean {
  const royals = royalsOf(game, color);
  return royals.some((kind) => {
    const feeders = [
      ...sourcesOf(game, kind),
      ...(game.promotions(color).includes(kind) ? game.pawnKinds(color) : []),
    ];
    const canTake = game.options.capturesToHand && feeders.some((one) => !royals.includes(one));
    const units = (canTake ? COLORS : [color]).flatMap((side) => game.units(side));
    const most = units.filter((unit) => unit.kind === kind || feeders.includes(unit.kind)).length;
    return most > game.options.extinctionPieceCount + 1;
  });
}

/** Fairy-Stockfish judges a move by the pieces that were royal before it, but for a pawn's promotion. */
function checkRoyals(game: Game, color: Color): void {
  const { options } = game;
  const royals = royalsOf(game, color);
  const spares = hasSpares(game, color);
  const turnsPlain = ([plain, promoted]: [Kind, Kind]): boolean =>
    (royals.includes(plain) && !royals.includes(promoted)) ||
    (options.pieceDemotion && royals.includes(promoted) && !royals.includes(plain));
  const gainsByTurning = royals.filter((kind) =>
    sourcesOf(game, kind).some((plain) => !royals.includes(plain)),
  );
  if (
    [...game.pairs].some(turnsPlain) ||
    royals.some(
      (kind) => game.pawnKinds(color).includes(kind) || (spares && game.pairs.has(kind)),
    ) ||
    gainsByTurning.some((kind) => options.extinctionPieceCount > 0 || game.count(color, kind) === 0)
  )
    unsupported(OPTION, "for pieces that gain or lose their royalty by promoting");
  const isHeld = game.start.hands.some(({ kind }) => royals.includes(kind));
  const canBeTaken = options.capturesToHand && COLORS.some((side) => hasSpares(game, side));
  if ((isHeld && (spares || options.gating)) || canBeTaken)
    unsupported(OPTION, "for pieces that can be dropped while they are not royal");
  if (options.dupleCheck && spares && (game.hasKing(color) || gainsByTurning.length > 0))
    unsupported("dupleCheck", "together with a king or a promotedPieceType");
}

function royaltyOf(game: Game, color: Color): Params | null {
  if (game.count(color, "king") > 1) unsupported("king", "when a side has several; use commoner");
  checkRoyals(game, color);
  const royals = royalsOf(game, color);
  const ids = game.ids([...(game.hasKing(color) ? ["king"] : []), ...royals]);
  const spares = hasSpares(game, color);
  const several = !spares && royals.some((kind) => game.count(color, kind) > 1);
  if (ids.join() === "king" && !spares && !several) return null;
  return {
    pieceTypes: few(ids),
    several,
    onlyLast: spares && game.options.extinctionPieceCount + 1,
    checkTogether: spares && game.options.dupleCheck,
  };
}

/** A piece that turns into a second royal does not thereby lift a check on the first. */
function heirs(game: Game): PrimitiveNode[] {
  return game.royalKinds().flatMap((kind) => {
    const plain = sourcesOf(game, kind).filter((one) => !game.royalKinds().includes(one));
    if (plain.length === 0) return [];
    const own = ofKinds(game, [kind], "its-side");
    const isAttacked = any({ ...own, except: fact("to"), attackedBy: {} });
    const leavesCheck = { kind: "after-move", condition: isAttacked };
    return ban(and(PROMOTES, any({ ...own, royal: true }), leavesCheck), ofKinds(game, plain));
  });
}

function checkRules(game: Game): PrimitiveNode[] {
  const { checking, dropChecks, pieceDrops, makpongRule, flyingGeneral, bikjangRule } =
    game.options;
  if (!COLORS.some((color) => game.hasKing(color))) return [];
  const faces = COLORS.every((color) => game.hasKing(color));
  const otherChecker = any({
    color: "its-enemy",
    except: fact("to"),
    where: { kind: "attacks", piece: "it", target: "self" },
  });
  return [
    !checking && ban(fact("givesCheck")),
    checking && !dropChecks && pieceDrops && ban(and(IS_DROP, fact("givesCheck"))),
    makpongRule && ban(and(IN_CHECK, otherChecker), { pieceType: "king" }),
    faces &&
      flyingGeneral &&
      block("set-facing", { mode: "forbidden", sparesEnPassant: hasEnPassant(game) }),
    faces && bikjangRule && block("set-facing", { mode: "challenge" }),
  ].filter((one) => one !== false);
}

export function royaltyBlocks(game: Game): PrimitiveNode[] {
  const royalty = byColor((color) => royaltyOf(game, color));
  return [
    ...perSide(royalty, (params, color) => block("set-royalty", { color, ...params })),
    ...heirs(game),
    ...checkRules(game),
  ];
}
