import { type PlaytestGame, playGame } from "../../bot/playtest/play-game.js";
import type { GameJob } from "../../bot/playtest/share-out.js";

export default function playJob({ plan, index }: GameJob): PlaytestGame {
  return playGame(plan, index);
}
