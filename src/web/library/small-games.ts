import { SMALL_GAMES } from "../../games/index.js";
import { type Game, type GameEvent, type GameSetup, hashJson } from "../../kit/index.js";
import { speaker } from "../../messages/small-games.js";
import type { GameKind } from "./stored-game.js";

/** The list is in English, whatever language the game is played in. */
export function smallGameKind<S, M, E extends GameEvent>(
  game: Game<S, M, E>,
): GameKind<S, M, E, GameSetup> {
  const own = SMALL_GAMES.find((small) => small.game.identity.id === game.identity.id);
  const say = speaker("en", own?.catalogues.en ?? {});
  return {
    game,
    summarize({ setup, state }) {
      const { status, counters } = game.hud(state);
      return {
        title: say(game.identity.nameId),
        status: say(status.key, status.values),
        isOver: game.outcome(state).kind !== "playing",
        details: counters.map(({ key, value }) => `${say(key)}: ${value}`).join(", "),
        start: hashJson(setup),
      };
    },
  };
}
