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

/** An answer that was sealed shows in the event that resolves its choice. */
function unsealed(history: readonly Step[], { events }: Step): readonly Step[] {
  const last = history.at(-1);
  const resolved = events.find((event) => event.type === "choice-resolved");
  if (!last || last.move !== undefined || !resolved) return history;
  return history.with(-1, { ...last, move: `${last.player}:${resolved.answers[last.player]}` });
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
    ...position
  } = update;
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
  };
  return { ...room, ...position, history: [...unsealed(room.history, step), step] };
}
