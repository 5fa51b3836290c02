import type { Json } from "../../../kit/json.js";
import { COLORS } from "../../types/basics.js";
import type { PrimitiveNode } from "../../types/rule.js";
import type { Game } from "../game/game.js";
import { ANY, type Kind } from "../settings/kinds.js";
import { unsupported } from "../settings/problems.js";
import { flagBlocks } from "./flag.js";
import { hasHands } from "./hands.js";
import {
  and,
  any,
  attribute,
  block,
  compare,
  count,
  ending,
  few,
  given,
  HAS_MOVED,
  IS_TO_MOVE,
  matches,
  not,
  ofKinds,
  or,
  sum,
} from "./write.js";

// The ways to win beside mate, in the order in which Fairy-Stockfish looks for them.

/** The kinds that end the game by dying out. */
export function vitalKinds(game: Game): readonly Kind[] {
  const { extinctionValue, extinctionPseudoRoyal, extinctionPieceTypes } = game.options;
  // A royal piece can be lost only in a blast, which ends the game by itself.
  return extinctionValue === "none" || extinctionPseudoRoyal ? [] : extinctionPieceTypes;
}

/** Whether a move can use up the mover's own vital pieces. */
export function canDieOutByOwnMove(game: Game): boolean {
  const { blastOnCapture, pieceDemotion, dropPromoted } = game.options;
  const changes = [
    ...COLORS.flatMap((color) => game.pawnKinds(color)),
    ...game.pairs.keys(),
    ...(pieceDemotion || dropPromoted ? game.pairs.values() : []),
  ];
  return vitalKinds(game).some((kind) => blastOnCapture || changes.includes(kind));
}

function stock(game: Game, kind: Kind, side: string): Json {
  const ids = game.ids([kind]);
  if (kind !== ANY && ids.length === 0) return 0;
  const held =
    kind === ANY ? attribute(side, "InHand") : { held: { color: side, pieceType: few(ids) } };
  return sum([count(ofKinds(game, [kind], side)), ...(hasHands(game) ? [held] : [])]);
}

function extinction(game: Game): PrimitiveNode[] {
  const { extinctionValue, extinctionPieceCount, extinctionClaim } = game.options;
  const { extinctionOpponentPieceCount: enemies } = game.options;
  const kinds = vitalKinds(game);
  if (kinds.length === 0) return [];
  const diesOut = (least: number): Json =>
    or(
      ...kinds.map((kind) =>
        and(
          extinctionPieceCount === 0 && !hasHands(game) && (kind === ANY || game.fields(kind))
            ? not(any(ofKinds(game, [kind], "its-side")))
            : compare(stock(game, kind, "its-side"), "<=", extinctionPieceCount),
          least > 0 && compare(stock(game, kind, "its-enemy"), ">=", least),
        ),
      ),
    );
  const reason = kinds.includes(ANY) ? "Too few pieces were left." : "A kind of piece ran out.";
  const isOverAtStart = kinds.some((kind) =>
    COLORS.some((color) => game.count(color, kind) <= extinctionPieceCount),
  );
  if (!(canDieOutByOwnMove(game) || isOverAtStart || extinctionClaim || enemies > 0))
    return [ending(extinctionValue, reason, diesOut(0))];
  return [
    ending(extinctionValue, reason, and(HAS_MOVED, diesOut(enemies))),
    ending(extinctionValue, reason, and(IS_TO_MOVE, diesOut(enemies + (extinctionClaim ? 1 : 0)))),
  ];
}

function checkLimit(game: Game): PrimitiveNode[] {
  const { white, black } = game.start.checks;
  return game.options.checkCounting
    ? [block("set-check-limit", { count: Math.max(white, black) })]
    : [];
}

const WIDEST_BLOCK = 3;

export function hasLineGoal({ options }: Game): boolean {
  return options.connectN + options.collinearN + options.connectNxN > 0;
}

function squareBlock(game: Game, side: number): Json {
  if (side > WIDEST_BLOCK) unsupported("connectNxN", `above ${WIDEST_BLOCK}`);
  const filter = ofKinds(game, game.options.connectPieceTypes, "its-side");
  const others = Array.from({ length: side * side }, (_, at) => {
    const [dx, dy] = [at % side, Math.floor(at / side)];
    return matches({ offset: { from: { $var: "corner" }, dx, dy } }, filter);
  }).slice(1);
  return any(others.length > 0 ? { ...filter, as: "corner", where: and(...others) } : filter);
}

function lines(game: Game): PrimitiveNode[] {
  const { options } = game;
  const { connectN, collinearN, connectNxN, connectValue, connectPieceTypes } = options;
  if (!connectPieceTypes.some((kind) => kind === ANY || game.fields(kind))) return [];
  const filter = ofKinds(game, connectPieceTypes, "its-side");
  const along = [
    options.connectHorizontal && "ranks",
    options.connectVertical && "files",
    options.connectDiagonal && "diagonals",
  ].filter((word) => word !== false);
  const row = (length: number, gaps: boolean): Json | undefined =>
    length > 0 && length <= Math.max(options.maxFile, options.maxRank) && along.length > 0
      ? given({ kind: "in-a-row", filter, length, along: along.length < 3 && along, gaps })
      : undefined;
  const square = connectNxN > 0 ? squareBlock(game, connectNxN) : undefined;
  const shapes = [row(connectN, false), row(collinearN, true), square];
  if (shapes.every((shape) => shape === undefined)) return [];
  return [ending(connectValue, "The pieces were lined up.", and(HAS_MOVED, or(...shapes)))];
}

function fullBoard({ options }: Game): PrimitiveNode[] {
  const open = { kind: "any", of: { kind: "squares", filter: { kind: "all", open: true } } };
  return options.adjudicateFullBoard ? [ending("draw", "The board is full.", not(open))] : [];
}

export function goalBlocks(game: Game): PrimitiveNode[] {
  return [extinction, flagBlocks, checkLimit, lines, fullBoard].flatMap((write) => write(game));
}
