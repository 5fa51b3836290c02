import { Play } from "lucide-react";
import { lazy, type ReactNode, Suspense } from "react";
import type { BotSeat } from "../../bot/seat.js";
import type { Setup } from "../../chess/index.js";
import { botSeatFor } from "../bot/settings.js";
import { BotSettingsFields } from "../bot/settings-fields.js";
import { t } from "./messages.js";

// These need the catalogue, which the first paint does not wait for.
const HeroNote = lazy(() => import("./hero-note.js"));
const HeroArt = lazy(() => import("./hero-art.js"));

interface HeroProps {
  readonly onStart: (setup: Setup, bot?: BotSeat) => void;
}

export function Hero({ onStart }: HeroProps): ReactNode {
  return (
    <section className="hero">
      <div className="hero-words">
        <h1>{t("hero.title")}</h1>
        <p>{t("hero.text")}</p>
        <div className="row with-bot">
          <button
            type="button"
            className="button primary large"
            onClick={() => onStart({ draft: true }, botSeatFor())}
          >
            <Play size={18} fill="currentColor" aria-hidden />
            {t("hero.bot")}
          </button>
          <BotSettingsFields />
        </div>
        <div className="row">
          <span className="muted hero-two">{t("hero.two")}</span>
          <button type="button" className="button" onClick={() => onStart({ draft: true })}>
            {t("hero.draft")}
          </button>
          <button type="button" className="button" onClick={() => onStart({})}>
            {t("hero.plain")}
          </button>
        </div>
        <small className="muted">
          <Suspense fallback={"\u00a0"}>
            <HeroNote />
          </Suspense>
        </small>
      </div>
      <div className="hero-art" aria-hidden="true">
        <Suspense>
          <HeroArt />
        </Suspense>
      </div>
    </section>
  );
}
