import type { Color } from "../../chess/index.js";
import {
  CHAT_LINES_KEPT,
  type ChatLine,
  type Disclosure,
  type GameUpdated,
  type Position,
  type RoomStatus,
  type ServerMessage,
  type Step,
  type Welcome,
} from "../../protocol/messages.js";
import { isSealed } from "../../protocol/room-state.js";
import { type Entry, type Moved, mustAct, outcomeOf, phaseOf, seqFor } from "../room/room.js";
import { choiceEndsAt } from "../room/time.js";
import {
  historyKnownTo,
  isHiding,
  rulesKnownTo,
  type Scene,
  sightOf,
  stepKnownTo,
  termsKnownTo,
  withoutSealedAnswer,
} from "./knowledge.js";
import { secondsUntil, statusOf } from "./status.js";

// All that a socket is told of a room is built here, field by field, so nothing secret can slip out
// with it. The view and the rules are most of a frame, and are put in as JSON that is written once.

export interface Viewer {
  readonly color: Color | null;
  readonly protocolVersion: number;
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
  const { room, now } = scene;
  const position: Omit<Position, keyof RoomStatus | "view"> = {
    seq: seqFor(room, viewer.color),
    fen: sightOf(scene, viewer.color).fen,
    outcome: outcomeOf(room),
    moves: movesOf(scene, viewer),
    seed: phaseOf(room) === "over" ? room.terms.seed : undefined,
  };
  return `${fieldsOf(statusOf(room, viewer.color, now))},${fieldsOf(position)}`;
}

function viewField(scene: Scene, { color }: Viewer): string {
  return `"view":{"viewer":${color && `"${color}"`},${sightOf(scene, color).view.slice(1)}`;
}

/** `step` is what the update says beyond the position, and `more` any further fields. */
function updates(
  scene: Scene,
  step: Partial<Step> & Pick<GameUpdated, "rewoundTo">,
  more = "",
): (viewer: Viewer) => string {
  const { player, notation, move, automatic, eventsOmitted, before, rewoundTo } = step;
  const kind = "game.updated";
  const head =
    fieldsOf({ kind, player, notation, move, automatic, eventsOmitted, before, rewoundTo }) + more;
  const events = JSON.stringify(step.events ?? []);
  return (viewer) =>
    `{${head},${positionFields(scene, viewer)},"events":${events},${viewField(scene, viewer)}}`;
}

function ruleFields(scene: Scene, color: Color | null): string {
  const { rules, pieceTypes } = rulesKnownTo(scene, color);
  return `${fieldsOf({ pieceTypes })},"rules":${rules}`;
}

/** The fields of a `Disclosure`. */
function storyFields(scene: Scene, color: Color | null, past: readonly Entry[]): string {
  const history = historyKnownTo(scene.room, past, color);
  return `${fieldsOf({ ...termsKnownTo(scene.room, color), history })},${ruleFields(scene, color)}`;
}

/** Players hear players, and spectators hear spectators. */
function lineFor(entry: Entry, { color }: Viewer): ChatLine[] {
  if (entry.type !== "said") return [];
  const { line, muted } = entry;
  const isHeard = line.from === color || (line.from !== null && color !== null && !muted);
  return isHeard ? [line] : [];
}

export function promptFor(scene: Scene, viewer: Viewer): string[] {
  const { room, now } = scene;
  const { color } = viewer;
  const { choice } = sightOf(scene, color);
  if (!choice || !color || movesOf(scene, viewer).length === 0) return [];
  const timeout = secondsUntil(choiceEndsAt(room), Math.max(now, room.runsFrom)) ?? undefined;
  const prompt = { kind: choice.kind, options: choice.options[color], forPlayer: color, timeout };
  return [frameOf({ kind: "request-choice", choiceId: choice.choiceId, prompt })];
}

export interface Greeting extends Pick<Welcome, "kind" | "token"> {
  readonly past: readonly Entry[];
}

export function welcomeFor(scene: Scene, viewer: Viewer, greeting: Greeting): string {
  const { kind, token, past } = greeting;
  const { code } = scene.room;
  const head: Omit<Welcome, keyof Position | keyof Disclosure> = {
    kind,
    protocolVersion: viewer.protocolVersion,
    code,
    ...(viewer.color && { token, color: viewer.color }),
    chat: past.flatMap((entry) => lineFor(entry, viewer)).slice(-CHAT_LINES_KEPT),
  };
  const position = `${positionFields(scene, viewer)},${viewField(scene, viewer)}`;
  return `{${fieldsOf(head)},${storyFields(scene, viewer.color, past)},${position}}`;
}

export function statusFor({ room, now }: Pick<Scene, "room" | "now">, { color }: Viewer): string {
  return frameOf({ kind: "room.updated", ...statusOf(room, color, now) });
}

const ANSWERED_FOR_YOU = frameOf({
  kind: "warning",
  code: "CHOICE_ANSWERED_FOR_YOU",
  message:
    "A rule asked you to choose, and the server chose for you. A client of protocol version 2 can choose for itself.",
});

export const OUTAGE = frameOf({
  kind: "warning",
  code: "OUTAGE",
  message: "The server cannot use its storage just now. Every clock is stopped until it can.",
});

type News = (viewer: Viewer) => string[];

function newsOfStep(scene: Scene, step: Step, more?: string): News {
  const update = updates(scene, withoutSealedAnswer(step), more);
  return (viewer) => {
    const frames = isSealed(step)
      ? [update(viewer)]
      : [update(viewer), ...promptFor(scene, viewer)];
    const isOwn = step.automatic && step.player === viewer.color;
    return isOwn && viewer.protocolVersion === 1 ? [ANSWERED_FOR_YOU, ...frames] : frames;
  };
}

function newsOfSecretStep(scene: Scene, entry: Moved): News {
  return (viewer) => {
    const told = stepKnownTo(entry, viewer.color);
    if (!told) return [];
    const more = told.teaches && `,${ruleFields(scene, viewer.color)}`;
    return newsOfStep(scene, told.step, more)(viewer);
  };
}

/**
 * What each viewer is told of an entry. The scene is as the entry left it. `past` is what came
 * before an entry that ends a game with secrets.
 */
export function newsOf(entry: Entry, scene: Scene, past?: readonly Entry[]): News {
  if (past) {
    const story = `,${storyFields(scene, null, [...past, entry])}`;
    if (entry.type === "moved") return newsOfStep(scene, entry.step, story);
    const update = updates(scene, {}, story);
    return (viewer) => [update(viewer)];
  }
  switch (entry.type) {
    case "moved":
      return isHiding(scene.room) ? newsOfSecretStep(scene, entry) : newsOfStep(scene, entry.step);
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
