import "./my-rules.css";
import { ArrowLeft, Pencil, Play, Share2 } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { Link, useLocation } from "wouter";
import { byId } from "../../chess/catalog/shipped.js";
import { checkSetup, type Rule, type Setup, variants } from "../../chess/index.js";
import { nameOf } from "../designs/actions.js";
import { ownCopyOf } from "../designs/adopt.js";
import { variantFile } from "../designs/files.js";
import { useEntries } from "../designs/library.js";
import { NotHere, OwnPage } from "../designs/own-page.js";
import { ruleAddress, ruleLibrary, useOwnRules } from "../designs/own-rules.js";
import {
  gameOf,
  type OwnVariant,
  upToDate,
  variantAddress,
  variantLibrary,
} from "../designs/own-variants.js";
import { ShareDialog } from "../designs/share-dialog.js";
import { play } from "../local/play.js";
import { ruleOf, settingOf } from "../setup/rule-entries.js";
import { SetupForm } from "../setup-form/setup-form.js";
import { type ProblemReport, Problems } from "../ui/problems.js";
import { usePageTitle } from "../ui/use-page-title.js";
import { t } from "./messages.js";

/** A shipped variant taken apart, so that each of its rules can be changed or dropped. */
function startingVariant(from: string | null): OwnVariant | null {
  if (from === null) return { name: t("variant.new"), description: "", setup: {} };
  const shipped = byId(variants, from);
  if (!shipped) return null;
  const { name, description = "", rules, layout, fen, turn } = shipped;
  const board: Setup = turn
    ? { variant: { ...shipped, rules: [] } }
    : { ...(layout && { layout }), ...(fen && { fen }) };
  return { name, description, setup: { ...board, rules } };
}

function VariantEditor({
  id,
  kept,
  stored,
}: {
  readonly id: string;
  readonly kept: OwnVariant;
  readonly stored: boolean;
}): ReactNode {
  const [, navigate] = useLocation();
  const ownRules = useOwnRules();
  const setup = useMemo(() => upToDate(kept.setup, ownRules), [kept.setup, ownRules]);
  const variant = { ...kept, setup };
  const [sharing, setSharing] = useState(false);
  const [report, setReport] = useState<ProblemReport | null>(null);
  const settings = (setup.rules ?? []).map(settingOf);
  usePageTitle(t("variant.title"));

  function change(next: Partial<OwnVariant>): void {
    setReport(null);
    variantLibrary.put(id, { ...kept, ...next });
  }

  function whenPlayable(action: () => void): void {
    const { errors, over } = checkSetup(gameOf(variant));
    const problems = over ? [over] : errors;
    setReport(problems.length > 0 ? { title: t("refused"), problems } : null);
    if (problems.length === 0) action();
  }

  function editRule(rule: Rule, at: number): void {
    const own = ruleLibrary.all().find(({ item }) => item?.rule.id === rule.id);
    const copy = own ? { key: own.key, rule } : ownCopyOf(rule);
    change({ setup: { ...setup, rules: settings.with(at, { ...settings[at], rule: copy.rule }) } });
    navigate(ruleAddress(copy.key));
  }

  return (
    <div className="page variant-editor">
      <div className="row">
        <Link className="button icon" href="/builder" aria-label={t("variants.title")}>
          <ArrowLeft size={19} aria-hidden />
        </Link>
        <h1>{t("variant.title")}</h1>
        <span className="muted">{stored && t("variant.saved")}</span>
        <button
          type="button"
          className="button"
          onClick={() => whenPlayable(() => setSharing(true))}
        >
          <Share2 size={16} aria-hidden />
          {t("variant.share")}
        </button>
        <button
          type="button"
          className="button primary"
          onClick={() => whenPlayable(() => play(gameOf(variant), navigate))}
        >
          <Play size={16} aria-hidden />
          {t("play")}
        </button>
      </div>
      <Problems report={report} />
      <div className="variant-words">
        <label className="field">
          {t("variant.name")}
          <input
            className="input"
            maxLength={80}
            value={kept.name}
            onChange={(event) => change({ name: event.currentTarget.value })}
          />
        </label>
        <label className="field">
          {t("variant.description")}
          <input
            className="input"
            maxLength={2000}
            value={kept.description}
            onChange={(event) => change({ description: event.currentTarget.value })}
          />
        </label>
      </div>
      <h2>{t("variant.parts")}</h2>
      <div className="panel">
        <SetupForm setup={setup} onChange={(next) => change({ setup: next })} />
      </div>
      {settings.length > 0 && (
        <section className="stack">
          <h2>{t("variant.change")}</h2>
          <p className="muted">{t("variant.change.help")}</p>
          <div className="row">
            {settings.map((setting, at) => {
              const rule = ruleOf(setting.rule);
              return (
                rule && (
                  <button
                    key={at}
                    type="button"
                    className="button"
                    aria-label={t("about", { action: t("edit"), name: rule.name })}
                    onClick={() => editRule(rule, at)}
                  >
                    <Pencil size={15} aria-hidden />
                    {rule.name}
                  </button>
                )
              );
            })}
          </div>
        </section>
      )}
      {sharing && (
        <ShareDialog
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
    <OwnPage address={variantAddress}>
      {(key, from) => <KeptVariant key={key} id={key} from={from} />}
    </OwnPage>
  );
}
