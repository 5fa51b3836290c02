import {
  type ChessState,
  type Color,
  knownTo,
  moveToText,
  pieceTypesOf,
  rulesOf,
  stepKnownTo,
  toFen,
} from "../../chess/index.js";
import type { PlayedStep } from "../../chess/notation/known-step.js";
import { programOf } from "../../chess/rules/compiler/program.js";
import { sameJson } from "../../kit/same-json.js";
import type { Step } from "../../protocol/messages.js";
import { LIMITS } from "../limits/limits.js";
import { withEvents } from "./events.js";

/** A step of a game with secrets, as one witness is told it. */
export interface Told {
  readonly step: Step;
  /** It changed which rules or piece types the witness knows. */
  readonly teaches?: true;
}

function boardOf(known: ChessState): Step["before"] {
  const { names } = programOf(known.book).geometry;
  const unseen = known.known?.unseen.map((square) => names[square]) ?? [];
  return unseen.length > 0 ? { fen: toFen(known), unseen } : undefined;
}

/** Null if the viewer notices nothing of it. */
export function toldTo(played: PlayedStep, viewer: Color | null): Told | null {
  const known = stepKnownTo(played, viewer);
  if (!known) return null;
  const [before, after] = [played.before, played.after].map((state) => knownTo(state, viewer));
  const step: Step = {
    player: played.move.player,
    notation: known.notation ? { text: known.notation, number: before.fullmoves } : undefined,
    // The limit is fixed, since what the room has to spare counts the hidden events too.
    ...withEvents(known.events, LIMITS.eventsPerMove),
    move: known.move ? moveToText(before, known.move) : undefined,
    before: boardOf(before),
  };
  const [had, has] = [before, after].map((state) => [rulesOf(state), pieceTypesOf(state)]);
  return before.book === after.book || sameJson(had, has) ? { step } : { step, teaches: true };
}
