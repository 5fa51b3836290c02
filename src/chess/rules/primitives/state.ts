import type { JsonObject } from "../../../kit/json.js";
import { ATTRIBUTES } from "../language/attributes.js";
import { a, counted, listed, possessive } from "../language/english.js";
import { fraction, itemsOf, listOf, oneOf, optional, value, word } from "../language/fields.js";
import { cannot } from "../language/noun-phrases.js";
import { checkLayered, checkNotPawnAsKing, declareLayer, runLayer } from "./attribute-layers.js";
import { sayBetza } from "./betza-words.js";
import { PIECE_PASSIVE, type Primitive, primitive } from "./definition.js";

const LAYER = {
  ...PIECE_PASSIVE,
  target: optional(value("entity", "Inside a trigger: the piece, or the side, to give it to.")),
  attr: word("attribute", "The attribute, or one of the rule's counters."),
};

/** Hit points and counters cannot turn a dead draw into a win; changed movement can. */
export function leavesMovementAlone(raw: JsonObject): boolean {
  return !ATTRIBUTES.get(String(raw.attr))?.shapesMovement;
}

export function saySetting(subject: string, attr: string, amount: string, raw: JsonObject): string {
  if (raw.attr === "BlockAllExceptKing" && typeof raw.value === "boolean") {
    return raw.value ? "only the king may move (if it can)" : "every piece may move again";
  }
  if (ATTRIBUTES.get(String(raw.attr))?.type === "boolean") {
    return raw.value === true ? `${subject} ${attr}` : `it is ${amount} that ${subject} ${attr}`;
  }
  if (raw.attr === "Hp" && typeof raw.value === "number")
    return `${subject} has ${counted(amount, "hit point")}`;
  if (raw.attr === "KingExtraReach" && typeof raw.value === "number" && raw.value > 0)
    return `${subject}${/ king$/.test(subject) ? "" : ", if it is a king,"} may leap to any square within ${raw.value + 1} steps`;
  if (raw.attr === "MovesAs") return `${subject} moves as ${a(amount)}`;
  if (raw.attr === "MovesAlsoAs") return `${subject} also moves as ${a(amount)}`;
  return `set ${possessive(subject, attr)} to ${amount}`;
}

/** What each flag forbids; null for the one that allows something. */
const CAPTURE_FLAGS = {
  "cannot-capture": "capture",
  "cannot-be-captured": "be captured",
  "may-capture-own": null,
  indestructible: "be destroyed",
} as const;
type CaptureFlag = keyof typeof CAPTURE_FLAGS;

function sayCaptureFlags(subject: string, flags: readonly CaptureFlag[]): string {
  const banned = listed(
    flags.flatMap((name) => CAPTURE_FLAGS[name] ?? []),
    "or",
  );
  const clauses = [
    banned && cannot(subject, banned.replace("be captured or be ", "be captured or ")),
    flags.includes("may-capture-own") ? `${subject} may capture its own side` : "",
  ];
  return clauses.filter(Boolean).join(", and ");
}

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
    say: (w, raw) => saySetting(w.subject, w.attr, w.value, raw),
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
    say: (w) =>
      /^-\d+$/.test(w.delta)
        ? `take ${w.delta.slice(1)} from ${possessive(w.subject, w.attr)}`
        : `add ${w.delta} to ${possessive(w.subject, w.attr)}`,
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
    say: (w) => `multiply ${possessive(w.subject, w.attr)} by ${w.factor}`,
    declare: (p, builder, raw) =>
      declareLayer(builder, p.attr, "multiply", () => p.factor, raw, "factor"),
    run: (p, run) => runLayer(run, p, "multiply", p.factor),
  }),
  primitive({
    kind: "add-direction",
    category: "state",
    summary: "Gives pieces extra moves or captures.",
    shape: { ...PIECE_PASSIVE, betza: word("betza", "The moves, in Betza notation.") },
    say: (w, raw) => `${w.subject} may also ${sayBetza(String(raw.betza))}`,
    declare: ({ betza }, builder) => {
      builder.rules.addedMoves.push({ origin: builder.passive.scope.origin, betza });
      builder.trait((traits) => traits.extraMoves.push(betza));
    },
  }),
  primitive({
    kind: "set-capture-flag",
    category: "state",
    summary: "Changes what pieces can capture, and makes them immune to capture or to effects.",
    shape: {
      ...PIECE_PASSIVE,
      flags: listOf(
        oneOf(Object.keys(CAPTURE_FLAGS) as CaptureFlag[], "One flag or a list of them."),
      ),
    },
    say: (w, raw) => sayCaptureFlags(w.subject, itemsOf(raw.flags) as CaptureFlag[]),
    declare: (p, builder) => {
      builder.rules.prohibits = true;
      builder.trait((traits) => {
        if (p.flags.includes("cannot-capture")) traits.blocked.add("capture");
        traits.uncapturable ||= p.flags.includes("cannot-be-captured");
        traits.capturesOwn ||= p.flags.includes("may-capture-own");
        traits.indestructible ||= p.flags.includes("indestructible");
      });
    },
  }),
];
