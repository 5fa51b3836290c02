import { Play } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { BotSeat } from "../../bot/seat.js";
import { cards, create, type Setup, view } from "../../chess/index.js";
import { drawSample, seedRng } from "../../kit/index.js";
import { MiniBoard } from "../board/board.js";
import { botSeatFor } from "../bot/settings.js";
import { BotSettingsFields } from "../bot/settings-fields.js";
import { CardFace } from "../cards/card-face.js";
import { t } from "./messages.js";

const SHOWN_POSITION = "r1bqk2r/pppp1ppp/2n2n2/2b1p3/2B1P3/2N2N2/PPPP1PPP/R1BQK2R";
const DECOR = { pliesLeft: null, owner: null, rule: "" };
const SHOWN_MARKERS = [
  { ...DECOR, id: 1, kind: "mine", square: "d5" },
  { ...DECOR, id: 2, kind: "treasure", square: "b5" },
  { ...DECOR, id: 3, kind: "portal-end", square: "a3" },
  { ...DECOR, id: 4, kind: "portal-end", square: "e6" },
  { ...DECOR, id: 5, kind: "frozen-square", square: "c6" },
  { ...DECOR, id: 6, kind: "frozen-square", square: "b6" },
] as const;

interface HeroProps {
  readonly onStart: (setup: Setup, bot?: BotSeat) => void;
}

export function Hero({ onStart }: HeroProps): ReactNode {
  const [position] = useState(() => view(create({ seed: 0, fen: SHOWN_POSITION })));
  const [[hand]] = useState(() => drawSample(seedRng(Date.now()), cards, 3));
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
        <small className="muted">{t("hero.note", { count: cards.length })}</small>
      </div>
      <div className="hero-art" aria-hidden="true">
        <MiniBoard shape={position.board} pieces={position.pieces} markers={SHOWN_MARKERS} />
        <div className="hero-hand">
          {hand.map((rule) => (
            <div key={rule.id} className="card">
              <CardFace rule={rule} />
            </div>
          ))}
        </div>
      </div>
    </section>
  );
}
