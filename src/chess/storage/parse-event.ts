import * as z from "zod/mini";
import { isRecord } from "../../kit/json.js";
import { SQUARE_NAME } from "../board/geometry.js";
import { colorSchema as color } from "../setup/setup-schema.js";
import { MARKER_KINDS } from "../types/basics.js";
import type { ChessEvent, ChessEventType } from "../types/events.js";
import { CHOICE_KINDS } from "../types/moves.js";
import { endingSchema } from "./state-schema.js";

// Stored events are shown as they are, so each must have what a screen reads of it.

const text = z.string();
const number = z.number();
const square = text.check(z.regex(SQUARE_NAME));
const piece = z.object({ id: number, type: text, color });
const marker = z.object({
  id: number,
  kind: z.enum(MARKER_KINDS),
  square,
  label: z.optional(text),
});
const plies = z.nullable(number);
const choice = { choiceId: text, kind: z.enum(CHOICE_KINDS) };
const at = { piece, square };
const perhapsAt = { piece: z.optional(piece), square: z.optional(square) };
const roller = { ...perhapsAt, player: z.optional(color) };
const heldCard = { player: color, card: z.optional(z.object({ id: text, plies })) };

const SHAPES: Readonly<Record<ChessEventType, z.core.$ZodLooseShape>> = {
  "piece-moved": { piece, from: square, to: square, cause: text, aimedAt: z.optional(square) },
  "piece-dropped": at,
  "piece-placed": at,
  "piece-captured": { ...at, by: piece },
  "capture-cancelled": { ...at, by: piece, from: square },
  "piece-damaged": { ...at, damage: number, absorbed: number, hp: number },
  "piece-destroyed": { ...at, cause: text },
  "piece-spared": at,
  "piece-promoted": { ...at, to: text },
  "piece-converted": { ...at, to: text },
  "piece-recolored": { ...at, to: color },
  "crown-moved": { ...at, from: square },
  "hand-changed": { player: color, pieceType: text, count: number },
  "attribute-changed": {
    ...perhapsAt,
    attr: text,
    value: z.union([number, z.boolean(), text]),
    player: z.optional(color),
  },
  "effect-granted": { ...perhapsAt, kind: text, text, plies },
  "marker-spawned": { marker },
  "marker-removed": { marker, cause: text },
  "chance-rolled": { ...roller, probability: number, hit: z.boolean() },
  "die-rolled": { ...roller, value: z.union([number, text]) },
  "choice-requested": { ...choice, players: z.array(color) },
  "choice-sealed": { choiceId: text, player: color },
  "choice-resolved": {
    ...choice,
    answers: z.object({ white: z.optional(text), black: z.optional(text) }),
    coin: z.optional(text),
  },
  "cards-offered": { choiceId: text, player: color, cards: z.array(z.object({ id: text, plies })) },
  "rule-activated": { rule: text, chooser: color, plies },
  "rule-expired": { rule: text },
  "rule-halted": { rule: text, code: text, limit: z.optional(text) },
  "action-taken": { player: color, label: text },
  "turn-passed": { player: color },
  "turn-skipped": { player: color },
  "move-refused": { player: color, move: z.optional(text), by: z.optional(color) },
  "move-unseen": {
    player: color,
    piece: z.optional(piece),
    from: z.optional(square),
    to: z.optional(square),
  },
  "piece-lost": at,
  announced: { text, square: z.optional(square), number: z.optional(number) },
  revealed: { ...perhapsAt, marker: z.optional(marker) },
  "card-drawn": heldCard,
  "card-discarded": heldCard,
  "check-given": { player: color, squares: z.array(square) },
  "game-ended": { outcome: endingSchema },
};

const SCHEMAS = new Map(
  Object.entries(SHAPES).map(([type, shape]) => [
    type,
    z.object({ rule: z.optional(text), ...shape }),
  ]),
);

function isEvent(json: unknown): json is ChessEvent {
  return isRecord(json) && SCHEMAS.get(String(json.type))?.safeParse(json).success === true;
}

/** A stored event, exactly as it was; null when it is damaged. */
export function parseEvent(json: unknown): ChessEvent | null {
  return isEvent(json) ? json : null;
}
