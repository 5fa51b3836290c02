import type { ReactNode } from "react";
import { chessText, type Names, reasonText } from "../../messages/index.js";
import { useSound } from "../sound/use-sound.js";
import { cuesOf, endingCues } from "./cues.js";
import { linesOf } from "./log-rows.js";
import type { GameSource } from "./source.js";
import { statusText } from "./status.js";
import type { Timeline } from "./use-timeline.js";

interface AnnouncerProps {
  readonly game: GameSource;
  readonly names: Names;
  readonly timeline: Timeline;
  readonly refusal: string | undefined;
}

/** Tells the ear what the board shows: in sounds, and in words for a screen reader. */
export function Announcer({ game, names, timeline, refusal }: AnnouncerProps): ReactNode {
  const { view, index, crossed, animation } = timeline;
  useSound(animation, cuesOf(animation ?? []));
  useSound(game.view.outcome.kind, endingCues(game.view.outcome, game.localSeats));
  useSound(refusal, refusal ? ["refusal"] : []);

  const steps = game.history.slice(index + 1 - Math.max(1, crossed), index + 1);
  const lines = steps.flatMap((step) => linesOf(step, names));
  // The outcome is read from the view, since a resignation or a fallen flag has no event.
  const news = lines.filter(({ type }) => type !== "game-ended").map(({ text }) => text);
  const status =
    view.outcome.kind === "playing"
      ? statusText(view)
      : chessText("chess.result", {
          result: game.result ?? statusText(view),
          reason: reasonText(view.outcome, names),
        });
  return (
    <p className="visually-hidden" role="status">
      {[...news, status].join(" ")}
    </p>
  );
}
