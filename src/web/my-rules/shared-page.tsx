import "./my-rules.css";
import { type ReactNode, useMemo, useSyncExternalStore } from "react";
import { Link, useLocation } from "wouter";
import { type Problem, type Setup, validateRule } from "../../chess/index.js";
import { gameWith } from "../../designs/rule-games.js";
import { gameOf, type OwnVariant } from "../../designs/variant-file.js";
import type { JsonObject } from "../../kit/json.js";
import { RuleAsSet } from "../cards/rule-as-set.js";
import { nameOf } from "../designs/actions.js";
import { adoptRule, adoptVariant } from "../designs/adopt.js";
import { readItem } from "../designs/files.js";
import { described, ruleAddress } from "../designs/own-rules.js";
import { variantAddress } from "../designs/own-variants.js";
import { unpacked } from "../designs/share-link.js";
import { problemsOf } from "../setup/editable.js";
import { Problems } from "../ui/problems.js";
import { usePageTitle } from "../ui/use-page-title.js";
import { t } from "./messages.js";
import { PlayButtons } from "./play-buttons.js";
import { VariantDetails } from "./variant-details.js";

/** A rule or a variant. One that cannot be played has problems and no game, and can still be kept. */
interface Shared {
  readonly kind: "rule" | "variant";
  readonly name: string;
  readonly problems: readonly Problem[];
  readonly game?: Setup;
  readonly details?: ReactNode;
  /** Makes it the player's own, and gives its address. */
  keep(): string;
}

function sharedRule(json: JsonObject): Shared {
  const keep = (): string => ruleAddress(adoptRule(json, true).key);
  const common = { kind: "rule", name: nameOf(json), keep } as const;
  const result = validateRule(json);
  if (!result.ok) return { ...common, problems: result.problems };
  const rule = described(result.rule);
  const details = (
    <div className="panel shared-rule">
      <RuleAsSet rule={rule} />
    </div>
  );
  return { ...common, problems: [], game: gameWith(rule), details };
}

function sharedVariant(variant: OwnVariant): Shared {
  const keep = (): string => variantAddress(adoptVariant(variant).key);
  const game = gameOf(variant);
  const problems = problemsOf(game);
  const common = { kind: "variant", name: nameOf(variant), problems, keep } as const;
  return problems.length > 0
    ? common
    : { ...common, game, details: <VariantDetails {...variant} /> };
}

function sharedIn(fragment: string): Shared | Pick<Shared, "problems"> {
  const read = unpacked(fragment);
  if (!read.ok) return { problems: [{ code: "link.refused", path: "", message: read.message }] };
  const { rules, variants, problems } = readItem(read.json);
  if (variants.length > 0) return sharedVariant(variants[0]);
  return rules.length > 0 ? sharedRule(rules[0]) : { problems };
}

function onHashChange(listener: () => void): () => void {
  window.addEventListener("hashchange", listener);
  return () => window.removeEventListener("hashchange", listener);
}

/** What a share link carries. Nothing is kept until the player asks for that. */
export default function SharedPage(): ReactNode {
  const [, navigate] = useLocation();
  const fragment = useSyncExternalStore(onHashChange, () => location.hash);
  const shared = useMemo(() => sharedIn(fragment), [fragment]);
  const title = "kind" in shared ? shared.name : t("link.title");
  usePageTitle(title);
  if (!("kind" in shared)) {
    return (
      <div className="page shared">
        <h1>{title}</h1>
        <Problems report={{ title: "", problems: shared.problems }} />
        <Link href="/builder">{t("title")}</Link>
      </div>
    );
  }

  const { kind, problems, game, details, keep } = shared;
  return (
    <div className="page shared">
      <div>
        <p className="eyebrow">{t(`shared.${kind}`)}</p>
        <h1>{title}</h1>
      </div>
      {game ? (
        <PlayButtons game={game} label={t("shared.play")} />
      ) : (
        <Problems report={{ title: t("shared.refused"), problems }} />
      )}
      <div className="row">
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
      {details}
    </div>
  );
}
