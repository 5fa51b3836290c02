import { type Game, parseGameSetup } from "houserules/kit";
import { hud } from "./hud.js";
import { intentToMove, regions } from "./input.js";
import { migrateState, parseMove, parseState, STATE_VERSION } from "./persistence.js";
import { applyMove } from "./rules/apply-move.js";
import { create } from "./rules/create.js";
import { listMoves } from "./rules/list-moves.js";
import { outcome } from "./rules/outcome.js";
import { testing } from "./testing.js";
import type { Event, Move, State } from "./types.js";

/** Take one of the numbers on offer each turn, and land exactly on the target. */
export const game: Game<State, Move, Event> = {
  identity: { id: "my-game", nameId: "my-game.name" },
  create,
  listMoves,
  applyMove,
  outcome,
  panMode: "none",
  regions,
  selectRegions: () => [],
  intentToMove,
  hud,
  undo: { limit: 1 },
  hints: null,
  continueRun: null,
  stateVersion: STATE_VERSION,
  parseState,
  parseMove,
  migrateState,
  parseSetup: parseGameSetup,
  testing,
};
