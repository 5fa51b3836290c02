import "./prompt.css";
import { Info } from "lucide-react";
import { type MouseEvent, type ReactNode, useId, useRef, useState } from "react";
import { type ChooseMove, DECLINE, otherColor } from "../../chess/index.js";
import { answerText, capitalize, chessText, type Names, pieceName } from "../../messages/index.js";
import { CardFace } from "../cards/card-face.js";
import type { RuleAsSetProps } from "../cards/rule-as-set.js";
import { RuleDialog } from "../cards/rule-dialog.js";
import { RuleEmblem } from "../cards/rule-emblem.js";
import { Picture } from "../pictures/picture.js";
import { PieceImage } from "../pictures/piece-image.js";
import { IconButton } from "../ui/icon-button.js";
import { usePageKeys } from "../ui/use-page-keys.js";
import { t } from "./messages.js";
import { isGamble, isOnBoard, type Question } from "./question.js";
import type { GameSource } from "./source.js";
import { useFit } from "./use-fit.js";
import { usePromptFocus } from "./use-prompt-focus.js";

/** More options than this are left to the board. */
const MOST_BUTTONS = 16;
const ANSWER_PICTURES: Readonly<Record<string, string>> = {
  rock: "rock",
  paper: "paper",
  scissors: "scissors",
  heads: "crown",
  tails: "two-coins",
};

export interface PromptProps {
  readonly game: GameSource;
  readonly question: Question;
  readonly names: Names;
}

export function cardOnOffer({ game, question }: PromptProps, value: string): RuleAsSetProps | null {
  const setting = question.choice.cards?.find(({ id }) => id === value);
  const rule = game.rules.find(({ id }) => id === value);
  return setting && rule ? { rule, setting } : null;
}

function AnswerFace({
  game,
  question,
  names,
  value,
}: PromptProps & { readonly value: string }): ReactNode {
  const { kind } = question.choice;
  if (value === DECLINE && kind !== "card") return t("prompt.decline");
  const card = cardOnOffer({ game, question, names }, value);
  if (card) return <CardFace {...card} />;
  const piece = kind === "piece" && game.view.pieces.find(({ square }) => square === value);
  if (piece) {
    return (
      <>
        <span className="answer-piece">
          <PieceImage type={piece.type} color={piece.color} pieceTypes={game.pieceTypes} />
        </span>
        <span className="visually-hidden">{pieceName(piece, names)}</span> {value}
      </>
    );
  }
  if (question.choice.proposed) return capitalize(value);
  if (!isGamble(question.choice)) return value;
  return (
    <>
      <Picture name={ANSWER_PICTURES[value]} />
      {capitalize(answerText(kind, value, names))}
    </>
  );
}

/** "Let White play e2 to e4?" */
function proposalText({ game, question, names }: PromptProps): string | undefined {
  if (!question.choice.proposed) return undefined;
  const { from, to, piece } = question.choice.proposed;
  const values = { other: names.side(game.view.turn), to, type: names.pieceType(piece ?? "") };
  if (!from) return t("proposal.drop", values);
  return t(piece ? "proposal.promotion" : "proposal.move", { ...values, from });
}

function hintsOf({ choice, player }: Question, bothHere: boolean, names: Names): string[] {
  const other = otherColor(player);
  const values = { other: names.side(other) };
  const otherAnswered = choice.options[other].length > 0 && !choice.waitingFor.includes(other);
  return [
    ...(isGamble(choice) && choice.prompt ? [choice.prompt] : []),
    ...(choice.capture && !choice.prompt ? [t("prompt.capture", choice.capture)] : []),
    ...(choice.isPrivate ? [t("prompt.private", values)] : []),
    ...(isOnBoard(choice) ? [t("prompt.board")] : []),
    ...(choice.secret && otherAnswered ? [t("prompt.sealed", values)] : []),
    ...(bothHere && choice.waitingFor.length > 1 ? [t("prompt.secret", values)] : []),
  ];
}

/** Takes the focus while it is shown. Give each question its own key, so no trace of one is left. */
export function Prompt(props: PromptProps): ReactNode {
  const { game, question, names } = props;
  const { choice, player, answers } = question;
  const box = useRef<HTMLElement>(null);
  const titleId = useId();
  const onBoard = isOnBoard(choice);
  const rule = game.rules.find(({ id }) => id === choice.rule);
  const buttons =
    onBoard && answers.length > MOST_BUTTONS
      ? answers.filter(({ value }) => value === DECLINE)
      : answers;

  const [opened, setOpened] = useState<RuleAsSetProps | null>(null);
  usePromptFocus(box, onBoard ? "[data-lit]" : ".answers button");
  useFit(box);

  const numbered = onBoard ? [] : answers.slice(0, 9);
  // A key that is still held from an earlier question does not answer this one.
  const answerByKey = (answer: ChooseMove) => (event: KeyboardEvent) => {
    if (!event.repeat) game.play(answer);
  };
  usePageKeys(Object.fromEntries(numbered.map((answer, at) => [at + 1, answerByKey(answer)])));

  function answerByClick(event: MouseEvent, answer: ChooseMove): void {
    // The second half of a double click would answer the next player's question.
    if (event.detail < 2) game.play(answer);
  }

  return (
    <section
      ref={box}
      className="prompt"
      data-kind={choice.kind}
      data-on-board={onBoard || undefined}
      aria-labelledby={titleId}
    >
      <div className="prompt-head">
        {rule && <RuleEmblem rule={rule} />}
        <div>
          {rule && <p className="eyebrow">{rule.name}</p>}
          <h2 id={titleId}>
            {t("prompt.for", {
              player: names.side(player),
              question:
                proposalText(props) ||
                (!isGamble(choice) && choice.prompt) ||
                chessText(`chess.ask.${choice.kind}`),
            })}
          </h2>
        </div>
      </div>
      <p className="prompt-hint muted">
        {hintsOf(question, game.localSeats.length > 1, names).join(" ")}
      </p>
      {opened && <RuleDialog {...opened} onClose={() => setOpened(null)} />}
      <div className="answers">
        {buttons.map((answer, at) => {
          const card = cardOnOffer(props, answer.value);
          const button = (
            <button
              key={answer.value}
              type="button"
              className={card ? "card" : "button"}
              data-answer={answer.value}
              aria-keyshortcuts={at < numbered.length ? String(at + 1) : undefined}
              onClick={(event) => answerByClick(event, answer)}
            >
              <AnswerFace {...props} value={answer.value} />
            </button>
          );
          if (!card) return button;
          return (
            <div key={answer.value} className="offer">
              {button}
              <IconButton
                icon={Info}
                label={t("prompt.about", { name: card.rule.name })}
                onClick={() => setOpened(card)}
              />
            </div>
          );
        })}
      </div>
    </section>
  );
}
