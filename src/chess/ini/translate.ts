import { capitalised } from "../rules/language/english.js";
import { checkSetup } from "../setup/check-setup.js";
import type { PrimitiveNode } from "../types/rule.js";
import type { Variant } from "../types/setup.js";
import { captureBlocks } from "./blocks/captures.js";
import { castlingBlocks, castlingField } from "./blocks/castling.js";
import { deadPositionBlocks } from "./blocks/dead-position.js";
import { drawBlocks } from "./blocks/draws.js";
import { enPassantBlocks, enPassantNotation } from "./blocks/en-passant.js";
import { goalBlocks } from "./blocks/goals.js";
import { handBlocks, handOrder, hasHands } from "./blocks/hands.js";
import { lookBlocks } from "./blocks/look.js";
import { movementBlocks } from "./blocks/movement.js";
import { noMoveBlocks } from "./blocks/no-moves.js";
import { pieceBlocks } from "./blocks/pieces.js";
import { promotionBlocks } from "./blocks/promotion.js";
import { royaltyBlocks } from "./blocks/royalty.js";
import { passBlocks, wallBlocks } from "./blocks/turns.js";
import { block } from "./blocks/write.js";
import { Game } from "./game/game.js";
import { letterOf } from "./game/start.js";
import { checkCombinations } from "./limits.js";
import { Refusal } from "./settings/problems.js";
import type { Settings } from "./settings/settings.js";

function notationBlocks(game: Game): PrimitiveNode[] {
  const order = handOrder(game);
  const notation = block("set-notation", {
    handOrder: order.length > 1 && order,
    ...enPassantNotation(game),
    castlesOntoRook: game.options.chess960,
  });
  return notation.params ? [notation] : [];
}

/** The endings are tried in the order of their blocks. */
const WRITERS = [
  pieceBlocks,
  movementBlocks,
  enPassantBlocks,
  castlingBlocks,
  promotionBlocks,
  captureBlocks,
  handBlocks,
  wallBlocks,
  goalBlocks,
  royaltyBlocks,
  passBlocks,
  noMoveBlocks,
  deadPositionBlocks,
  drawBlocks,
  notationBlocks,
  lookBlocks,
];

function fenOf(game: Game): string {
  const { placement, hands, turn, checks, halfmoves, fullmoves } = game.start;
  const held = hands.map((unit) => letterOf(game.settings, unit)).join("");
  return [
    hasHands(game) ? `${placement}[${held}]` : placement,
    turn[0],
    castlingField(game),
    "-",
    ...(game.options.checkCounting ? [`${checks.white}+${checks.black}`] : []),
    halfmoves,
    fullmoves,
  ].join(" ");
}

/** Fairy-Stockfish would let the king be taken, or keep a right that we drop. */
const UNSOUND_STARTS = ["layout.waiting-side-in-check", "fen.castling-dropped"];

/** Throws a Refusal. */
export function translate(id: string, parent: string | null, settings: Settings): Variant {
  const game = new Game(settings);
  checkCombinations(game);
  const name = capitalised(id.replaceAll(/[-_]+/g, " ").trim() || id);
  const description = `Imported from Fairy-Stockfish${parent ? `, where it is based on ${parent}` : ""}.`;
  const primitives = WRITERS.flatMap((write) => write(game));
  const variant: Variant = {
    version: 1,
    id,
    name,
    description,
    fen: fenOf(game),
    rules: [{ version: 1, id: `${id}-rules`, name, sides: "alike", primitives }],
  };
  const { errors, warnings } = checkSetup({ variant });
  const [problem] = [...errors, ...warnings.filter(({ code }) => UNSOUND_STARTS.includes(code))];
  if (!problem) return variant;
  const message = `This game cannot be set up from its startFen and pieces. ${problem.message}`;
  throw new Refusal("unsupported", ["startFen"], message);
}
