import { type ReactNode, useState } from "react";
import type { Rule } from "../../chess/index.js";
import type { Setting } from "../../messages/index.js";
import type { RoomState } from "../../protocol/index.js";
import { CardFace } from "../cards/card-face.js";
import { Pile } from "../cards/pile.js";
import { RuleSentences } from "../cards/rule-as-set.js";
import { RuleDialog } from "../cards/rule-dialog.js";
import { t } from "./messages.js";
import { secretRulesIn } from "./secret-rules.js";

interface Term {
  readonly rule: Rule;
  /** A card in the deck has none. */
  readonly setting?: Setting;
}

function ruleIn({ rules }: RoomState, id: string): Rule[] {
  return rules.filter((rule) => rule.id === id);
}

/** A room of the first release did not keep its settings, but its rules in force show them. */
function startingTerms(room: RoomState): Term[] {
  const { rules, ruleSettings } = room.settings;
  const inForce = [...room.view.rules];
  function settingInForce(id: string): Setting {
    const at = inForce.findIndex((rule) => rule.id === id);
    const [found] = at < 0 ? [] : inForce.splice(at, 1);
    return found ? { ...found, plies: found.pliesLeft } : {};
  }
  return rules.flatMap((id, at) => {
    const { chooser, plies, filter, secret } = ruleSettings?.[at] ?? settingInForce(id);
    // Every rule has a chooser, but White as the owner of a standing rule says nothing.
    return ruleIn(room, id).map((rule) => ({
      rule,
      setting: {
        plies,
        filter,
        secret,
        chooser: secret || rule.card || chooser === "black" ? chooser : undefined,
      },
    }));
  });
}

function RuleList({
  terms,
  ownRules,
}: {
  readonly terms: readonly Term[];
  readonly ownRules: readonly string[];
}): ReactNode {
  const [opened, setOpened] = useState<Term | null>(null);
  return (
    <ul className="plain-list room-rules">
      {terms.map((term, at) => (
        <li key={at}>
          <button type="button" className="card" onClick={() => setOpened(term)}>
            <CardFace {...term} />
          </button>
          {/* A stranger's description could say anything, so what the rule really does is spelt out. */}
          {ownRules.includes(term.rule.id) && (
            <div className="own-rule">
              <span className="eyebrow">{t("terms.own")}</span>
              <RuleSentences {...term} />
            </div>
          )}
        </li>
      ))}
      {opened && <RuleDialog {...opened} onClose={() => setOpened(null)} />}
    </ul>
  );
}

/** Every rule that a room can come to be played under. */
export function Terms({ room }: { readonly room: RoomState }): ReactNode {
  const { rules, draft, ownRules } = room.settings;
  const deck = [
    ...new Set([...ownRules.filter((id) => draft?.deck.includes(id)), ...(draft?.deck ?? [])]),
  ];
  // A player's own secret rule is among the others, unless it is dealt.
  const secrets = secretRulesIn(room).filter(
    ({ chooser, oneOf }) => oneOf || chooser !== room.color,
  );
  return (
    <>
      {rules.length > 0 && (
        <section className="stack">
          <h2>{t("terms.rules")}</h2>
          <RuleList terms={startingTerms(room)} ownRules={ownRules} />
        </section>
      )}
      {secrets.length > 0 && (
        <section className="stack">
          <h2>{t("terms.secrets")}</h2>
          {secrets.map((secret, at) => (
            <Pile key={at} {...secret} />
          ))}
        </section>
      )}
      {draft && (
        <details className="room-deck" open={draft.deck.some((id) => ownRules.includes(id))}>
          <summary>
            {t(draft.hold ? "terms.held" : "terms.deck", {
              hand: draft.hand,
              every: draft.every,
              count: draft.deck.length,
            })}
          </summary>
          <RuleList
            terms={deck.flatMap((id) => ruleIn(room, id)).map((rule) => ({ rule }))}
            ownRules={ownRules}
          />
        </details>
      )}
    </>
  );
}
