import "./rules-in-force.css";
import { type ReactNode, useState } from "react";
import type { ChessView, Rule, RuleView } from "../../chess/index.js";
import { chessText, type Setting, settingWords } from "../../messages/index.js";
import { RuleEmblem } from "../cards/card-face.js";
import type { RuleAsSetProps } from "../cards/rule-as-set.js";
import { RuleDialog } from "../cards/rule-dialog.js";
import { t } from "./messages.js";

/** Past these counts the entries shrink, so that every one of them stays in view. */
function densityOf(count: number): "full" | "names" | "emblems" {
  if (count > 12) return "emblems";
  return count > 4 ? "names" : "full";
}

/** A variant's own rule is nobody's card. */
function settingOf({ chooser, ofVariant, pliesLeft, ...rest }: RuleView): Setting {
  return { ...rest, plies: pliesLeft, ...(!ofVariant && { chooser }) };
}

/** As `settingText`, with the time that is left in place of the length. */
function standingText(rule: Rule, inForce: RuleView): string {
  const { confined, owner } = settingWords(rule, settingOf(inForce));
  const plies = inForce.pliesLeft;
  const untimed = t(plies === null ? "rules.lasting" : "rules.acting");
  const left = plies ? chessText("chess.plies-left", { plies }) : untimed;
  return [confined, confined ? left.toLowerCase() : left, owner].filter(Boolean).join(", ");
}

interface RulesInForceProps {
  readonly view: ChessView;
  readonly rules: readonly Rule[];
}

export function RulesInForce({ view, rules }: RulesInForceProps): ReactNode {
  const [opened, setOpened] = useState<RuleAsSetProps | null>(null);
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
        {view.rules.map((inForce) => {
          const { instance, id, pliesLeft } = inForce;
          const rule = rules.find((each) => each.id === id);
          if (!rule) return null;
          return (
            <li key={instance}>
              <button
                type="button"
                className="rule"
                title={rule.name}
                onClick={() => setOpened({ rule, setting: settingOf(inForce) })}
              >
                <RuleEmblem rule={rule} />
                <strong className="rule-name">{rule.name}</strong>
                <span
                  className="rule-left"
                  data-plies={pliesLeft === 0 ? undefined : (pliesLeft ?? "∞")}
                >
                  <span>{standingText(rule, inForce)}</span>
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
      {opened && <RuleDialog {...opened} onClose={() => setOpened(null)} />}
    </section>
  );
}
