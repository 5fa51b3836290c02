import "./catalogue.css";
import { Play } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { cards, type Rule } from "../../chess/index.js";
import { CardFace } from "../cards/card-face.js";
import { RuleBrowser } from "../cards/rule-browser.js";
import { RuleDialog } from "../cards/rule-dialog.js";
import { ruleGroups } from "../cards/rule-groups.js";
import { remixAddress } from "../designs/own-rules.js";
import { usePageTitle } from "../ui/use-page-title.js";
import { CardRates, RatesMethod } from "./card-rates.js";
import { t } from "./messages.js";
import { tryLink } from "./try-link.js";

export default function CataloguePage(): ReactNode {
  const [opened, setOpened] = useState<Rule | null>(null);
  usePageTitle(t("title"));

  const tile = (rule: Rule): ReactNode => (
    <div className="card catalogue-card">
      <CardFace rule={rule} />
      <CardRates id={rule.id} />
      <div className="row">
        <button
          type="button"
          className="button"
          aria-label={t("details.label", { name: rule.name })}
          onClick={() => setOpened(rule)}
        >
          {t("details")}
        </button>
        <Link
          className="button"
          href={remixAddress(rule.id)}
          aria-label={t("remix.label", { name: rule.name })}
        >
          {t("remix")}
        </Link>
        <Link
          className="button"
          href={tryLink(rule)}
          aria-label={t("try.label", { name: rule.name })}
        >
          <Play size={14} aria-hidden />
          {t("try")}
        </Link>
      </div>
    </div>
  );

  return (
    <div className="page">
      <div className="stack">
        <h1>{t("title")}</h1>
        <p className="muted">{t("intro", { count: cards.length })}</p>
        <RatesMethod />
      </div>
      <RuleBrowser groups={ruleGroups()} tile={tile} />
      {opened && <RuleDialog rule={opened} onClose={() => setOpened(null)} />}
    </div>
  );
}
