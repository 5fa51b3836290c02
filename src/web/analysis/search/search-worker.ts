import { analyse } from "../../../bot/choose-move.js";
import type { BotJob } from "../../bot/bot-worker.js";

self.addEventListener("message", ({ data }: MessageEvent<BotJob>) => {
  self.postMessage(analyse(data.state, data.options));
});
