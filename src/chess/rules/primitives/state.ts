import type { JsonObject } from "../../../kit/json.js";
import { ATTRIBUTES } from "../language/attributes.js";
import { flag, fraction, listOf, oneOf, optional, value, word } from "../language/fields.js";
import { checkLayered, checkNotPawnAsKing, declareLayer, runLayer } from "./attribute-layers.js";
import { PIECE_PASSIVE, type Primitive, primitive, refuseIdle } from "./definition.js";
import { checkZone, ZONE, zoneOf } from "./zones.js";

const LAYER = {
  ...PIECE_PASSIVE,
  target: optional(value("entity", "Inside a trigger: the piece, or the side, to give it to.")),
  attr: word("attribute", "The attribute, or one of the rule's counters."),
};

/** Hit points and counters cannot turn a dead draw into a win; changed movement can. */
export function leavesMovementAlone(raw: JsonObject): boolean {
  return !ATTRIBUTES.get(String(raw.attr))?.shapesMovement;
}

const CAPTURE_FLAGS = [
  "cannot-capture",
  "cannot-be-captured",
  "may-capture-own",
  "indestructible",
] as const;

export const STATE: readonly Primitive[] = [
  primitive({
    kind: "seed-attribute",
    category: "state",
    summary: "Gives an attribute a value.",
    shape: { ...LAYER, value: value("attribute", "The value.") },
    amount: "value",
    layer: "set",
    harmless: leavesMovementAlone,
    check: (raw, inspect) => {
      checkLayered(raw, inspect, false);
      if (raw.attr === "MovesAs" || raw.attr === "MovesAlsoAs")
        checkNotPawnAsKing(raw, inspect, "value");
    },
    declare: (p, builder, raw) => declareLayer(builder, p.attr, "set", p.value, raw, "value"),
    run: (p, run) => runLayer(run, p, "set", p.value(run.ctx)),
  }),
  primitive({
    kind: "add-to-attribute",
    category: "state",
    summary: "Adds to a number attribute. A piece whose `Hp` falls to 0 dies.",
    shape: { ...LAYER, delta: value("number", "How much to add; negative to take away.") },
    amount: "delta",
    layer: "add",
    harmless: leavesMovementAlone,
    check: (raw, inspect) => checkLayered(raw, inspect, true),
    declare: (p, builder, raw) => declareLayer(builder, p.attr, "add", p.delta, raw, "delta"),
    run: (p, run) => runLayer(run, p, "add", p.delta(run.ctx)),
  }),
  primitive({
    kind: "multiply-attribute",
    category: "state",
    summary: "Multiplies a number attribute, rounding down.",
    shape: { ...LAYER, factor: fraction(-1000, 1000, "What to multiply by.") },
    amount: "factor",
    layer: "multiply",
    harmless: leavesMovementAlone,
    check: (raw, inspect) => checkLayered(raw, inspect, true),
    declare: (p, builder, raw) =>
      declareLayer(builder, p.attr, "multiply", () => p.factor, raw, "factor"),
    run: (p, run) => runLayer(run, p, "multiply", p.factor),
  }),
  primitive({
    kind: "add-direction",
    category: "state",
    summary: "Gives pieces extra moves or captures: anywhere, or only from some ranks and squares.",
    shape: {
      ...PIECE_PASSIVE,
      betza: word("betza", "The moves, in Betza notation."),
      ...ZONE,
      staysWithin: flag(
        "They also end on those ranks and squares, as along the lines of a palace.",
      ),
    },
    check: (raw, inspect) => {
      checkZone(raw, inspect);
      if ((raw.ranks ?? raw.squares) === undefined)
        refuseIdle(raw, inspect, ["staysWithin"], `without "ranks" or "squares"`);
    },
    declare: (p, builder) => {
      const { betza, staysWithin } = p;
      const zone = zoneOf(p);
      builder.add("addedMoves", { origin: builder.passive.scope.origin, betza });
      builder.reshape("adds", (traits) =>
        zone ? traits.localMoves.push({ betza, zone, staysWithin }) : traits.extraMoves.push(betza),
      );
    },
  }),
  primitive({
    kind: "set-capture-flag",
    category: "state",
    summary: "Changes what pieces can capture, and makes them immune to capture or to effects.",
    shape: {
      ...PIECE_PASSIVE,
      flags: listOf(oneOf(CAPTURE_FLAGS, "One flag or a list of them.")),
    },
    declare: (p, builder) => {
      builder.flag("prohibits");
      builder.trait((traits) => {
        if (p.flags.includes("cannot-capture")) traits.blocked.add("capture");
        traits.uncapturable ||= p.flags.includes("cannot-be-captured");
        traits.capturesOwn ||= p.flags.includes("may-capture-own");
        traits.indestructible ||= p.flags.includes("indestructible");
      });
    },
  }),
];
