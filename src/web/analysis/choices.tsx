import "./choices.css";
import { Info } from "lucide-react";
import { type ReactNode, useState } from "react";
import { type ChooseMove, DECLINE } from "../../chess/index.js";
import { answerText, capitalize, chessText } from "../../messages/index.js";
import { CardFace } from "../cards/card-face.js";
import type { RuleAsSetProps } from "../cards/rule-as-set.js";
import { RuleDialog } from "../cards/rule-dialog.js";
import { t as gameText } from "../game/messages.js";
import { cardOnOffer } from "../game/prompt.js";
import { isGamble, isOnBoard, type Question } from "../game/question.js";
import { IconButton } from "../ui/icon-button.js";
import { t } from "./messages.js";
import type { Desk } from "./use-desk.js";
import { numberedMove } from "./words.js";

const MOST_FORKS = 20;

/** A pending choice. Unlike a game's prompt it takes neither the focus nor much room, so stepping goes on. */
export function Choices({
  desk,
  question,
}: {
  readonly desk: Desk;
  readonly question: Question;
}): ReactNode {
  const { game, names, branches } = desk;
  const { choice, player, answers } = question;
  const [opened, setOpened] = useState<RuleAsSetProps | null>(null);
  const asked = (!isGamble(choice) && choice.prompt) || chessText(`chess.ask.${choice.kind}`);
  const isKnown = ({ value }: ChooseMove): boolean =>
    branches.some(
      ([{ step }]) =>
        step.move.player === player && "value" in step.move && step.move.value === value,
    );

  return (
    <div className="choices">
      <h2>{gameText("prompt.for", { player: names.side(player), question: asked })}</h2>
      {opened && <RuleDialog {...opened} onClose={() => setOpened(null)} />}
      <div className="choice-list">
        {answers
          .filter(({ value }) => !isOnBoard(choice) || value === DECLINE)
          .map((answer) => {
            const card = cardOnOffer({ game, question, names }, answer.value);
            return (
              <span key={answer.value} className="choice" data-known={isKnown(answer) || undefined}>
                <button
                  type="button"
                  title={card?.rule.description}
                  onClick={() => game.play(answer)}
                >
                  {card ? (
                    <CardFace {...card} />
                  ) : (
                    capitalize(answerText(choice.kind, answer.value, names))
                  )}
                </button>
                {card && (
                  <IconButton
                    icon={Info}
                    label={gameText("prompt.about", { name: card.rule.name })}
                    onClick={() => setOpened(card)}
                  />
                )}
              </span>
            );
          })}
      </div>
    </div>
  );
}

/** The lines that go on from here, when there is more than one. */
export function Fork({ desk }: { readonly desk: Desk }): ReactNode {
  const { analysis, branches, names } = desk;
  if (branches.length < 2) return null;
  return (
    <nav className="fork" aria-label={t("fork.title")}>
      {branches.slice(0, MOST_FORKS).map(([{ step }], at) => (
        <button key={at} type="button" onClick={() => analysis.goTo(step)}>
          {numberedMove(step, names)}
        </button>
      ))}
    </nav>
  );
}
