import type { BotOptions } from "../../src/bot/index.js";
import type { ChessState, Color, Move, Setup } from "../../src/index.js";
import { drawItem, seedRng } from "../../src/kit/rng.js";
import { bot, engine } from "../engine.js";

export interface Turn {
  readonly state: ChessState;
  readonly player: Color;
  readonly game: number;
  /** The moves so far, as text. */
  readonly history: readonly string[];
  /** The same as steps, in a game with secrets. */
  readonly steps?: BotOptions["history"];
}

export type Player = (turn: Turn) => Move | Promise<Move>;

export interface Pairing {
  readonly setup: Setup;
  readonly opening: readonly string[];
}

export function botPlayer(options: BotOptions): Player {
  return ({ state, player, game, steps }) =>
    bot.chooseMove(state, { ...options, player, seed: game, history: steps });
}

export const randomPlayer: Player = ({ state, player, game, history }) => {
  const own = engine.listMoves(state).filter((move) => move.player === player);
  return drawItem(seedRng(`${game} ${history.length}`), own)[0];
};

export function moveFor(state: ChessState, text: string): Move {
  const move = engine.findMove(state, text);
  if (!move) throw new Error(`"${text}" is not legal in ${engine.toFen(state)}.`);
  return move;
}

async function winnerOf(
  players: Record<Color, Player>,
  { setup, opening }: Pairing,
  game: number,
): Promise<Color | null> {
  const history: string[] = [];
  const steps: NonNullable<Turn["steps"]>[number][] = [];
  let state = engine.create({ ...setup, seed: game });
  while (engine.outcome(state).kind === "playing") {
    const [{ player }] = engine.listMoves(state);
    const booked = opening[history.length];
    const move = booked
      ? moveFor(state, booked)
      : await players[player]({ state, player, game, history, steps });
    history.push(engine.moveToText(state, move));
    const { state: after, events } = engine.applyMove(state, move);
    if (engine.hasSecrets(state)) steps.push({ before: state, move, events, after });
    state = after;
  }
  const result = engine.outcome(state);
  return result.kind === "won" ? result.winner : null;
}

/** The points in each game of the side that is White in the first, and then changes colour each game. */
export async function playGames(
  games: number,
  play: (game: number, color: Color) => Promise<Color | null> | Color | null,
): Promise<number[]> {
  const points: number[] = [];
  for (let game = 0; game < games; game++) {
    const color = game % 2 === 0 ? "white" : "black";
    const winner = await play(game, color);
    points.push(winner === null ? 0.5 : Number(winner === color));
    if (process.stderr.isTTY || process.env.BENCH_PROGRESS)
      process.stderr.write(`\r${points.reduce((sum, point) => sum + point)} of ${points.length} `);
  }
  if (process.stderr.isTTY || process.env.BENCH_PROGRESS) process.stderr.write("\r");
  return points;
}

/** The first player's points in each game. Each pairing is played twice, once with each colour. */
export function playMatch(
  first: Player,
  second: Player,
  games: number,
  pairingOf: (index: number) => Pairing,
): Promise<number[]> {
  return playGames(games, (game, color) => {
    const [white, black] = color === "white" ? [first, second] : [second, first];
    return winnerOf({ white, black }, pairingOf(game >> 1), game);
  });
}

const Z_95 = 1.96;

/** The score, with Wilson's 95% interval. A draw counts as half a win, which makes it a little wide. */
export function summarise(points: readonly number[]): { share: number; text: string } {
  const games = points.length;
  const share = points.reduce((sum, point) => sum + point, 0) / games;
  const spread = (Z_95 * Z_95) / games;
  const middle = (share + spread / 2) / (1 + spread);
  const margin = (Z_95 * Math.sqrt((share * (1 - share) + spread / 4) / games)) / (1 + spread);
  const [wins, draws, losses] = [1, 0.5, 0].map(
    (point) => points.filter((other) => other === point).length,
  );
  const percent = (value: number): string => (100 * value).toFixed(1);
  return {
    share,
    text: `${percent(share)}% (${percent(middle - margin)} to ${percent(middle + margin)}), +${wins} =${draws} -${losses}`,
  };
}
