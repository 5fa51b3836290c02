import type { ChessState, Color, Move } from "../../src/index.js";
import { type Build, bot, engine } from "../engine.js";
import { playGames } from "./match.js";

// An earlier release cannot read today's states, but today's engine reads its own. So the earlier
// build is the referee, and today's bot is handed each state as if it had been saved.

function todaysMove(
  earlier: Build,
  state: ChessState,
  player: Color,
  ms: number,
  seed: number,
): Move {
  const reread = engine.parseState(state);
  if (!reread) throw new Error("This engine cannot read a state of the earlier build.");
  const legal = new Map(
    earlier.engine.listMoves(state).map((move) => [earlier.engine.moveToText(state, move), move]),
  );
  const among = engine
    .listMoves(reread)
    .flatMap((move, index) => (legal.has(engine.moveToText(reread, move)) ? index : []));
  const text = engine.moveToText(reread, bot.chooseMove(reread, { player, ms, seed, among }));
  return legal.get(text) as Move;
}

/** Today's bot's points in draft games against another build's. Each seed is played with both colours. */
export function playEarlierBot(earlier: Build, games: number, ms: number): Promise<number[]> {
  return playGames(games, (game, color) => {
    const { create, outcome, listMoves, applyMove } = earlier.engine;
    let state = create({ draft: true, seed: game >> 1 });
    while (outcome(state).kind === "playing") {
      const [{ player }] = listMoves(state);
      const move =
        player === color
          ? todaysMove(earlier, state, player, ms, game)
          : earlier.bot.chooseMove(state, { player, ms, seed: `${game} earlier` });
      state = applyMove(state, move).state;
    }
    const result = outcome(state);
    return result.kind === "won" ? result.winner : null;
  });
}
