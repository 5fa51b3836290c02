import { findRule, RULE_VERSION, type Rule } from "../../chess/index.js";
import type { RoomState } from "../../protocol/index.js";
import type { UnknownRule } from "../cards/secret-face.js";
import type { Guessing } from "../game/use-guesses.js";
import { pileOf } from "../setup/rule-entries.js";

/** Of the host's own rules in a pile, a room tells only the names. */
function namedRule({ id, name }: Pick<Rule, "id" | "name">): Rule {
  const shipped = findRule(id);
  return shipped?.name === name ? shipped : { version: RULE_VERSION, id, name, primitives: [] };
}

/** What everybody knows of a room's secret rules. */
export function secretRulesIn({ settings }: RoomState): UnknownRule[] {
  return (settings.secrets?.rules ?? []).map(({ chooser, oneOf }) => ({
    chooser,
    secret: true,
    oneOf: typeof oneOf === "object" ? oneOf.map(namedRule) : oneOf,
  }));
}

export function guessingIn(room: RoomState): Guessing {
  return {
    gameId: room.code,
    guessers: room.color && room.started ? [room.color] : [],
    piles: secretRulesIn(room).flatMap(({ chooser: owner = "white", oneOf }) =>
      oneOf ? { owner, rules: pileOf(oneOf) } : [],
    ),
  };
}
