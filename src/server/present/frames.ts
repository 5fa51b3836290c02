import type { Color } from "../../chess/index.js";
import {
  CHAT_LINES_KEPT,
  type ChatLine,
  type GameUpdated,
  type Position,
  type RoomStatus,
  type ServerMessage,
  type Step,
  type Welcome,
} from "../../protocol/messages.js";
import type { Shown } from "../referee/game.js";
import { type Entry, isSealed, mustAct, outcomeOf, phaseOf, type Room } from "../room/room.js";
import { choiceEndsAt } from "../room/time.js";
import { secondsUntil, statusOf } from "./status.js";

// All that a socket is told of a room is built here, field by field, so nothing secret can slip out
// with it. The view and the rules are most of a frame, and are put in as JSON that is written once.

export interface Viewer {
  readonly color: Color | null;
  readonly protocolVersion: number;
}

export interface Scene {
  readonly room: Room;
  readonly shown: Shown;
  readonly now: number;
}

export function frameOf(message: ServerMessage): string {
  return JSON.stringify(message);
}

function fieldsOf(object: object): string {
  return JSON.stringify(object).slice(1, -1);
}

function movesOf({ room, shown }: Scene, { color, protocolVersion }: Viewer): readonly string[] {
  if (color === null || !mustAct(room).includes(color)) return [];
  return protocolVersion === 1 && shown.choice ? [] : shown.moves[color];
}

/** The fields of a `Position`, apart from its view. */
function positionFields(scene: Scene, viewer: Viewer): string {
  const { room, shown, now } = scene;
  const position: Omit<Position, keyof RoomStatus | "view"> = {
    seq: room.seq,
    fen: shown.fen,
    outcome: outcomeOf(room),
    moves: movesOf(scene, viewer),
    seed: phaseOf(room) === "over" ? room.terms.seed : undefined,
  };
  return `${fieldsOf(statusOf(room, viewer.color, now))},${fieldsOf(position)}`;
}

function viewField({ shown }: Scene, { color }: Viewer): string {
  return `"view":{"viewer":${color && `"${color}"`},${shown.view.slice(1)}`;
}

/** `step` is what the update says beyond the position. */
function updates(
  scene: Scene,
  step: Partial<Step> & Pick<GameUpdated, "rewoundTo">,
): (viewer: Viewer) => string {
  const { player, notation, move, automatic, eventsOmitted, rewoundTo } = step;
  const kind = "game.updated";
  const head = fieldsOf({ kind, player, notation, move, automatic, eventsOmitted, rewoundTo });
  const events = JSON.stringify(step.events ?? []);
  return (viewer) =>
    `{${head},${positionFields(scene, viewer)},"events":${events},${viewField(scene, viewer)}}`;
}

function withoutMove({ move: _, ...rest }: Step): Step {
  return rest;
}

/** The steps that stand after all takebacks. A last one that is still sealed does not say its answer. */
function historyOf(entries: readonly Entry[]): Step[] {
  const steps: Step[] = [];
  for (const entry of entries) {
    if (entry.type === "moved") steps.push(entry.step);
    if (entry.type === "took-back") steps.length = entry.steps;
  }
  const last = steps.at(-1);
  return last && isSealed(last) ? steps.with(-1, withoutMove(last)) : steps;
}

/** Players hear players, and spectators hear spectators. */
function lineFor(entry: Entry, { color }: Viewer): ChatLine[] {
  if (entry.type !== "said") return [];
  const { line, muted } = entry;
  const isHeard = line.from === color || (line.from !== null && color !== null && !muted);
  return isHeard ? [line] : [];
}

export function promptFor(scene: Scene, viewer: Viewer): string[] {
  const { room, shown, now } = scene;
  const { choice } = shown;
  const { color } = viewer;
  if (!choice || !color || movesOf(scene, viewer).length === 0) return [];
  const timeout = secondsUntil(choiceEndsAt(room), Math.max(now, room.runsFrom)) ?? undefined;
  const prompt = { kind: choice.kind, options: choice.options[color], forPlayer: color, timeout };
  return [frameOf({ kind: "request-choice", choiceId: choice.choiceId, prompt })];
}

export interface Greeting extends Pick<Welcome, "kind" | "token"> {
  /** The JSON of every rule. */
  readonly rules: string;
  readonly past: readonly Entry[];
}

export function welcomeFor(scene: Scene, viewer: Viewer, greeting: Greeting): string {
  const { kind, token, rules, past } = greeting;
  const { code, terms } = scene.room;
  const head: Omit<Welcome, keyof Position | "rules"> = {
    kind,
    protocolVersion: viewer.protocolVersion,
    code,
    ...(viewer.color && { token, color: viewer.color }),
    layout: terms.layout,
    settings: terms.settings,
    pieceTypes: terms.pieceTypes,
    openingEvents: terms.openingEvents,
    history: historyOf(past),
    chat: past.flatMap((entry) => lineFor(entry, viewer)).slice(-CHAT_LINES_KEPT),
  };
  const position = `${positionFields(scene, viewer)},${viewField(scene, viewer)}`;
  return `{${fieldsOf(head)},"rules":${rules},${position}}`;
}

export function statusFor({ room, now }: Omit<Scene, "shown">, { color }: Viewer): string {
  return frameOf({ kind: "room.updated", ...statusOf(room, color, now) });
}

const ANSWERED_FOR_YOU = frameOf({
  kind: "warning",
  code: "CHOICE_ANSWERED_FOR_YOU",
  message:
    "A rule asked you to choose, and the server took the first option. A client of protocol version 2 can choose for itself.",
});

export const OUTAGE = frameOf({
  kind: "warning",
  code: "OUTAGE",
  message: "The server cannot use its storage just now. Every clock is stopped until it can.",
});

/** What each viewer is told of an entry. The scene is as the entry left it. */
export function newsOf(entry: Entry, scene: Scene): (viewer: Viewer) => string[] {
  switch (entry.type) {
    case "moved": {
      const { step } = entry;
      const isSecret = isSealed(step);
      const update = updates(scene, isSecret ? withoutMove(step) : step);
      return (viewer) => {
        const frames = isSecret ? [update(viewer)] : [update(viewer), ...promptFor(scene, viewer)];
        const isOwn = step.automatic && step.player === viewer.color;
        return isOwn && viewer.protocolVersion === 1 ? [ANSWERED_FOR_YOU, ...frames] : frames;
      };
    }
    case "took-back":
    case "seated":
    case "ended":
    case "reopened": {
      const update = updates(scene, entry.type === "took-back" ? { rewoundTo: entry.steps } : {});
      return (viewer) => [update(viewer), ...promptFor(scene, viewer)];
    }
    case "said":
      return (viewer) =>
        lineFor(entry, viewer).map((line) => frameOf({ kind: "chat.said", ...line }));
    case "muted":
      return (viewer) => (viewer.color === entry.color ? [statusFor(scene, viewer)] : []);
    default:
      return (viewer) => [statusFor(scene, viewer)];
  }
}
