import "./my-rules.css";
import { Play } from "lucide-react";
import { type ReactNode, useMemo, useSyncExternalStore } from "react";
import { Link, useLocation } from "wouter";
import {
  narrate,
  type Problem,
  type Rule,
  type RuleSetting,
  resolveSetup,
  validateRule,
} from "../../chess/index.js";
import { CardFace } from "../cards/card-face.js";
import { nameOf } from "../designs/actions.js";
import { adoptRule, adoptVariant } from "../designs/adopt.js";
import { readItem } from "../designs/files.js";
import { described, ruleAddress } from "../designs/own-rules.js";
import { gameOf, type OwnVariant, variantAddress } from "../designs/own-variants.js";
import { unpacked } from "../designs/share-link.js";
import { StartBoard } from "../layouts/start-board.js";
import { play } from "../local/play.js";
import { gameWith } from "../setup/positions.js";
import { proposeOnline } from "../setup/proposal.js";
import { startOf } from "../setup/start.js";
import { Problems } from "../ui/problems.js";
import { usePageTitle } from "../ui/use-page-title.js";
import { t } from "./messages.js";

type Shared =
  | { readonly rule: Rule }
  | { readonly variant: OwnVariant }
  | { readonly problems: readonly Problem[] };

function sharedIn(fragment: string): Shared {
  const read = unpacked(fragment);
  if (!read.ok) return { problems: [{ code: "link.refused", path: "", message: read.message }] };
  const { rules, variants, problems } = readItem(read.json);
  if (problems.length > 0) return { problems };
  return variants.length > 0 ? { variant: variants[0] } : validateRule(rules[0]);
}

function onHashChange(listener: () => void): () => void {
  window.addEventListener("hashchange", listener);
  return () => window.removeEventListener("hashchange", listener);
}

function RuleDetails({ rule, plies, filter }: RuleSetting & { readonly rule: Rule }): ReactNode {
  return (
    <div className="stack panel shared-rule">
      <div className="card">
        <CardFace rule={described(rule)} setting={{ plies, filter }} />
      </div>
      {filter && <p className="muted">{t("shared.confined")}</p>}
      <h2 className="eyebrow">{t("shared.exactly")}</h2>
      <p className="narration">{narrate(rule)}</p>
    </div>
  );
}

function VariantDetails({
  variant: { description, setup },
}: {
  readonly variant: OwnVariant;
}): ReactNode {
  const { variant, rules, draft } = resolveSetup(setup);
  return (
    <>
      <p>{description}</p>
      <div className="shared-board">
        <StartBoard start={startOf(setup)} label={t("shared.board")} />
      </div>
      {draft && <p>{t("shared.deck", { count: draft.deck.length })}</p>}
      {[...variant.rules, ...rules].map((setting, at) => (
        <RuleDetails key={at} {...setting} />
      ))}
    </>
  );
}

/** What a share link carries. Nothing is kept until the player asks for that. */
export default function SharedPage(): ReactNode {
  const [, navigate] = useLocation();
  const fragment = useSyncExternalStore(onHashChange, () => location.hash);
  const shared = useMemo(() => sharedIn(fragment), [fragment]);
  const title =
    "problems" in shared
      ? t("link.title")
      : nameOf("rule" in shared ? shared.rule : shared.variant);
  usePageTitle(title);
  if ("problems" in shared) {
    return (
      <div className="page shared">
        <h1>{title}</h1>
        <Problems report={{ title: "", problems: shared.problems }} />
        <Link href="/builder">{t("title")}</Link>
      </div>
    );
  }

  const isRule = "rule" in shared;
  const kind = isRule ? "rule" : "variant";
  const keep = (): string =>
    isRule
      ? ruleAddress(adoptRule(shared.rule).key)
      : variantAddress(adoptVariant(shared.variant).key);
  return (
    <div className="page shared">
      <div>
        <p className="eyebrow">{t(`shared.${kind}`)}</p>
        <h1>{title}</h1>
      </div>
      <div className="row">
        <button
          type="button"
          className="button primary"
          onClick={() =>
            play(isRule ? gameWith(described(shared.rule)) : gameOf(shared.variant), navigate)
          }
        >
          <Play size={16} aria-hidden />
          {t("shared.play")}
        </button>
        <button
          type="button"
          className="button"
          onClick={() =>
            navigate(
              proposeOnline(isRule ? gameWith(described(shared.rule)) : gameOf(shared.variant)),
            )
          }
        >
          {t("shared.online")}
        </button>
        <button
          type="button"
          className="button"
          onClick={() => {
            keep();
            navigate("/builder");
          }}
        >
          {t("shared.keep", { kind })}
        </button>
        <button type="button" className="button" onClick={() => navigate(keep())}>
          {t("shared.edit")}
        </button>
      </div>
      {isRule ? <RuleDetails rule={shared.rule} /> : <VariantDetails variant={shared.variant} />}
    </div>
  );
}
