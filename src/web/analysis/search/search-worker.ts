import { analyse } from "../../../bot/choose-move.js";
import type { ChessState } from "../../../chess/index.js";
import { sameJson } from "../../../kit/same-json.js";
import type { BotJob } from "../../bot/bot-worker.js";

let book: ChessState["book"] | undefined;

self.addEventListener("message", ({ data: { state, options } }: MessageEvent<BotJob>) => {
  // Each message brings a new copy of the rules, and what the bot has worked out is kept by the old one.
  if (!book || !sameJson(book, state.book)) ({ book } = state);
  self.postMessage(analyse({ ...state, book }, options));
});
