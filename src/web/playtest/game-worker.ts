import { playGame } from "../../bot/playtest/play-game.js";
import type { GameJob } from "../../bot/playtest/share-out.js";

self.addEventListener("message", ({ data }: MessageEvent<GameJob>) => {
  self.postMessage(playGame(data.plan, data.index));
});
