import { type ReactNode, useMemo, useState } from "react";
import type { Setup } from "../../chess/index.js";
import { OWN_VARIANT_ID } from "../../designs/variant-file.js";
import { unknownRuleName } from "../cards/secret-face.js";
import { upToDate } from "../designs/own-variants.js";
import { proposedSetup, proposeOnline } from "../setup/proposal.js";
import { idOf, isDealt, ruleOf, settingOf } from "../setup/rule-entries.js";
import { layoutOf, variantOf } from "../setup/selection.js";
import { SetupForm } from "../setup-form/setup-form.js";
import { OwnVariantButtons } from "../setup-form/setup-parts.js";
import { requestFor } from "./create-room.js";
import { t } from "./messages.js";
import { RoomOptions } from "./room-options.js";
import { gameName } from "./words.js";

function summaryOf(setup: Setup): string {
  const { id, name } = variantOf(setup);
  const game =
    id === OWN_VARIANT_ID ? name : gameName(name, layoutOf(setup)?.name ?? "", setup.draft);
  const rules = (setup.rules ?? [])
    .map(settingOf)
    .map((entry) =>
      isDealt(entry) ? unknownRuleName(entry) : (ruleOf(entry.rule)?.name ?? idOf(entry.rule)),
    );
  return [game, ...rules].filter(Boolean).join(" · ");
}

export function RoomForm(): ReactNode {
  const [setup, setSetup] = useState(() => upToDate(proposedSetup()));
  const game = useMemo(() => requestFor(setup), [setup]);
  const [isChanging, setChanging] = useState(false);

  function change(next: Setup): void {
    proposeOnline(next);
    setSetup(next);
  }

  return (
    <section className="panel stack room-form" aria-label={t("create.title")}>
      <h2>{t("create.title")}</h2>
      <div className="row spread">
        <strong>{summaryOf(setup)}</strong>
        <button
          type="button"
          className="button"
          aria-expanded={isChanging}
          onClick={() => setChanging(!isChanging)}
        >
          {t("create.game")}
        </button>
      </div>
      {isChanging && <OwnVariantButtons onPick={change} />}
      {isChanging && <SetupForm setup={setup} onChange={change} />}
      <RoomOptions game={game} />
    </section>
  );
}
