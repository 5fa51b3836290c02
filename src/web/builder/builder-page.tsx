import { type ReactNode, useState } from "react";
import { findRule, RULE_VERSION } from "../../chess/index.js";
import { NotHere, OwnPage } from "../designs/own-page.js";
import { type OwnRule, ruleLibrary } from "../designs/own-rules.js";
import { Builder } from "./builder.js";
import { t } from "./words/messages.js";

/** What is kept under the key, else a shipped rule to remix, else an empty rule. Text says why not. */
function startFor(key: string, from: string | null): OwnRule | string {
  const entry = ruleLibrary.get(key);
  if (entry) return entry.item ?? t("missing.unreadable");
  if (from === null) {
    return {
      rule: {
        version: RULE_VERSION,
        id: `rule-${key}`,
        name: t("new.name"),
        sides: "alike",
        primitives: [],
      },
    };
  }
  const rule = findRule(from);
  return rule ? { rule } : t("missing.shipped", { id: from });
}

function Opened({ id, from }: { readonly id: string; readonly from: string | null }): ReactNode {
  const [start] = useState(() => startFor(id, from));
  return typeof start === "string" ? (
    <NotHere title={t("missing.title")} text={start} />
  ) : (
    <Builder id={id} start={start} />
  );
}

export default function BuilderPage(): ReactNode {
  return <OwnPage kind="rule">{(key, from) => <Opened key={key} id={key} from={from} />}</OwnPage>;
}
