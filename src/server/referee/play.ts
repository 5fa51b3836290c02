import {
  applyMove,
  type ChessEvent,
  type ChessState,
  type Color,
  findMove,
  hasSecrets,
  listMoves,
  type Move,
  moveToSan,
  moveToText,
} from "../../chess/index.js";
import { diffJson, type Patch } from "../../kit/patch.js";
import { sameJson } from "../../kit/same-json.js";
import type { Step } from "../../protocol/messages.js";
import { withEvents } from "./events.js";
import { type AtGame, engineAt, type Position, positionOf } from "./game.js";
import { type Told, toldTo } from "./told.js";
import { type ByWitness, byWitness } from "./witnesses.js";

export interface Played {
  readonly position: Position;
  readonly patch: Patch;
  readonly step: Step & { readonly move: string };
  readonly reveals: boolean;
  readonly keepsTurn: boolean;
  /** Absent without secrets, and for the step that ends the game. */
  readonly told?: ByWitness<Told | null>;
}

/** A move cannot be taken back if it drew a random number or showed a sealed answer, nor any in a game with secrets. */
export function reveals(
  before: ChessState,
  after: ChessState,
  events: readonly ChessEvent[],
): boolean {
  const unseals = events.some(
    (event) => event.type === "choice-resolved" && Object.keys(event.answers).length > 1,
  );
  return unseals || hasSecrets(before) || !sameJson(before.extras.rng, after.extras.rng);
}

function canBePlayed(state: ChessState, move: Move): boolean {
  try {
    applyMove(state, move);
    return true;
  } catch {
    return false;
  }
}

/** Null unless the text names a listed move of that player, and "stuck" if the engine can play none. */
export function play(
  job: AtGame & { player: Color; text: string; mostEvents: number },
): Played | "stuck" | null {
  const engine = engineAt(job);
  const before = engine.state;
  // Most moves come as they were listed, and need no parsing.
  const listed = engine.listMoves().find((one) => moveToText(before, one) === job.text);
  const move = listed ?? findMove(engine, job.text);
  if (move?.player !== job.player) return null;
  const san = move.type === "choose" ? undefined : moveToSan(engine, move);
  let events: ChessEvent[];
  try {
    events = engine.play(move);
  } catch (error) {
    const own = listMoves(before).filter(({ player }) => player === job.player);
    if (own.some((other) => canBePlayed(before, other))) throw error;
    return "stuck";
  }
  const after = engine.state;
  const isRefused = events[0]?.type === "move-refused";
  const step = {
    player: move.player,
    notation: san === undefined || isRefused ? undefined : { text: san, number: before.fullmoves },
    ...withEvents(events, job.mostEvents),
    move: moveToText(before, move),
  };
  const position = positionOf(engine);
  const isFree = move.type === "action" && after.ply === before.ply;
  return {
    position,
    patch: diffJson(job.state, position.state),
    step,
    reveals: reveals(before, after, events),
    keepsTurn: (isRefused || isFree) && !position.facts.outcome,
    told:
      position.shown.known &&
      byWitness((viewer) => toldTo({ before, move, events, after }, viewer)),
  };
}
