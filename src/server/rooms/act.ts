import type { Color } from "../../chess/index.js";
import type { Ack } from "../../protocol/messages.js";
import type { ClientMessage } from "../../protocol/requests.js";
import { nextDeadline } from "./deadlines.js";
import * as decide from "./decide.js";
import { foundRematch } from "./found.js";
import type { LiveRoom } from "./live-room.js";
import type { Change } from "./room.js";
import type { RoomLog } from "./room-log.js";

export type Action = Exclude<ClientMessage, { kind: "room.create" | "room.join" | "ping" }>;

/** What the sender is told beyond the news that everyone gets. Null when that news says it all. */
export type Reply = Pick<Ack, "whyNot" | "reach"> | null;

type Decision = Exclude<
  Action,
  { kind: "game.move" | "submit-choice" | "game.why-not" | "game.reach" }
>;

function changeFor(
  log: RoomLog,
  color: Color,
  action: Decision,
  now: number,
): Change | "rematch" | null {
  switch (action.kind) {
    case "game.resign":
      return decide.resign(log.room, color);
    case "game.abort":
      return decide.abort(log.room);
    case "game.claim":
      return decide.claim(log.room, color, now);
    case "game.offer":
      return decide.offer(log.room, color, action.offer);
    case "game.decline":
      return decide.decline(log.room, color, action.offer);
  }
}

async function perform(live: LiveRoom, log: RoomLog, color: Color, action: Action): Promise<Reply> {
  if (action.kind === "game.why-not") {
    const job = { ...log.atGame, from: action.from, to: action.to };
    return { whyNot: await live.services.referee.run(log, "whyNot", job) };
  }
  if (action.kind === "game.reach") {
    const job = { ...log.atGame, square: action.square };
    return { reach: await live.services.referee.run(log, "reach", job) };
  }
  // Whatever fell due before the action comes first, so a move and a flag never both count.
  const now = await live.settle(log);
  if (action.kind === "game.move" || action.kind === "submit-choice") {
    const sent =
      action.kind === "game.move"
        ? decide.textOfMove(log.room, color, action)
        : decide.textOfAnswer(log.room, color, action);
    if (sent === null) return {};
    const played = await log.play(color, sent);
    if (!played) throw decide.illegal(log.room.game.choice ? "choice.invalid" : "move.illegal");
    await live.commit(log, { type: "moved", step: played.step, sent }, now, played);
    return null;
  }
  if (live.services.store.shared && (await live.catchUp(log)))
    return perform(live, log, color, action);
  const change = changeFor(log, color, action, now);
  if (change === null) return {};
  await live.commit(
    log,
    change === "rematch"
      ? { type: "rematched", code: await foundRematch(live.services, log.room) }
      : change,
    now,
  );
  return null;
}

/** A version 1 client's choices are due as soon as they are asked. */
export function wakeIfDue(live: LiveRoom): void {
  const room = live.resident;
  if (room && (nextDeadline(room)?.at ?? Infinity) <= room.at) live.wake();
}

export async function act(live: LiveRoom, color: Color | null, action: Action): Promise<Reply> {
  if (color === null) throw decide.illegal("seat.none");
  const reply = await live.run((log) => perform(live, log, color, action));
  wakeIfDue(live);
  return reply;
}
