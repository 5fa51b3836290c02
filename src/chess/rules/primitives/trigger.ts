import { colorOf } from "../../board/cell.js";
import { MARKER_KINDS } from "../../types/basics.js";
import { burn, type Context, withEvent } from "../language/context.js";
import { type EventShape, moveEvent, PLAYER_EVENT } from "../language/event-facts.js";
import {
  block,
  flag,
  nested,
  oneOf,
  optional,
  type Params,
  seeing,
  text,
  value,
  whole,
  withDefault,
} from "../language/fields.js";
import { MAX_PLIES } from "../language/lifetimes.js";
import { firstOf, isMarker, toColors, toSquare } from "../language/values.js";
import { type Primitive, primitive } from "./definition.js";

const BODY = { primitives: block("What happens.") };

const ABOUT_PIECE = {
  filter: optional(
    nested("piece-filter", "The pieces that set it off; `relation` is to the chooser."),
  ),
  target: optional(oneOf(["self"], "Accepted for clarity; the piece is always `self`.")),
  ...BODY,
};

const MARKER = { markerKind: optional(oneOf(MARKER_KINDS, "The kind; any when left out.")) };

const CAPTURES = ["move", "effect"];
const DEATHS = ["capture", "effect", "mine", "pit", "death-square", "blast", "push", "damage"];
const CHECK: EventShape = {
  facts: ["square", "attacker", "defender", ...PLAYER_EVENT.facts],
  causes: [],
};

function pieceTrigger(kind: string, summary: string, event: EventShape): Primitive {
  return primitive({
    kind,
    category: "trigger",
    summary,
    about: "piece",
    event,
    shape: ABOUT_PIECE,
  });
}

function turnTrigger(kind: string, moment: string): Primitive {
  return primitive({
    kind,
    category: "trigger",
    summary: `At the ${moment} of a turn. The event's \`player\` is whose turn it is.`,
    event: PLAYER_EVENT,
    about: "nothing",
    shape: { color: withDefault(value("color", "Whose turns."), "both"), ...BODY },
    fires: (p, ctx) =>
      toColors(ctx.pos, p.color(ctx)).some((color) => color === ctx.scope.event.player),
  });
}

function isOfKind(p: Params<typeof MARKER>, ctx: Context): boolean {
  const marker = firstOf(ctx.scope.event.marker ?? null);
  return p.markerKind === null || (isMarker(marker) && marker.kind === p.markerKind);
}

export const TRIGGER: readonly Primitive[] = [
  turnTrigger("on-turn-start", "start"),
  turnTrigger("on-turn-end", "end"),
  pieceTrigger(
    "on-move",
    "A player has moved the piece. In castling that is the king.",

    moveEvent(["move"]),
  ),
  pieceTrigger("on-capture", "The piece has captured another.", moveEvent(CAPTURES)),
  pieceTrigger(
    "on-captured",
    "The piece has been captured. With `cancel-capture` inside, it runs just before instead.",

    moveEvent(CAPTURES),
  ),
  pieceTrigger(
    "on-damaged",
    "The piece has been struck in a capture, whether or not it lives.",

    moveEvent(CAPTURES, "damage"),
  ),
  pieceTrigger(
    "on-death",
    "The piece has died, by capture or otherwise.",

    moveEvent(DEATHS),
  ),
  pieceTrigger(
    "on-promotion",
    "The piece has been promoted. The filter may name its old type or its new one.",

    moveEvent(["move", "push", "portal", "effect"]),
  ),
  pieceTrigger(
    "on-check-received",
    "The royal piece is in check as its turn begins.",

    CHECK,
  ),
  pieceTrigger(
    "on-check-delivered",
    "The piece is giving check as the enemy's turn begins.",

    CHECK,
  ),
  primitive({
    kind: "on-moved-onto-square",
    event: moveEvent(["move", "castle", "drop", "push", "portal", "effect"]),
    category: "trigger",
    summary: "The piece has been moved onto one of these squares, by a player or by an effect.",
    about: "piece",
    shape: { squares: nested("square-set", "Squares or a square filter."), ...ABOUT_PIECE },
    fires: (p, ctx) =>
      p.squares.covers(ctx, toSquare(ctx.pos, firstOf(ctx.scope.event.to ?? null))),
  }),
  primitive({
    kind: "on-rule-activated",
    event: PLAYER_EVENT,
    category: "trigger",
    summary: "Once, as the rule comes into force.",
    about: "nothing",
    shape: BODY,
  }),
  primitive({
    kind: "on-rule-expire",
    event: { facts: [], causes: [] },
    category: "trigger",
    summary: "Once, just before the rule ends.",
    about: "nothing",
    shape: {
      countMoves: optional(
        whole(1, MAX_PLIES, "Ends the rule this many moves after it began, counting both sides."),
      ),
      ...BODY,
    },
  }),
  primitive({
    kind: "on-piece-entered-marker",
    event: { facts: ["marker", "square", "to", "mover", ...PLAYER_EVENT.facts], causes: [] },
    category: "trigger",
    summary: "The piece has entered one of this rule's own markers, even after the rule has ended.",
    about: "piece",
    shape: { ...MARKER, ...ABOUT_PIECE },
    fires: (p, ctx) => isOfKind(p, ctx),
  }),
  primitive({
    kind: "on-marker-expire",
    event: { facts: ["marker", "square"], causes: [] },
    category: "trigger",
    summary:
      "One of this rule's own markers is about to expire. `self` is the piece on it, if any.",
    about: "piece",
    shape: { ...MARKER, ...BODY },
    fires: (p, ctx) => isOfKind(p, ctx),
  }),
  primitive({
    kind: "offer-action",
    event: PLAYER_EVENT,
    category: "trigger",
    summary:
      "Something that a player may do instead of moving or, if it is free, once a turn before moving.",
    about: "nothing",
    shape: {
      label: text(60, "What the button says."),
      color: withDefault(value("color", "Who may."), "both"),
      condition: optional(seeing("player", nested("condition", "Offered only while this holds."))),
      free: flag("It does not use the turn."),
      inCheck: flag("It may be done in check."),
      ...BODY,
    },
    declare: (p, builder) => {
      const { scope, node } = builder.passive;
      builder.add("actions", {
        id: `${scope.origin.instance}.${node}`,
        label: p.label,
        node,
        scope,
        isFree: p.free,
        evenInCheck: p.inCheck,
        card: null,
        // Nothing consults an action, so its condition is no part of a circle and may ask for moves.
        offered: (pos) => {
          if (pos.skipsActions) return false;
          const player = colorOf(pos.turn);
          const ctx = withEvent(builder.context(pos), { player });
          const isOffered =
            toColors(pos, p.color(ctx)).includes(player) && (p.condition?.(ctx) ?? true);
          if (!burn(pos)) pos.starved ??= scope.origin;
          return isOffered;
        },
      });
    },
  }),
];
