import "./secrets.css";
import { type ReactNode, useState } from "react";
import type { ChessView, Color, Move, Rule } from "../../chess/index.js";
import { CardFace } from "../cards/card-face.js";
import { RuleAsSet, type RuleAsSetProps } from "../cards/rule-as-set.js";
import { RuleDialog } from "../cards/rule-dialog.js";
import { RuleEmblem } from "../cards/rule-emblem.js";
import { SecretEmblem } from "../cards/secret-face.js";
import { Dialog } from "../ui/dialog.js";
import { t } from "./messages.js";

interface HandProps {
  readonly view: ChessView;
  readonly rules: readonly Rule[];
  readonly color: Color;
}

interface Held extends RuleAsSetProps {
  readonly actionId: string;
}

function cardsOf({ view, rules, color }: HandProps): Held[] {
  return (view.heldCards?.cards[color] ?? []).flatMap(({ id, plies, actionId }) => {
    const rule = rules.find((each) => each.id === id);
    return rule ? { rule, setting: { plies }, actionId } : [];
  });
}

/** In how many of its own turns a side may play a card; 0 for now. The view counts both sides' turns. */
function turnsToWait({ heldCards, turn }: ChessView, color: Color): number {
  return Math.ceil(((heldCards?.waits[color] ?? 0) + (turn === color ? 0 : 1)) / 2);
}

/** A hand in a player's bar: the faces of the cards that are known, and the backs of the others. */
export function SeatCards(props: HandProps): ReactNode {
  const [opened, setOpened] = useState<Held | null>(null);
  const { view, color } = props;
  if (!view.heldCards) return null;
  const cards = cardsOf(props);
  const count = view.heldCards.counts[color];
  const turns = turnsToWait(view, color);
  return (
    <div className="seat-cards">
      {view.outcome.kind === "playing" && (
        <span className="muted">{t("cards.seat", { turns })}</span>
      )}
      {cards.map((card) => (
        <button
          key={card.actionId}
          type="button"
          aria-label={card.rule.name}
          title={card.rule.name}
          onClick={() => setOpened(card)}
        >
          <RuleEmblem rule={card.rule} />
        </button>
      ))}
      {cards.length < count && (
        <span className="seat-cards" role="img" aria-label={t("cards.backs", { count })}>
          {Array.from({ length: count - cards.length }, (_, at) => (
            <SecretEmblem key={at} />
          ))}
        </span>
      )}
      {opened && <RuleDialog {...opened} onClose={() => setOpened(null)} />}
    </div>
  );
}

interface OwnHandProps extends HandProps {
  /** The player's listed moves. */
  readonly moves: readonly Move[];
  readonly onPlay: (move: Move) => void;
}

/** The player's own cards. One is read in full before it is played. */
export function OwnHand(props: OwnHandProps): ReactNode {
  const { view, color, moves, onPlay } = props;
  const [openedId, setOpenedId] = useState<string | null>(null);
  const cards = cardsOf(props);
  if (cards.length === 0) return null;
  const moveOf = ({ actionId }: Held): Move | undefined =>
    moves.find((move) => move.type === "action" && move.actionId === actionId);
  const opened = cards.find(({ rule }) => rule.id === openedId);
  const turns = turnsToWait(view, color);
  const isLastResort = moves.length > 0 && moves.every(({ type }) => type === "action");
  const when = isLastResort && cards.some(moveOf) ? t("cards.only") : t("cards.when", { turns });

  const footer = (card: Held, close: () => void): ReactNode => {
    const move = moveOf(card);
    const isUnfit = !move && turns === 0;
    return (
      <>
        <span className="muted">{isUnfit ? t("cards.unfit") : move ? t("cards.free") : when}</span>
        <button
          type="button"
          className="button primary"
          disabled={!move}
          onClick={() => {
            close();
            if (move) onPlay(move);
          }}
        >
          {t("cards.play")}
        </button>
      </>
    );
  };

  return (
    <section
      className="own-hand"
      aria-label={t("cards.title")}
      data-many={cards.length > 3 || undefined}
    >
      <p className="muted">{when}</p>
      <ul className="plain-list">
        {cards.map((card) => (
          <li key={card.rule.id}>
            <button
              type="button"
              className="card"
              data-playable={moveOf(card) ? true : undefined}
              onClick={() => setOpenedId(card.rule.id)}
            >
              <CardFace rule={card.rule} setting={card.setting} />
            </button>
          </li>
        ))}
      </ul>
      {opened && (
        <Dialog
          title={opened.rule.name}
          footer={(close) => footer(opened, close)}
          onClose={() => setOpenedId(null)}
        >
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: long text must scroll by keyboard */}
          <div tabIndex={0}>
            <RuleAsSet rule={opened.rule} setting={opened.setting} />
          </div>
        </Dialog>
      )}
    </section>
  );
}
