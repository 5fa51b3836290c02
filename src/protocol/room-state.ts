import {
  CHAT_LINES_KEPT,
  type ChatSaid,
  type GameUpdated,
  type RoomUpdated,
  type Step,
  type Welcome,
} from "./messages.js";

/** All that a client knows of its room: the welcome, with every update since folded in. */
export type RoomState = Omit<Welcome, "kind">;

export function isSealed({ events }: Step): boolean {
  return events.some(({ type }) => type === "choice-sealed");
}

/** An answer that was sealed shows in the event that resolves its choice. */
export function unsealed(last: Step, { events }: Step): Step {
  const resolved = events.find((event) => event.type === "choice-resolved");
  const answer = isSealed(last) ? resolved?.answers[last.player] : undefined;
  return answer === undefined ? last : { ...last, move: `${last.player}:${answer}` };
}

export function withLine(room: RoomState, { kind: _, ...line }: ChatSaid): RoomState {
  return { ...room, chat: [...room.chat, line].slice(-CHAT_LINES_KEPT) };
}

export function withUpdate(room: RoomState, update: GameUpdated | RoomUpdated): RoomState {
  if (update.kind === "room.updated") {
    const { kind: _, ...status } = update;
    return { ...room, ...status };
  }
  const {
    kind: _,
    rewoundTo,
    player,
    move,
    notation,
    events,
    eventsOmitted,
    automatic,
    before,
    ...position
  } = update;
  if (position.history) return { ...room, ...position };
  if (player === undefined) {
    const history = rewoundTo === undefined ? room.history : room.history.slice(0, rewoundTo);
    return { ...room, ...position, history };
  }
  const step: Step = {
    player,
    events,
    ...(move !== undefined && { move }),
    ...(notation && { notation }),
    ...(eventsOmitted && { eventsOmitted }),
    ...(automatic && { automatic }),
    ...(before && { before }),
  };
  const last = room.history.slice(-1).map((earlier) => unsealed(earlier, step));
  return { ...room, ...position, history: [...room.history.slice(0, -1), ...last, step] };
}
