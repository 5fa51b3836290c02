import "./my-rules.css";
import { FileInput, Plus, Shuffle } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { type Rule, templates, variants } from "../../chess/index.js";
import { BackupPanel } from "../backup/backup-panel.js";
import { CardFace } from "../cards/card-face.js";
import { RuleBrowser } from "../cards/rule-browser.js";
import { ruleGroups } from "../cards/rule-groups.js";
import { useEntries } from "../designs/library.js";
import { remixAddress, ruleAddress, ruleLibrary } from "../designs/own-rules.js";
import { variantAddress, variantLibrary } from "../designs/own-variants.js";
import { Dialog } from "../ui/dialog.js";
import { usePageTitle } from "../ui/use-page-title.js";
import { IniDialog } from "./ini-dialog.js";
import { t } from "./messages.js";
import { PlainFace, RuleCard, UnreadableCard, VariantCard } from "./own-cards.js";

function remixTile(rule: Rule): ReactNode {
  return (
    <Link className="card starter" href={remixAddress(rule.id)}>
      <CardFace rule={rule} />
    </Link>
  );
}

function RemixDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const [kind, setKind] = useState<"rules" | "variants">("rules");
  return (
    <Dialog wide title={t("remix")} onClose={onClose}>
      <div className="stack">
        <div className="row">
          {(["rules", "variants"] as const).map((each) => (
            <button
              key={each}
              type="button"
              className="button"
              aria-pressed={kind === each}
              onClick={() => setKind(each)}
            >
              {t(`remix.${each}`)}
            </button>
          ))}
        </div>
        {kind === "rules" ? (
          <RuleBrowser groups={ruleGroups()} tile={remixTile} />
        ) : (
          <ul className="card-grid plain-list">
            {variants.map((variant) => (
              <li key={variant.id}>
                <Link
                  className="card starter"
                  href={`${variantAddress("new")}?${new URLSearchParams({ from: variant.id })}`}
                >
                  <PlainFace {...variant} />
                </Link>
              </li>
            ))}
          </ul>
        )}
      </div>
    </Dialog>
  );
}

/** The player's rules and variants, and the ways to start another. */
export default function MyRulesPage(): ReactNode {
  const ownRules = useEntries(ruleLibrary);
  const ownVariants = useEntries(variantLibrary);
  const [remixing, setRemixing] = useState(false);
  const [importing, setImporting] = useState<{ file?: Uint8Array } | null>(null);
  usePageTitle(t("title"));

  return (
    <div className="page my-rules">
      <div className="stack">
        <h1>{t("title")}</h1>
        <p className="muted">{t("intro")}</p>
        <div className="row">
          <Link className="button primary large" href={ruleAddress("new")}>
            <Plus size={19} aria-hidden />
            {t("new.rule")}
          </Link>
          <button type="button" className="button" onClick={() => setRemixing(true)}>
            <Shuffle size={17} aria-hidden />
            {t("remix")}
          </button>
          <button type="button" className="button" onClick={() => setImporting({})}>
            <FileInput size={17} aria-hidden />
            {t("ini.open")}
          </button>
        </div>
        <BackupPanel onIni={(file) => setImporting({ file })} />
      </div>
      <section className="stack" aria-label={t("rules.title")}>
        <h2>{t("rules.title")}</h2>
        {ownRules.length === 0 && <p className="muted">{t("rules.none")}</p>}
        <ul className="card-grid plain-list">
          {ownRules.map(({ key, item, text }) =>
            item ? (
              <RuleCard key={key} id={key} item={item} />
            ) : (
              <UnreadableCard key={key} text={text} />
            ),
          )}
        </ul>
      </section>
      <section className="stack" aria-label={t("templates")}>
        <h2>{t("templates")}</h2>
        <ul className="card-grid plain-list">
          {templates.map((rule) => (
            <li key={rule.id}>{remixTile(rule)}</li>
          ))}
        </ul>
      </section>
      <section className="stack" aria-label={t("variants.title")}>
        <h2>{t("variants.title")}</h2>
        <p className="muted">{t("variants.none")}</p>
        <ul className="card-grid plain-list">
          {ownVariants.map(({ key, item, text }) =>
            item ? (
              <VariantCard key={key} id={key} item={item} />
            ) : (
              <UnreadableCard key={key} text={text} />
            ),
          )}
        </ul>
        <div className="row">
          <Link className="button" href={variantAddress("new")}>
            <Plus size={17} aria-hidden />
            {t("new.variant")}
          </Link>
        </div>
      </section>
      {importing && <IniDialog {...importing} onClose={() => setImporting(null)} />}
      {remixing && <RemixDialog onClose={() => setRemixing(false)} />}
    </div>
  );
}
