import { type ReactNode, useState } from "react";
import type { Rule } from "../../chess/index.js";
import { t } from "./messages.js";
import { type RuleGroup, searchRules } from "./rule-groups.js";

interface RuleBrowserProps {
  readonly groups: readonly RuleGroup[];
  readonly tile: (rule: Rule) => ReactNode;
}

/** A search field and group filters over a grid of rules. */
export function RuleBrowser({ groups, tile }: RuleBrowserProps): ReactNode {
  const [query, setQuery] = useState("");
  const [only, setOnly] = useState<string | null>(null);
  const found = searchRules(
    groups.filter(({ label }) => only === null || label === only),
    query,
  );
  return (
    <div className="stack">
      <div className="row rule-filters">
        <input
          className="input"
          type="search"
          aria-label={t("search")}
          placeholder={t("search.placeholder")}
          value={query}
          onChange={(event) => setQuery(event.currentTarget.value)}
        />
        {(groups.length > 1 ? [null, ...groups.map(({ label }) => label)] : []).map((label) => (
          <button
            key={label}
            type="button"
            className="button"
            aria-pressed={label === only}
            onClick={() => setOnly(label)}
          >
            {label ?? t("group.all")}
          </button>
        ))}
      </div>
      <p className="muted" role="status">
        {t("found", { count: found.length })}
      </p>
      <ul className="card-grid plain-list">
        {found.map((rule) => (
          <li key={rule.id}>{tile(rule)}</li>
        ))}
      </ul>
    </div>
  );
}
