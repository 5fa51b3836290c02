import "./rules-in-force.css";
import { EyeOff } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { ChessView, Rule, RuleView } from "../../chess/index.js";
import { unevenParts } from "../../chess/rules/authoring.js";
import {
  chessText,
  counterText,
  type Setting,
  settingWords,
  sideName,
} from "../../messages/index.js";
import type { RuleAsSetProps } from "../cards/rule-as-set.js";
import { RuleDialog } from "../cards/rule-dialog.js";
import { RuleEmblem } from "../cards/rule-emblem.js";
import { SecretEmblem } from "../cards/secret-face.js";
import { t } from "./messages.js";

/** Past these counts the entries shrink, so that every one of them stays in view. */
function densityOf(count: number): "full" | "names" | "emblems" {
  if (count > 12) return "emblems";
  return count > 4 ? "names" : "full";
}

const evenRules = new WeakMap<Rule, boolean>();

function isEven(rule: Rule): boolean {
  const even = evenRules.get(rule) ?? unevenParts(rule).length === 0;
  evenRules.set(rule, even);
  return even;
}

function hasCards({ nextDraftIn, heldCards }: ChessView): boolean {
  return nextDraftIn !== null || heldCards !== undefined;
}

/** An owner is named for a drafted card, and wherever it could make a difference. */
function settingOf(rule: Rule, inForce: RuleView, view: ChessView): Setting {
  const { chooser, ofVariant, pliesLeft: plies, filter, secret } = inForce;
  const isOwned = secret || (!ofVariant && (hasCards(view) || !isEven(rule)));
  // The owner also decides whom a filter's "ally" means.
  const isRelative = /"(chooser|opponent|relation)"/.test(JSON.stringify(filter ?? {}));
  return { plies, filter, secret, ...((isOwned || isRelative) && { chooser }) };
}

/** As `settingText`, with the time that is left in place of the length. */
function standingText(rule: Rule, setting: Setting): string {
  const { confined, owner } = settingWords(rule, setting);
  const { plies } = setting;
  const untimed = t(plies === null ? "rules.lasting" : "rules.acting");
  const left = plies ? chessText("chess.plies-left", { plies }) : untimed;
  return [
    confined,
    confined ? left.toLowerCase() : left,
    owner,
    setting.secret && t("rules.secret"),
  ]
    .filter(Boolean)
    .join(", ");
}

interface RulesInForceProps {
  readonly view: ChessView;
  readonly rules: readonly Rule[];
}

export function RulesInForce({ view, rules }: RulesInForceProps): ReactNode {
  const [opened, setOpened] = useState<RuleAsSetProps | null>(null);
  const { secretRules = [] } = view;
  const count = view.rules.length + secretRules.length;
  return (
    <section
      className="rules-in-force"
      data-density={densityOf(count)}
      aria-label={t("rules.title")}
    >
      <h2 className="eyebrow">{t("rules.title")}</h2>
      {count === 0 && (
        <p className="muted">{t(hasCards(view) ? "rules.none-yet" : "rules.none")}</p>
      )}
      <ul className="plain-list">
        {view.rules.map((inForce) => {
          const { instance, id, pliesLeft } = inForce;
          const rule = rules.find((each) => each.id === id);
          if (!rule) return null;
          const setting = settingOf(rule, inForce, view);
          const { confined } = settingWords(rule, setting);
          return (
            <li key={instance}>
              <button
                type="button"
                className="rule"
                title={rule.name}
                onClick={() => setOpened({ rule, setting })}
              >
                <RuleEmblem rule={rule} />
                <strong className="rule-name">
                  {setting.secret && <EyeOff size="1em" aria-hidden />}
                  {rule.name}
                </strong>
                {confined && (
                  <span className="rule-confined" aria-hidden>
                    {confined}
                  </span>
                )}
                <span
                  className="rule-left"
                  data-plies={pliesLeft === 0 ? undefined : (pliesLeft ?? "∞")}
                >
                  <span>{standingText(rule, setting)}</span>
                </span>
                <span className="rule-text">{rule.description}</span>
              </button>
            </li>
          );
        })}
        {secretRules.map((owner, at) => {
          const player = sideName(owner, view.board.look);
          return (
            <li key={at + owner}>
              <div className="rule" title={t("rules.unknown.text", { player })}>
                <SecretEmblem />
                <strong className="rule-name">{t("rules.unknown")}</strong>
                <span className="rule-left">
                  <span>{t("rules.unknown.owner", { player })}</span>
                </span>
                <span className="rule-text">{t("rules.unknown.text", { player })}</span>
              </div>
            </li>
          );
        })}
        {view.counters
          .filter(({ owner }) => owner === null)
          .map(({ name, value }) => (
            <li key={name} className="badge">
              {counterText(name, value)}
            </li>
          ))}
      </ul>
      {opened && <RuleDialog {...opened} onClose={() => setOpened(null)} />}
    </section>
  );
}
