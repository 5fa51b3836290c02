import { type ReactNode, useState } from "react";
import { useLocation } from "wouter";
import { COLORS, type Color, type Setup } from "../../chess/index.js";
import { OWN_VARIANT_ID } from "../../designs/variant-file.js";
import { colorName } from "../../messages/index.js";
import { RoomError } from "../../protocol/index.js";
import { upToDate } from "../designs/own-variants.js";
import { proposedSetup, proposeOnline, roomAddress } from "../setup/proposal.js";
import { idOf, ruleOf, settingOf } from "../setup/rule-entries.js";
import { layoutOf, variantOf } from "../setup/selection.js";
import { SetupForm } from "../setup-form/setup-form.js";
import { OwnVariantButtons } from "../setup-form/setup-parts.js";
import { type ProblemReport, Problems } from "../ui/problems.js";
import { createRoom } from "./create-room.js";
import { t } from "./messages.js";
import { NameField, useName } from "./name-field.js";
import { type ChosenPace, PaceFields } from "./pace-fields.js";
import { Select } from "./select.js";
import { gameName } from "./words.js";

function summaryOf(setup: Setup): string {
  const { id, name } = variantOf(setup);
  const game =
    id === OWN_VARIANT_ID
      ? name
      : gameName(name, layoutOf(setup)?.name ?? "", Boolean(setup.draft));
  const rules = (setup.rules ?? [])
    .map(settingOf)
    .map(({ rule }) => ruleOf(rule)?.name ?? idOf(rule));
  return [game, ...rules].filter(Boolean).join(" · ");
}

export function RoomForm(): ReactNode {
  const [, navigate] = useLocation();
  const [setup, setSetup] = useState(() => upToDate(proposedSetup()));
  const [pace, setPace] = useState<ChosenPace>({});
  const [color, setColor] = useState<Color | "random">("random");
  const [name, setName] = useName();
  const [listed, setListed] = useState(false);
  const [isBusy, setBusy] = useState(false);
  const [isChanging, setChanging] = useState(false);
  const [report, setReport] = useState<ProblemReport | null>(null);

  function change(next: Setup): void {
    proposeOnline(next);
    setSetup(next);
    setReport(null);
  }

  async function create(): Promise<void> {
    setBusy(true);
    try {
      navigate(roomAddress(await createRoom(setup, { ...pace, color, name, listed })));
    } catch (error) {
      if (!(error instanceof RoomError)) throw error;
      const { code, message, problems = [{ code, path: "", message }] } = error;
      setReport({ title: t("create.refused"), problems });
    } finally {
      setBusy(false);
    }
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
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          void create();
        }}
      >
        <div className="room-fields">
          <NameField name={name} onChange={setName} />
          <Select<Color | "random">
            label={t("create.color")}
            options={["random", ...COLORS]}
            value={color}
            textOf={(option) =>
              option === "random" ? t("create.color.random") : colorName(option)
            }
            onChange={setColor}
          />
        </div>
        <PaceFields pace={pace} onChange={setPace} />
        <label className="room-check">
          <input type="checkbox" checked={listed} onChange={() => setListed(!listed)} />
          {t("create.listed")}
        </label>
        <Problems report={report} />
        <div className="row">
          <button type="submit" className="button primary large" disabled={isBusy}>
            {t(isBusy ? "create.busy" : "create.submit")}
          </button>
        </div>
      </form>
    </section>
  );
}
