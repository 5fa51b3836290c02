import { type ReactNode, useMemo, useState } from "react";
import { type ResolvedSetup, type Rule, resolveSetup, type Setup } from "../../chess/index.js";
import type { OwnVariant } from "../../designs/variant-file.js";
import { CardFace } from "../cards/card-face.js";
import { Pile } from "../cards/pile.js";
import { RuleAsSet } from "../cards/rule-as-set.js";
import { RuleDialog } from "../cards/rule-dialog.js";
import { described } from "../designs/own-rules.js";
import { StartBoard } from "../layouts/start-board.js";
import { startOf } from "../setup/start.js";
import { t } from "./messages.js";

function Deck({ deck, every, hand, hold }: Exclude<ResolvedSetup["draft"], false>): ReactNode {
  const [opened, setOpened] = useState<Rule | null>(null);
  const cards = useMemo(() => deck.map(described), [deck]);
  const title = t("shared.deck", { count: deck.length });
  return (
    <section className="stack shared-deck" aria-label={title}>
      <h2>{title}</h2>
      <p className="muted">
        {t(hold ? "shared.held" : "shared.pace", { every, hand: Math.min(hand, deck.length) })}
      </p>
      <ul className="card-grid plain-list">
        {cards.map((rule, at) => (
          <li key={at}>
            <button
              type="button"
              className="card"
              title={t("shared.details", { name: rule.name })}
              onClick={() => setOpened(rule)}
            >
              <CardFace rule={rule} />
            </button>
          </li>
        ))}
      </ul>
      {opened && <RuleDialog rule={opened} onClose={() => setOpened(null)} />}
    </section>
  );
}

interface VariantRulesProps {
  readonly setup: Setup;
  /** Said where there are no rules and no deck. */
  readonly none?: string;
}

/** Each rule of a valid setup as it is set, and its cards. */
export function VariantRules({ setup, none }: VariantRulesProps): ReactNode {
  const { variant, rules, draft } = useMemo(() => resolveSetup(setup), [setup]);
  const inForce = [...variant.rules, ...rules];
  return (
    <>
      {inForce.map(({ rule, dealtFrom, ...setting }, at) => (
        <div key={at} className="panel shared-rule">
          {dealtFrom ? (
            <Pile {...setting} oneOf={dealtFrom} />
          ) : (
            <RuleAsSet rule={described(rule)} setting={setting} />
          )}
        </div>
      ))}
      {draft ? <Deck {...draft} /> : inForce.length === 0 && none && <p>{none}</p>}
    </>
  );
}

/** All that a valid variant is: its board, its rules and its cards. */
export function VariantDetails({ description, setup }: OwnVariant): ReactNode {
  return (
    <>
      {description && <p>{description}</p>}
      <div className="shared-board">
        <StartBoard start={startOf(setup)} label={t("shared.board")} />
      </div>
      <VariantRules setup={setup} />
    </>
  );
}
