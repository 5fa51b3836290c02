import { type ReactNode, useState } from "react";
import { useLocation } from "wouter";
import type { BotSeat } from "../../bot/seat.js";
import { checkSetup, type Setup, SetupError } from "../../chess/index.js";
import { botSeatFor } from "../bot/settings.js";
import { BotSettingsFields } from "../bot/settings-fields.js";
import { upToDate } from "../designs/own-variants.js";
import { ANALYSIS_ADDRESS } from "../game/analysis-request.js";
import { startGame } from "../library/chess-games.js";
import { FORMS } from "../setup/forms.js";
import { proposeOnline } from "../setup/proposal.js";
import { SetupForm } from "../setup-form/setup-form.js";
import { OwnVariantButtons } from "../setup-form/setup-parts.js";
import { type ProblemReport, Problems } from "../ui/problems.js";
import { t } from "./messages.js";

export default function CustomGame(): ReactNode {
  const [, navigate] = useLocation();
  const [setup, setSetup] = useState(() => upToDate(FORMS.custom.get()));
  const [report, setReport] = useState<ProblemReport | null>(null);

  const isChanged = Object.keys(setup).length > 0;

  function change(next: Setup): void {
    FORMS.custom.set(next);
    setSetup(next);
    setReport(null);
  }

  function start(bot?: BotSeat): void {
    try {
      const { over } = checkSetup(setup);
      if (over) throw new SetupError([over]);
      navigate(startGame(setup, bot));
    } catch (error) {
      if (!(error instanceof SetupError)) throw error;
      setReport({ title: t("custom.refused"), problems: error.problems });
    }
  }

  function analyse(): void {
    const { errors } = checkSetup(setup);
    if (errors.length > 0) setReport({ title: t("custom.refused"), problems: errors });
    else navigate(ANALYSIS_ADDRESS, { state: { setup } });
  }

  return (
    <section className="stack">
      <div className="row section-head">
        <h2>{t("custom.title")}</h2>
        {isChanged && (
          <button type="button" className="button" onClick={() => change({})}>
            {t("custom.reset")}
          </button>
        )}
      </div>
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
          <button type="button" className="button large" onClick={analyse}>
            {t("custom.analyse")}
          </button>
        </div>
      </div>
    </section>
  );
}
