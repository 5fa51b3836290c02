import type { ReactNode } from "react";
import type { LogLine, Names } from "../../messages/index.js";
import { linesOf } from "./log-rows.js";
import { recentNews } from "./recent-news.js";
import type { GameSource } from "./source.js";

const TOLD: readonly LogLine["type"][] = ["announced", "move-refused", "piece-lost"];
const MOST_LINES = 3;

/** The news that the board cannot show: announcements, refused moves, and losses to something unseen. */
export function Umpire({
  game,
  names,
}: {
  readonly game: GameSource;
  readonly names: Names;
}): ReactNode {
  const { history } = game;
  const lines = history.length === 1 ? linesOf(history[0], names) : recentNews(game, names)?.lines;
  const told = new Set(lines?.filter(({ type }) => TOLD.includes(type)).map(({ text }) => text));
  return told.size > 0 && <p className="umpire">{[...told].slice(-MOST_LINES).join(" ")}</p>;
}
