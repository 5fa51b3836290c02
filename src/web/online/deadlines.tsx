import type { ReactNode } from "react";
import { deadlinesOf, type Pace } from "../../protocol/index.js";
import { t } from "./messages.js";
import { periodText } from "./words.js";

/** Every way in which time can end a game at this pace, from the figures that the server keeps to. */
function deadlineSentences(pace: Pace): string[] {
  const { join, firstMove, move, choice, claim, abort, pausesWhileAway } = deadlinesOf(pace);
  const timed = (key: "move" | "choice" | "claim" | "abort", seconds: number | null): string[] =>
    seconds === null ? [] : [t(`deadline.${key}`, { time: periodText(seconds) })];
  const isUnlimited = !pace.clock && move === null && choice === null;
  return [
    ...(isUnlimited ? [t("deadline.none")] : []),
    ...(pace.clock ? [t(pausesWhileAway ? "deadline.clock.pauses" : "deadline.clock")] : []),
    ...timed("move", move),
    ...(move !== null && pausesWhileAway ? [t("deadline.pauses")] : []),
    ...timed("choice", choice),
    ...timed("claim", claim),
    t(pace.clock ? "deadline.start.live" : "deadline.start", {
      join: periodText(join),
      first: periodText(firstMove),
    }),
    ...timed("abort", abort),
  ];
}

export function Deadlines({ pace }: { readonly pace: Pace }): ReactNode {
  return (
    <ul className="deadlines" aria-label={t("deadline.label")}>
      {deadlineSentences(pace).map((sentence) => (
        <li key={sentence}>{sentence}</li>
      ))}
    </ul>
  );
}
