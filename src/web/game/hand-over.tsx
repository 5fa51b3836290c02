import "./prompt.css";
import { type ReactNode, useId, useRef, useState } from "react";
import { type Color, otherColor } from "../../chess/index.js";
import type { Names } from "../../messages/index.js";
import { t } from "./messages.js";
import { type Question, questionOf } from "./question.js";
import type { GameSource } from "./source.js";
import { usePromptFocus } from "./use-prompt-focus.js";

export interface HandOverProps {
  /** Who is to have the screen next. */
  readonly player: Color;
  /** After a sealed answer; while the other player's secrets are still shown; or with nobody's shown. */
  readonly stage: "sealed" | "leaving" | "covered";
  readonly onReady: () => void;
}

/**
 * The question for now. At one screen the second of two secret answers waits for a hand-over, because
 * the pointer still rests on the first.
 */
export function useQuestion(
  game: GameSource,
  live: boolean,
): { readonly question: Question | null; readonly handOver: HandOverProps | null } {
  const [readyAt, setReadyAt] = useState<unknown>(null);
  const question = live ? questionOf(game) : null;
  const follows =
    question?.choice.secret &&
    question.choice.waitingFor.length === 1 &&
    game.localSeats.length > 1 &&
    !game.hasNoSecrets;
  const step = game.history.at(-1);
  if (!follows || readyAt === step) return { question, handOver: null };
  return {
    question: null,
    handOver: { player: question.player, stage: "sealed", onReady: () => setReadyAt(step) },
  };
}

export function HandOver({
  player,
  stage,
  onReady,
  names,
  children,
}: HandOverProps & { readonly names: Names; readonly children?: ReactNode }): ReactNode {
  const box = useRef<HTMLElement>(null);
  const titleId = useId();
  usePromptFocus(box, ".hand-over button");
  const sides = { player: names.side(player), other: names.side(otherColor(player)) };
  return (
    <section ref={box} className="prompt hand-over" aria-labelledby={titleId}>
      <h2 id={titleId}>{t(stage === "leaving" ? "hand-over.done" : "hand-over.title", sides)}</h2>
      <p className="prompt-hint muted">{t(`hand-over.${stage}`, sides)}</p>
      {children}
      <button
        type="button"
        className="button primary"
        // Neither a double click on the first answer nor a key still held from it may go on.
        onClick={(event) => event.detail < 2 && onReady()}
        onKeyDown={(event) => event.repeat && event.preventDefault()}
      >
        {t(stage === "leaving" ? "hand-over.hide" : "hand-over.ready", sides)}
      </button>
    </section>
  );
}
