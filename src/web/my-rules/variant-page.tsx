import "./my-rules.css";
import { ArrowLeft, Pencil, Share2 } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { Link, useLocation } from "wouter";
import { byId } from "../../chess/catalog/shipped.js";
import { type Rule, variants } from "../../chess/index.js";
import { gameOf, type OwnVariant, variantFile } from "../../designs/variant-file.js";
import { BackupNote } from "../backup/backup-note.js";
import { nameOf } from "../designs/actions.js";
import { ownCopyOf } from "../designs/adopt.js";
import { type Entry, useEntries } from "../designs/library.js";
import { NotHere, OwnPage } from "../designs/own-page.js";
import {
  type OwnRule,
  playable,
  ruleAddress,
  ruleLibrary,
  useOwnRules,
} from "../designs/own-rules.js";
import { current, takenApart, variantLibrary } from "../designs/own-variants.js";
import { ShareDialog } from "../designs/share-dialog.js";
import { problemsOf } from "../setup/editable.js";
import { fixedSettings, isEntryFor, ruleOf, settingOf } from "../setup/rule-entries.js";
import { rulesHeldBy, withRulesSwapped } from "../setup/swap-rules.js";
import { SetupForm } from "../setup-form/setup-form.js";
import { Problems } from "../ui/problems.js";
import { usePageTitle } from "../ui/use-page-title.js";
import { t } from "./messages.js";
import { PlayButtons } from "./play-buttons.js";

function startingVariant(from: string | null): OwnVariant | null {
  if (from === null) return { name: t("variant.new"), description: "", setup: {} };
  const shipped = byId(variants, from);
  return shipped ? takenApart(shipped) : null;
}

function ownEntry({ id }: Rule): Entry<OwnRule> | undefined {
  return ruleLibrary.all().find(({ item }) => item?.rule.id === id);
}

function isUnfinished(rule: Rule): boolean {
  const own = ownEntry(rule)?.item;
  return Boolean(own && !playable(own.rule));
}

interface VariantEditorProps {
  readonly id: string;
  readonly kept: OwnVariant;
  readonly stored: boolean;
}

function VariantEditor({ id, kept, stored }: VariantEditorProps): ReactNode {
  const [, navigate] = useLocation();
  const ownRules = useOwnRules();
  const variant = useMemo(() => current(kept, ownRules), [kept, ownRules]);
  const { name, description, setup } = variant;
  const game = useMemo(() => gameOf(variant), [variant]);
  const problems = useMemo(() => problemsOf(game), [game]);
  const [sharing, setSharing] = useState(false);
  const settings = (setup.rules ?? []).map(settingOf);
  const inForce = fixedSettings(settings).flatMap(({ rule }) => ruleOf(rule) ?? []);
  const rules = [
    ...new Map([...inForce, ...rulesHeldBy(setup)].map((rule) => [rule.id, rule])).values(),
  ];
  usePageTitle(t("variant.title"));

  const change = (next: Partial<OwnVariant>): void =>
    variantLibrary.put(id, { ...variant, ...next });

  function editRule(rule: Rule): void {
    const own = ownEntry(rule);
    const copy = own ? { key: own.key, rule } : ownCopyOf(rule);
    const named = settings.map((setting) =>
      isEntryFor(setting, rule.id) ? { ...setting, rule } : setting,
    );
    const byValue = { ...setup, rules: named };
    change({
      setup: withRulesSwapped(byValue, (held) => (held.id === rule.id ? copy.rule : held)),
    });
    navigate(ruleAddress(copy.key));
  }

  return (
    <div className="page variant-editor">
      <div className="row">
        <Link className="button icon" href="/builder" aria-label={t("variants.title")}>
          <ArrowLeft size={19} aria-hidden />
        </Link>
        <h1>{t("variant.title")}</h1>
        <span className="muted">
          {problems.length > 0 ? t("unfinished") : stored && t("variant.saved")}
        </span>
        <button
          type="button"
          className="button"
          disabled={problems.length > 0}
          onClick={() => setSharing(true)}
        >
          <Share2 size={16} aria-hidden />
          {t("variant.share")}
        </button>
      </div>
      <PlayButtons game={game} label={t("play")} disabled={problems.length > 0} />
      <div className="variant-words">
        <label className="field">
          {t("variant.name")}
          <input
            className="input"
            maxLength={80}
            value={name}
            onChange={(event) => change({ name: event.currentTarget.value })}
          />
        </label>
        <label className="field">
          {t("variant.description")}
          <input
            className="input"
            maxLength={2000}
            value={description}
            onChange={(event) => change({ description: event.currentTarget.value })}
          />
        </label>
      </div>
      <h2>{t("variant.parts")}</h2>
      <div className="panel">
        <SetupForm setup={setup} onChange={(next) => change({ setup: next })} />
        {problems.length > 0 && <Problems still report={{ title: t("refused"), problems }} />}
      </div>
      {rules.length > 0 && (
        <section className="stack">
          <h2>{t("variant.change")}</h2>
          <p className="muted">{t("variant.change.help")}</p>
          {problems.length === 0 &&
            rules.filter(isUnfinished).map((rule) => (
              <p key={rule.id} className="problems">
                {t("variant.behind", { name: rule.name })}
              </p>
            ))}
          <div className="row">
            {rules.map((rule) => (
              <button
                key={rule.id}
                type="button"
                className="button"
                aria-label={t("about", { action: t("edit"), name: rule.name })}
                onClick={() => editRule(rule)}
              >
                <Pencil size={15} aria-hidden />
                {rule.name}
              </button>
            ))}
          </div>
        </section>
      )}
      <BackupNote />
      {sharing && (
        <ShareDialog
          designKey={id}
          name={nameOf(variant)}
          content={variantFile(variant)}
          onClose={() => setSharing(false)}
        />
      )}
    </div>
  );
}

function KeptVariant({
  id,
  from,
}: {
  readonly id: string;
  readonly from: string | null;
}): ReactNode {
  const entry = useEntries(variantLibrary).find(({ key }) => key === id);
  const fresh = useMemo(() => startingVariant(from), [from]);
  const kept = entry ? entry.item : fresh;
  if (!kept) return <NotHere title={t("variant.missing")} text={t("variant.missing.text")} />;
  return <VariantEditor id={id} kept={kept} stored={entry?.stored === true} />;
}

export default function VariantPage(): ReactNode {
  return (
    <OwnPage kind="variant">
      {(key, from) => <KeptVariant key={key} id={key} from={from} />}
    </OwnPage>
  );
}
