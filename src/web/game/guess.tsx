import "./secrets.css";
import { type ReactNode, useId, useRef, useState } from "react";
import { otherColor } from "../../chess/index.js";
import type { Names } from "../../messages/index.js";
import { CardFace } from "../cards/card-face.js";
import { RuleBrowser } from "../cards/rule-browser.js";
import { Dialog } from "../ui/dialog.js";
import { endingReason } from "./ending-reason.js";
import { t } from "./messages.js";
import type { GameSource } from "./source.js";
import { statusText } from "./status.js";
import type { Riddle } from "./use-guesses.js";
import { usePromptFocus } from "./use-prompt-focus.js";

interface GuessProps {
  readonly game: GameSource;
  readonly names: Names;
  readonly riddle: Riddle;
  readonly onGuess: (riddle: Riddle, id: string | null) => void;
}

function sidesOf({ owner }: Riddle, names: Names): Record<"owner" | "guesser", string> {
  return { owner: names.side(owner), guesser: names.side(otherColor(owner)) };
}

/** The result, and the chance to name the opponent's secret rule before it is shown. */
export function GuessPrompt({ game, names, riddle, onGuess }: GuessProps): ReactNode {
  const box = useRef<HTMLElement>(null);
  const titleId = useId();
  const [isPicking, setPicking] = useState(false);
  usePromptFocus(box, ".guess .primary");
  const { view, history } = game;
  const question = t("guess.question", sidesOf(riddle, names));
  const rules = riddle.pile.toSorted((a, b) => a.name.localeCompare(b.name));
  return (
    <section ref={box} className="status result guess" aria-labelledby={titleId}>
      <h2 id={titleId}>{game.result ?? statusText(view)}</h2>
      {view.outcome.kind !== "playing" && <p>{endingReason(view.outcome, history, names)}</p>}
      <p>
        <strong>{question}</strong>
      </p>
      <div className="row">
        <button type="button" className="button primary" onClick={() => setPicking(true)}>
          {t("guess.pick")}
        </button>
        <button
          type="button"
          className="button"
          // The second half of a double click would pass for the next player too.
          onClick={(event) => event.detail < 2 && onGuess(riddle, null)}
        >
          {t("guess.pass")}
        </button>
      </div>
      {isPicking && (
        <Dialog wide title={question} onClose={() => setPicking(false)}>
          <RuleBrowser
            groups={[{ label: "", rules }]}
            tile={(rule) => (
              <button type="button" className="card" onClick={() => onGuess(riddle, rule.id)}>
                <CardFace rule={rule} />
              </button>
            )}
          />
        </Dialog>
      )}
    </section>
  );
}

/** What each guessed rule really was. */
export function Verdicts(props: {
  readonly riddles: readonly Riddle[];
  readonly names: Names;
}): ReactNode {
  if (props.riddles.length === 0) return null;
  return (
    <div className="verdicts" role="status">
      {props.riddles.map((riddle) => {
        const { key, guess, answer, pile } = riddle;
        const guessed = pile.find(({ id }) => id === guess);
        const verdict = !guessed ? "passed" : guess === answer.id ? "right" : "wrong";
        const values = { rule: answer.name, guessed: guessed?.name ?? "" };
        return (
          <p key={key} data-verdict={verdict}>
            {t(`guess.${verdict}`, { ...sidesOf(riddle, props.names), ...values })}
          </p>
        );
      })}
    </div>
  );
}
