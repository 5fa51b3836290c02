import type { Color } from "../../chess/index.js";
import type { Ack } from "../../protocol/messages.js";
import type { ClientMessage, MessageOf } from "../../protocol/requests.js";
import { RoomError } from "../../protocol/room-error.js";
import type { Client } from "../limits/clients.js";
import type { RoomLog } from "../log/room-log.js";
import * as decide from "../room/decide.js";
import { type Change, phaseOf } from "../room/room.js";
import { StoreError } from "../store/store-error.js";
import { createRematch } from "./create.js";
import type { LiveRoom, Watcher } from "./live-room.js";
import { commitMove, settle, wakeIfDue } from "./settle.js";

export type Action = Exclude<ClientMessage, { kind: "room.create" | "room.join" | "ping" }>;

/** What the sender is told beyond the news that everyone gets. Null when that news says it all. */
export type Reply = Pick<Ack, "whyNot" | "reach"> | null;

export interface Actor {
  readonly live: LiveRoom;
  readonly watcher: Watcher;
  readonly client: Client;
}

type Play = MessageOf<"game.move" | "submit-choice">;
type Question = MessageOf<"game.why-not" | "game.reach">;
type Decision = Exclude<Action, Play | Question>;

function seatOf({ watcher: { color } }: Actor): Color {
  if (color === null) throw decide.illegal("seat.none");
  return color;
}

export function bill(log: RoomLog, client: Client): void {
  client.chargeStorage(log.unbilled);
  log.unbilled = 0;
}

/** A question is answered outside the room's queue, so the game does not wait for it. */
async function answer(actor: Actor, question: Question): Promise<Reply> {
  const { live, client } = actor;
  const { load, atGame } = await live.run(async (log) => ({
    load: log.load,
    atGame: { ...log.atGame, asker: phaseOf(log.room) === "over" ? null : seatOf(actor) },
  }));
  const { referee } = live.services;
  if (question.kind === "game.reach")
    return {
      reach: await referee.run(load, client, "reach", { ...atGame, square: question.square }),
    };
  const { from, to } = question;
  return { whyNot: await referee.run(load, client, "whyNot", { ...atGame, from, to }) };
}

/** Gives back the time that went on a move which the server could not make. */
function excuse(live: LiveRoom, log: RoomLog, arrivedAt: number, error: unknown): void {
  const { seq, runsFrom } = log.room;
  const earlier = live.excused?.seq === seq ? live.excused : null;
  // Else a player could stop their clock for ever by repeating a move that is too heavy.
  if (error instanceof RoomError && (earlier || error.code !== "RULES_TOO_HEAVY")) return;
  const now = live.services.uptime.now();
  log.runFrom(runsFrom + now - Math.max(runsFrom, earlier?.at ?? arrivedAt));
  live.excused = { seq, at: now };
}

async function play(actor: Actor, log: RoomLog, action: Play, arrivedAt?: number): Promise<Reply> {
  const { live, client } = actor;
  const color = seatOf(actor);
  // Whatever fell due before the move arrived comes first, so a move and a flag never both count.
  const at = await settle(live, log, arrivedAt);
  const sent =
    action.kind === "game.move"
      ? decide.textOfMove(log.room, color, action)
      : decide.textOfAnswer(log.room, color, action);
  if (sent === null) return {};
  await client.checkStorage(log.room.bytes);
  try {
    const played = await log.play(client, color, sent);
    if (!played)
      throw decide.illegal(log.room.game.facts.choiceId ? "choice.invalid" : "move.illegal");
    await commitMove(live, log, played, sent, at);
  } catch (error) {
    if (error instanceof StoreError || error instanceof RoomError) excuse(live, log, at, error);
    throw error;
  }
  bill(log, client);
  return null;
}

function changeFor(
  actor: Actor,
  { room }: RoomLog,
  action: Decision,
  now: number,
): Change | decide.Agreed | null {
  const { color: from, name } = actor.watcher;
  if (action.kind === "chat.say") return decide.say(room, { from, name, text: action.text });
  const color = seatOf(actor);
  switch (action.kind) {
    case "game.resign":
      return decide.resign(room, color);
    case "game.abort":
      return decide.abort(room, color, now);
    case "game.claim":
      return decide.claim(room, color, now);
    case "game.offer":
      return decide.offer(room, color, action.offer, now);
    case "game.decline":
      return decide.decline(room, color, action.offer);
    case "chat.mute":
      return decide.mute(room, color, action.muted);
  }
}

async function takeBack(live: LiveRoom, log: RoomLog, color: Color, at: number): Promise<void> {
  const point = log.room.before[color];
  const reading = point && (await log.read(point.game));
  if (!point || !reading || reading.position.facts.outcome)
    throw decide.illegal("takeback.impossible");
  const game = log.changeTo(point.game, reading);
  await live.commit(log, { type: "took-back", color, steps: point.steps, game }, at, reading);
}

async function carryOut(actor: Actor, log: RoomLog, action: Decision): Promise<Reply> {
  const { live, client } = actor;
  if (live.services.store.shared) await live.catchUp(log);
  const now = await settle(live, log);
  const change = changeFor(actor, log, action, now);
  if (change === null) return {};
  const isExtra = "type" in change && ["said", "offered", "muted"].includes(change.type);
  if (isExtra) await client.checkStorage(actor.watcher.color ? log.room.bytes : undefined);
  if ("type" in change) await live.commit(log, change, now);
  else if (change.agreed === "takeback") await takeBack(live, log, change.by, now);
  else {
    const code = await createRematch(live.services, log.room, client);
    await live.commit(log, { type: "rematched", code }, now);
  }
  bill(log, client);
  return null;
}

/** Counted by seat, so that neither more sockets nor a stranger at the same address make a difference. */
function spendOn({ live, watcher, client }: Actor, { kind }: Decision): Promise<unknown> | null {
  const who = watcher.color === null ? client.network : `${live.code} ${watcher.color}`;
  if (kind === "chat.say") return client.spend("chat", 1, who);
  return kind === "game.offer" || kind === "chat.mute" ? client.spend("offers", 1, who) : null;
}

export async function act(actor: Actor, action: Action, arrivedAt?: number): Promise<Reply> {
  const { live } = actor;
  if (action.kind !== "chat.say") seatOf(actor);
  if (action.kind === "game.why-not" || action.kind === "game.reach") return answer(actor, action);
  let reply: Reply;
  if (action.kind === "game.move" || action.kind === "submit-choice")
    reply = await live.run((log) => play(actor, log, action, arrivedAt));
  else {
    await spendOn(actor, action);
    reply = await live.run((log) => carryOut(actor, log, action));
  }
  wakeIfDue(live);
  return reply;
}
