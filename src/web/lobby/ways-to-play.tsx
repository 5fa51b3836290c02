import { Bot, Globe, Users } from "lucide-react";
import type { ReactNode } from "react";
import type { BotSeat } from "../../bot/seat.js";
import type { Setup } from "../../chess/index.js";
import { botSeatFor } from "../bot/settings.js";
import { RuleEmblem } from "../cards/rule-emblem.js";
import { t } from "./messages.js";
import ways from "./ways.json" with { type: "json" };

const ICONS = { bot: Bot, screen: Users, friend: Globe };

interface WaysProps {
  readonly onStart: (setup: Setup, bot?: BotSeat) => void;
  readonly onInvite: (setup: Setup) => void;
}

/** Each way to play, one click from a game with the bot, at this screen or with a friend. */
export function WaysToPlay({ onStart, onInvite }: WaysProps): ReactNode {
  return (
    <ul className="ways plain-list" aria-label={t("ways.title")}>
      {ways.map((way) => {
        const button = (kind: keyof typeof ICONS, onClick: () => void): ReactNode => {
          const Icon = ICONS[kind];
          const label = t(`ways.${kind}.label`, { name: way.name });
          return (
            <button type="button" className="button" aria-label={label} onClick={onClick}>
              <Icon size={16} aria-hidden />
              {t(`ways.${kind}`)}
            </button>
          );
        };
        return (
          <li key={way.id} className="way panel">
            <RuleEmblem rule={way} />
            <div>
              <h2 className="way-name">{way.name}</h2>
              <p className="muted">{way.description}</p>
            </div>
            <div className="row">
              {button("bot", () => onStart(way.setup, botSeatFor()))}
              {button("screen", () => onStart(way.setup))}
              {button("friend", () => onInvite(way.setup))}
            </div>
          </li>
        );
      })}
    </ul>
  );
}
