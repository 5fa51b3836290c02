import "./guide.css";
import { type ReactNode, useMemo } from "react";
import { type ChessState, pieceTypesOf, rulesOf, view, withoutSecrets } from "../../chess/index.js";
import { type PieceGuide, pieceGuidesOf } from "../../chess/view/piece-guides.js";
import { namesOf } from "../../messages/index.js";
import { MiniBoard } from "../board/board.js";
import { PieceSetButton } from "../pictures/piece-set-button.js";
import { cssVariables } from "../ui/css-variables.js";
import { t } from "./messages.js";
import { Legend } from "./movement-diagram.js";
import { PieceEntry } from "./piece-entry.js";
import { RuleTexts } from "./rule-texts.js";

interface GuideProps {
  /** The game at its start. */
  readonly state: ChessState;
  readonly description?: string;
  /** Buttons beside the board. */
  readonly children?: ReactNode;
}

/** A page of rules, made from the game itself, so that any variant has one. */
export function Guide({ state, description, children }: GuideProps): ReactNode {
  const seen = useMemo(() => view(state), [state]);
  const guides = useMemo(() => pieceGuidesOf(state), [state]);
  const [rules, pieceTypes] = [rulesOf(state), pieceTypesOf(state)];
  const names = namesOf(rules, pieceTypes);
  const { board, pieces, markers, turn } = useMemo(() => view(withoutSecrets(state)), [state]);
  const { files, ranks } = board;
  const [usual, others] = [true, false].map((wanted) =>
    guides.filter(({ isUsual }) => isUsual === wanted),
  );
  const entries = (shown: readonly PieceGuide[]): ReactNode => (
    <>
      <Legend diagrams={shown.flatMap(({ diagrams }) => diagrams)} />
      <ul className="plain-list piece-entries">
        {shown.map((guide) => (
          <PieceEntry key={guide.type.id + guide.color} {...{ guide, board, names }} />
        ))}
      </ul>
    </>
  );

  return (
    <div className="guide" style={cssVariables({ "--ratio": files / ranks })}>
      <div className="guide-head">
        <MiniBoard {...{ pieces, markers, pieceTypes }} shape={board} label={t("start")} />
        <div className="stack">
          {description && <p className="guide-lead">{description}</p>}
          <p className="muted">{t("facts", { files, ranks, player: names.side(turn) })}</p>
          <div className="row">
            {children}
            <PieceSetButton pieceTypes={pieceTypes} />
          </div>
        </div>
      </div>
      <section className="stack">
        <h2>{t("pieces")}</h2>
        {others.length > 0 && entries(others)}
        {usual.length > 0 && (
          <details open={seen.rules.length === 0}>
            <summary>{t("usual")}</summary>
            <div className="stack">{entries(usual)}</div>
          </details>
        )}
      </section>
      <section className="stack">
        <h2>{t("rules")}</h2>
        <RuleTexts {...{ seen, rules }} />
        <p className="muted">{t(seen.rules.length > 0 ? "rules.usual" : "rules.none")}</p>
      </section>
    </div>
  );
}
