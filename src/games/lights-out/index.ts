import { type Game, parseGameSetup } from "../../kit/index.js";
import { hud, textPicture } from "./hud.js";
import { intentToMove, regions } from "./input.js";
import { parseMove, parseState } from "./persistence.js";
import { applyMove } from "./rules/apply-move.js";
import { create } from "./rules/create.js";
import { resume, suggest } from "./rules/help.js";
import { listMoves } from "./rules/list-moves.js";
import { outcome } from "./rules/outcome.js";
import { HINTS } from "./rules/tuning.js";
import type { LightsOutEvent, LightsOutMove, LightsOutState } from "./rules/types.js";
import { testing } from "./testing.js";

export { dailySetup } from "./rules/create.js";
export type * from "./rules/types.js";

export const lightsOut: Game<LightsOutState, LightsOutMove, LightsOutEvent> = {
  identity: { id: "lights-out", nameId: "lights-out.name" },
  create,
  listMoves,
  applyMove,
  outcome,
  panMode: "none",
  regions,
  selectRegions: () => [],
  intentToMove,
  hud,
  textPicture,
  undo: { limit: null },
  hints: { limit: HINTS, suggest },
  continueRun: { limit: 1, resume },
  stateVersion: 1,
  parseState,
  parseMove,
  parseSetup: parseGameSetup,
  migrateState: () => null,
  testing,
};
