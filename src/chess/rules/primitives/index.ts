import { ADD_AURA } from "./aura.js";
import { BOARD_EFFECTS } from "./board-effects.js";
import { COMBAT } from "./combat.js";
import type { Primitive } from "./definition.js";
import { DRAWS } from "./draws.js";
import { ENDINGS } from "./endings.js";
import { GAME_SHAPE } from "./game-shape.js";
import { HANDS } from "./hands.js";
import { ITERATION } from "./iteration.js";
import { SET_LOOK } from "./look.js";
import { MECHANIC } from "./mechanic.js";
import { MOVE_EFFECTS } from "./move-effects.js";
import { PIECE_EFFECTS } from "./piece-effects.js";
import { PROMOTION } from "./promotion.js";
import { REQUEST_CHOICE } from "./request-choice.js";
import { RESTRICTION } from "./restriction.js";
import { ROLL } from "./roll.js";
import { SECRETS } from "./secrets.js";
import { SPECIAL_MOVES } from "./special-moves.js";
import { STATE } from "./state.js";
import { TRIGGER } from "./trigger.js";
import { TURNS } from "./turns.js";

const ALL = [
  ...STATE,
  ...MECHANIC,
  ...PROMOTION,
  ...HANDS,
  ...SPECIAL_MOVES,
  ...COMBAT,
  ADD_AURA,
  ...GAME_SHAPE,
  SET_LOOK,
  ...ENDINGS,
  ...DRAWS,
  ...TURNS,
  ...SECRETS,
  ...TRIGGER,
  ...PIECE_EFFECTS,
  ...MOVE_EFFECTS,
  ...BOARD_EFFECTS,
  ...ITERATION,
  ROLL,
  REQUEST_CHOICE,
  ...RESTRICTION,
];

/** Every primitive of the language, by kind. */
export const PRIMITIVES: ReadonlyMap<string, Primitive> = new Map(
  ALL.map((definition) => [definition.kind, definition]),
);
