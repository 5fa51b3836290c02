import { type ReactNode, useState } from "react";
import { narrate, type Rule } from "../../chess/index.js";
import type { RoomState } from "../../protocol/index.js";
import { CardFace } from "../cards/card-face.js";
import { RuleDialog } from "../cards/rule-dialog.js";
import { t } from "./messages.js";

function RuleList({
  room,
  ids,
}: {
  readonly room: RoomState;
  readonly ids: readonly string[];
}): ReactNode {
  const [opened, setOpened] = useState<Rule | null>(null);
  const rules = [...new Set(ids)].flatMap((id) => room.rules.find((rule) => rule.id === id) ?? []);
  return (
    <ul className="plain-list room-rules">
      {rules.map((rule) => (
        <li key={rule.id}>
          <button type="button" className="card" onClick={() => setOpened(rule)}>
            <CardFace rule={rule} />
          </button>
          {/* A stranger's description could say anything, so what the rule really does is spelt out. */}
          {room.settings.ownRules.includes(rule.id) && (
            <div className="own-rule">
              <span className="eyebrow">{t("terms.own")}</span>
              <p className="narration">{narrate(rule)}</p>
            </div>
          )}
        </li>
      ))}
      {opened && <RuleDialog rule={opened} onClose={() => setOpened(null)} />}
    </ul>
  );
}

/** Every rule that a room can come to be played under. */
export function Terms({ room }: { readonly room: RoomState }): ReactNode {
  const { rules, draft, ownRules } = room.settings;
  return (
    <>
      {rules.length > 0 && (
        <section className="stack">
          <h2>{t("terms.rules")}</h2>
          <RuleList room={room} ids={rules} />
        </section>
      )}
      {draft && (
        <details className="room-deck" open={draft.deck.some((id) => ownRules.includes(id))}>
          <summary>
            {t("terms.deck", { hand: draft.hand, every: draft.every, count: draft.deck.length })}
          </summary>
          <RuleList
            room={room}
            ids={[...ownRules.filter((id) => draft.deck.includes(id)), ...draft.deck]}
          />
        </details>
      )}
    </>
  );
}
