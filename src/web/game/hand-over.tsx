import "./prompt.css";
import { type ReactNode, useId, useRef, useState } from "react";
import { type Color, otherColor } from "../../chess/index.js";
import type { Names } from "../../messages/index.js";
import { t } from "./messages.js";
import { type Question, questionOf } from "./question.js";
import type { GameSource } from "./source.js";
import { usePromptFocus } from "./use-prompt-focus.js";

interface HandOverProps {
  readonly player: Color;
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
  return { question: null, handOver: { player: question.player, onReady: () => setReadyAt(step) } };
}

export function HandOver({
  player,
  onReady,
  names,
}: HandOverProps & { readonly names: Names }): ReactNode {
  const box = useRef<HTMLElement>(null);
  const titleId = useId();
  usePromptFocus(box, ".hand-over button");
  const sides = { player: names.side(player), other: names.side(otherColor(player)) };
  return (
    <section ref={box} className="prompt hand-over" aria-labelledby={titleId}>
      <h2 id={titleId}>{t("hand-over.title", sides)}</h2>
      <p className="prompt-hint muted">{t("prompt.sealed", sides)}</p>
      <button
        type="button"
        className="button primary"
        // Neither a double click on the first answer nor a key still held from it may go on.
        onClick={(event) => event.detail < 2 && onReady()}
        onKeyDown={(event) => event.repeat && event.preventDefault()}
      >
        {t("hand-over.ready", sides)}
      </button>
    </section>
  );
}
