import { colorOf, otherSide } from "../../board/cell.js";
import { changeTurns, MAX_MOVES_A_TURN, turnChangesOf } from "../../board/turns.js";
import type { Option } from "../../types/state.js";
import { withEvent } from "../language/context.js";
import { flag, seeing, value, whole, withDefault } from "../language/fields.js";
import { LIMITS } from "../language/limits.js";
import { toColors, toNumber } from "../language/values.js";
import { LIFETIME, type Primitive, primitive, SIDES } from "./definition.js";

// Who moves next, and how often.

const MOST_SKIPS = 8;
const REFUSE = "refuse";
export const VERDICTS: readonly Option[] = ["accept", REFUSE].map((text) => ({
  text,
  value: text,
}));

export const TURNS: readonly Primitive[] = [
  primitive({
    kind: "set-turn-length",
    judgesEnding: true,
    category: "mechanic",
    summary: `Works out how many moves a turn has, from 1 to ${MAX_MOVES_A_TURN}. It is asked after each move.`,
    shape: {
      color: SIDES,
      moves: seeing("player", value("number", "The moves in a turn of the event's `player`.")),
      checkEndsTurn: flag("Giving check ends the turn early."),
      lifetime: LIFETIME,
    },
    declare: ({ color, moves, checkEndsTurn }, builder) => {
      for (const player of builder.colors(color))
        builder.amend((rules) => {
          rules.turns[player] = {
            moves: 1,
            firstTurn: 1,
            checkEndsTurn,
            computed: (pos) =>
              toNumber(pos, moves(withEvent(builder.context(pos), { player }))) ?? 1,
          };
        });
    },
  }),
  primitive({
    kind: "allow-refusal",
    category: "mechanic",
    summary:
      "Each move or drop waits for the opponent, who may refuse it unless it is the only one. Another must then be made.",
    topLevelOnly: true,
    shape: {
      color: { ...SIDES, help: "The side that may refuse." },
      count: withDefault(whole(1, 8, "How many may be refused before one must stand."), 1),
    },
    declare: ({ color, count }, builder) => {
      const { node, scope } = builder.passive;
      const rule = { sides: builder.sides(color), count, node, scope };
      builder.changeGame(({ refusals }) => ({ refusals: [...refusals, rule] }));
    },
    resume: (_, run, { choiceId, picked }) => {
      const player = colorOf(otherSide(run.pos.turn));
      const answer = picked[player]?.text;
      run.emit({
        type: "choice-resolved",
        choiceId,
        kind: "option",
        answers: { [player]: answer },
      });
      if (answer === REFUSE) run.refuseProposal(player);
    },
  }),
  primitive({
    kind: "add-moves",
    category: "imperative",
    summary: "The turn that is under way has more moves, or fewer. It always has one.",
    shape: { count: withDefault(value("number", "How many more; negative for fewer."), 1) },
    run: (p, { pos, ctx }) => {
      const sum = turnChangesOf(pos).extraMoves + (toNumber(pos, p.count(ctx)) ?? 0);
      changeTurns(pos, {
        extraMoves: Math.max(-MAX_MOVES_A_TURN, Math.min(MAX_MOVES_A_TURN, sum)),
      });
    },
  }),
  primitive({
    kind: "skip-turn",
    category: "imperative",
    summary: `A player misses their next turn that does not begin in check. At most ${MOST_SKIPS} are owed at once.`,
    shape: { color: value("color", "Who misses it.") },
    run: (p, { pos, ctx }) => {
      for (const player of toColors(pos, p.color(ctx))) {
        const { skips } = turnChangesOf(pos);
        changeTurns(pos, {
          skips: { ...skips, [player]: Math.min(MOST_SKIPS, skips[player] + 1) },
        });
      }
    },
  }),
  primitive({
    kind: "deal-cards",
    category: "imperative",
    summary: `In a game with cards in hand, a player draws more, up to ${LIMITS.heldCards}, or discards some at random.`,
    shape: {
      color: withDefault(value("color", "Whose hand."), "chooser"),
      count: withDefault(
        whole(-LIMITS.heldCards, LIMITS.heldCards, "How many; negative to discard."),
        1,
      ),
    },
    run: (p, run) => {
      for (const player of toColors(run.pos, p.color(run.ctx))) run.dealCards(player, p.count);
    },
  }),
];
