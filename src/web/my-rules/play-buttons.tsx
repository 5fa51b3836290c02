import { Bot, Play } from "lucide-react";
import type { ReactNode } from "react";
import { useLocation } from "wouter";
import type { Setup } from "../../chess/index.js";
import { botSeatFor } from "../bot/settings.js";
import { BotSettingsFields } from "../bot/settings-fields.js";
import { apartFromOwn } from "../designs/adopt.js";
import { play } from "../local/play.js";
import { proposeOnline } from "../setup/proposal.js";
import { withRulesSwapped } from "../setup/swap-rules.js";
import { t } from "./messages.js";

interface PlayButtonsProps {
  readonly game: Setup;
  /** The words for a game between two people at this screen. */
  readonly label: string;
  readonly disabled?: boolean;
}

/** The three ways to play a design: at one screen, online, or against the bot. */
export function PlayButtons({ game, label, disabled }: PlayButtonsProps): ReactNode {
  const [, navigate] = useLocation();
  return (
    <div className="row play-buttons">
      <button
        type="button"
        className="button primary"
        disabled={disabled}
        onClick={() => play(game, navigate)}
      >
        <Play size={16} aria-hidden />
        {label}
      </button>
      <button
        type="button"
        className="button"
        disabled={disabled}
        onClick={() => navigate(proposeOnline(withRulesSwapped(game, apartFromOwn)))}
      >
        {t("play.online")}
      </button>
      <div className="row">
        <button
          type="button"
          className="button"
          disabled={disabled}
          onClick={() => play(game, navigate, botSeatFor())}
        >
          <Bot size={17} aria-hidden />
          {t("play.bot")}
        </button>
        <BotSettingsFields />
      </div>
    </div>
  );
}
