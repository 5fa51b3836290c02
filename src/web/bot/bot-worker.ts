import { type BotOptions, chooseMove } from "../../bot/choose-move.js";
import type { ChessState } from "../../chess/index.js";

export interface BotJob {
  readonly state: ChessState;
  readonly options: BotOptions;
}

self.addEventListener("message", ({ data }: MessageEvent<BotJob>) => {
  self.postMessage(chooseMove(data.state, data.options));
});
