import "./rules-in-force.css";
import { type ReactNode, useState } from "react";
import type { ChessView, Rule } from "../../chess/index.js";
import { chessText, colorName } from "../../messages/index.js";
import { RuleEmblem } from "../cards/card-face.js";
import { RuleDialog } from "../cards/rule-dialog.js";
import { t } from "./messages.js";

/** Past these counts the entries shrink, so that every one of them stays in view. */
function densityOf(count: number): "full" | "names" | "emblems" {
  if (count > 12) return "emblems";
  return count > 4 ? "names" : "full";
}

function timeLeft(plies: number | null): string {
  if (plies === null) return t("rules.lasting");
  return plies === 0 ? t("rules.acting") : chessText("chess.plies-left", { plies });
}

interface RulesInForceProps {
  readonly view: ChessView;
  readonly rules: readonly Rule[];
}

export function RulesInForce({ view, rules }: RulesInForceProps): ReactNode {
  const [opened, setOpened] = useState<Rule | null>(null);
  return (
    <section
      className="rules-in-force"
      data-density={densityOf(view.rules.length)}
      aria-label={t("rules.title")}
    >
      <h2 className="eyebrow">{t("rules.title")}</h2>
      {view.rules.length === 0 && (
        <p className="muted">{t(view.nextDraftIn === null ? "rules.none" : "rules.none-yet")}</p>
      )}
      <ul className="plain-list">
        {view.rules.map(({ instance, id, chooser, pliesLeft, ofVariant }) => {
          const rule = rules.find((each) => each.id === id);
          if (!rule) return null;
          return (
            <li key={instance}>
              <button
                type="button"
                className="rule"
                title={rule.name}
                onClick={() => setOpened(rule)}
              >
                <RuleEmblem rule={rule} />
                <strong className="rule-name">{rule.name}</strong>
                <span
                  className="rule-left"
                  data-plies={pliesLeft === 0 ? undefined : (pliesLeft ?? "∞")}
                >
                  <span>
                    {timeLeft(pliesLeft)}
                    {!ofVariant && ` · ${t("rules.chooser", { player: colorName(chooser) })}`}
                  </span>
                </span>
                <span className="rule-text">{rule.description}</span>
              </button>
            </li>
          );
        })}
        {view.counters
          .filter(({ owner }) => owner === null)
          .map(({ name, value }) => (
            <li key={name} className="badge">
              {t("counter", { name, value })}
            </li>
          ))}
      </ul>
      {opened && <RuleDialog rule={opened} onClose={() => setOpened(null)} />}
    </section>
  );
}
