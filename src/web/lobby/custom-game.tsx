import { type ReactNode, useState } from "react";
import { useLocation } from "wouter";
import type { BotSeat } from "../../bot/seat.js";
import { checkSetup, type Setup, SetupError } from "../../chess/index.js";
import { botSeatFor } from "../bot/settings.js";
import { BotSettingsFields } from "../bot/settings-fields.js";
import { upToDate } from "../designs/own-variants.js";
import { startGame } from "../local/saves.js";
import { proposeOnline } from "../setup/proposal.js";
import { SetupForm } from "../setup-form/setup-form.js";
import { OwnVariantButtons } from "../setup-form/setup-parts.js";
import { type ProblemReport, Problems } from "../ui/problems.js";
import { t } from "./messages.js";

/** The form is as the player left it when they come back from a game or another page. */
let lastSetup: Setup = {};

export function CustomGame(): ReactNode {
  const [, navigate] = useLocation();
  const [setup, setSetup] = useState(() => upToDate(lastSetup));
  const [report, setReport] = useState<ProblemReport | null>(null);

  const isChanged = Object.keys(setup).length > 0;

  function change(next: Setup): void {
    lastSetup = next;
    setSetup(next);
    setReport(null);
  }

  function start(bot?: BotSeat): void {
    try {
      const { over } = checkSetup(setup);
      if (over) throw new SetupError([over]);
      navigate(startGame(setup, [], bot));
    } catch (error) {
      if (!(error instanceof SetupError)) throw error;
      setReport({ title: t("custom.refused"), problems: error.problems });
    }
  }

  return (
    <section className="stack">
      <h2>{t("custom.title")}</h2>
      <div className="custom-game panel stack">
        <OwnVariantButtons onPick={change} />
        <SetupForm setup={setup} onChange={change} />
        <div className="custom-start row" data-changed={isChanged || undefined}>
          <Problems report={report} />
          <button type="button" className="button primary large" onClick={() => start()}>
            {t("custom.start")}
          </button>
          <button
            type="button"
            className="button large"
            onClick={() => navigate(proposeOnline(setup))}
          >
            {t("custom.online")}
          </button>
        </div>
        <div className="row with-bot">
          <button type="button" className="button large" onClick={() => start(botSeatFor())}>
            {t("custom.bot")}
          </button>
          <BotSettingsFields />
        </div>
      </div>
    </section>
  );
}
