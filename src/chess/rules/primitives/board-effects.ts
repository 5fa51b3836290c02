import { optional, value, word } from "../language/fields.js";
import { firstOf, toColor } from "../language/values.js";
import { type Primitive, primitive } from "./definition.js";
import { endingBy, REASON } from "./endings.js";
import { MARKER_EFFECTS } from "./marker-effects.js";

export const BOARD_EFFECTS: readonly Primitive[] = [
  primitive({
    kind: "cancel-capture",
    category: "imperative",
    summary: "Inside `on-captured`: both pieces stay where they are, and the move is spent.",
    harmless: true,
    shape: {},
    check: (_, inspect) => {
      if (inspect.trigger !== null && inspect.trigger !== "on-captured") {
        inspect.report(
          "cancel-capture-outside-on-captured",
          "",
          "cancel-capture works only inside on-captured.",
        );
      }
    },
    run: (_, run) => run.cancelCapture(),
  }),
  ...MARKER_EFFECTS,
  primitive({
    kind: "remember",
    category: "imperative",
    summary: "Keeps a value while the rule is in force. Read it as an attribute of `rule`.",
    harmless: true,
    shape: { name: word("name", "What to call it."), value: value("any", "The value.") },
    run: (p, run) => run.remember(p.name, p.value(run.ctx)),
  }),
  primitive({
    kind: "end-rule",
    category: "imperative",
    summary: "Ends this rule as if its time had run out, once the move's triggers have run.",
    harmless: true,
    shape: {},
    run: (_, run) => run.endRule(),
  }),
  primitive({
    kind: "end-game",
    category: "imperative",
    summary: "Ends the game at once.",
    shape: { winner: optional(value("color", "Who wins; a draw when left out.")), reason: REASON },
    run: (p, run) => {
      const winner = p.winner && toColor(run.pos, firstOf(p.winner(run.ctx)));
      if (winner || !p.winner) run.end(endingBy(run.ruleId, winner, p.reason));
    },
  }),
];
