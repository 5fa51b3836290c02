import { type Game, parseGameSetup } from "../../kit/index.js";
import { hud, textPicture } from "./hud.js";
import { intentToMove, regions } from "./input.js";
import { parseMove, parseState } from "./persistence.js";
import { applyMove, resume } from "./rules/apply-move.js";
import { create } from "./rules/create.js";
import { listMoves } from "./rules/list-moves.js";
import { outcome } from "./rules/outcome.js";
import type { PigEvent, PigMove, PigState } from "./rules/types.js";
import { testing } from "./testing.js";

export type * from "./rules/types.js";

export const pig: Game<PigState, PigMove, PigEvent> = {
  identity: { id: "pig", nameId: "pig.name" },
  endless: true,
  create,
  listMoves,
  applyMove,
  outcome,
  panMode: "swipe",
  regions,
  selectRegions: () => [],
  intentToMove,
  hud,
  textPicture,
  // Seeing a roll and taking it back would be knowing the future.
  undo: null,
  hints: null,
  continueRun: { limit: 1, resume },
  stateVersion: 1,
  parseState,
  parseMove,
  parseSetup: parseGameSetup,
  migrateState: () => null,
  testing,
};
