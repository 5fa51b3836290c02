import { type ReactNode, useState } from "react";
import { useLocation } from "wouter";
import { byId, defaults, isShipped } from "../../chess/catalog/shipped.js";
import { decks, type Rule, type RuleSource, resolveSetup, type Setup } from "../../chess/index.js";
import { gameOf, type OwnVariant } from "../../designs/variant-file.js";
import { nameOf } from "../designs/actions.js";
import { apartFromOwn, ownCopyOf } from "../designs/adopt.js";
import { useEntries } from "../designs/library.js";
import { noteOrigin, originOf } from "../designs/origins.js";
import { current, variantAddress, variantLibrary } from "../designs/own-variants.js";
import { problemsOf } from "../setup/editable.js";
import { idOf } from "../setup/rule-entries.js";
import { Dialog } from "../ui/dialog.js";
import { freshKey } from "../ui/fresh-key.js";
import { notify } from "../ui/notices.js";
import { type ProblemReport, Problems } from "../ui/problems.js";
import { t } from "./messages.js";
import type { Readable } from "./open-entry.js";

/** A rule itself; of a variant that can be played, its rules in force and its own cards. */
export function cardsIn({ design, game }: Readable): Rule[] {
  if (design.kind === "rule") return [design.rule];
  const { variant, rules, draft } = resolveSetup(game);
  const inForce = [...variant.rules, ...rules].flatMap(({ rule, dealtFrom }) =>
    dealtFrom ? [] : rule,
  );
  const own = draft ? draft.deck.filter((card) => !isShipped(card)) : [];
  return [...new Map([...inForce, ...own].map((rule) => [rule.id, rule])).values()];
}

function withCards(variant: OwnVariant, cards: readonly RuleSource[]): OwnVariant {
  const { draft }: Setup = variant.setup;
  const settings = typeof draft === "object" ? draft : {};
  const { deck = draft ? defaults.deck : [] } = settings;
  const held = typeof deck === "string" ? (byId(decks, deck)?.cards ?? []) : deck;
  const others = held.filter((card) => !cards.some((added) => idOf(added) === idOf(card)));
  return {
    ...variant,
    setup: { ...variant.setup, draft: { ...settings, deck: [...others, ...cards] } },
  };
}

interface DeckDialogProps {
  readonly opened: Readable;
  readonly onClose: () => void;
}

export function DeckDialog({ opened, onClose }: DeckDialogProps): ReactNode {
  const [, navigate] = useLocation();
  const [cards] = useState(() => cardsIn(opened));
  const [report, setReport] = useState<ProblemReport | null>(null);
  const own = useEntries(variantLibrary).flatMap(({ key, item }) => (item ? { key, item } : []));

  /** The card becomes one of the player's rules, which remembers where it came from. */
  function adopted(card: Rule): RuleSource {
    if (isShipped(card)) return card.id;
    const { key, rule } = ownCopyOf(card);
    const { id, version, name } = opened.entry;
    const { published, remixOf } = originOf(key);
    if (!published && !remixOf) noteOrigin(key, { remixOf: { id, version, name } });
    return rule;
  }

  function add(form: FormData): void {
    const picked = cards.filter(({ id }) => cards.length === 1 || form.getAll("card").includes(id));
    const target = own.find(({ key }) => key === form.get("variant"));
    const variant = target
      ? current(target.item)
      : { name: t("deck.new.name"), description: "", setup: {} };
    const tried = picked.map((card: Rule) => (isShipped(card) ? card.id : apartFromOwn(card)));
    const problems = picked.length > 0 ? problemsOf(gameOf(withCards(variant, tried))) : [];
    if (picked.length === 0 || problems.length > 0) {
      setReport({ title: t(picked.length === 0 ? "deck.none" : "deck.refused"), problems });
      return;
    }
    const key = target?.key ?? freshKey();
    variantLibrary.put(key, withCards(variant, picked.map(adopted)));
    const open = { label: t("deck.open"), run: () => navigate(variantAddress(key)) };
    notify(t("deck.added", { name: nameOf(variant) }), open);
    onClose();
  }

  return (
    <Dialog title={t("deck")} onClose={onClose}>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          add(new FormData(event.currentTarget));
        }}
      >
        {cards.length > 1 && (
          <fieldset className="stack choices">
            <legend>{t("deck.cards")}</legend>
            {cards.map(({ id, name }) => (
              <label key={id} className="choice">
                <input type="checkbox" name="card" value={id} defaultChecked />
                {name}
              </label>
            ))}
          </fieldset>
        )}
        <label className="field">
          {t("deck.which")}
          <select className="input" name="variant">
            {own.map(({ key, item }) => (
              <option key={key} value={key}>
                {nameOf(item)}
              </option>
            ))}
            <option value="">{t("deck.new")}</option>
          </select>
        </label>
        <Problems report={report} />
        <div className="row">
          <button type="submit" className="button primary">
            {t("deck.submit")}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
