import { type ReactNode, useState } from "react";
import { useLocation } from "wouter";
import type { BotSeat } from "../../bot/seat.js";
import { checkSetup, type Setup, SetupError } from "../../chess/index.js";
import { wishedSeat } from "../bot/wish.js";
import { WishFields } from "../bot/wish-fields.js";
import { startGame } from "../local/saves.js";
import { upToDate } from "../my-rules/own-variants.js";
import { OwnVariantButtons } from "../my-rules/setup-parts.js";
import { proposeOnline } from "../online/proposal.js";
import { type ProblemReport, Problems } from "../ui/problems.js";
import { t } from "./messages.js";
import { SetupForm } from "./setup-form.js";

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
          <button type="button" className="button large" onClick={() => start(wishedSeat())}>
            {t("custom.bot")}
          </button>
          <WishFields />
        </div>
      </div>
    </section>
  );
}
