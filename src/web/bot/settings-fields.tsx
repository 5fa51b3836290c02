import type { ReactNode } from "react";
import { colorName } from "../../messages/index.js";
import { t } from "./messages.js";
import {
  type BotSettings,
  changeBotSettings,
  LEVELS,
  levelName,
  SIDES,
  useBotSettings,
} from "./settings.js";

interface SeatFieldsProps {
  readonly settings: BotSettings;
  readonly sides: readonly BotSettings["side"][];
  readonly onChange: (change: Partial<BotSettings>) => void;
}

export function SeatFields({ settings, sides, onChange }: SeatFieldsProps): ReactNode {
  const levels = [...new Set([...LEVELS, settings.difficulty])].sort((a, b) => a - b);
  return (
    <div className="row">
      <label className="field">
        {t("side")}
        <select
          className="input"
          value={settings.side}
          onChange={({ currentTarget }) => onChange({ side: sides[currentTarget.selectedIndex] })}
        >
          {sides.map((side) => (
            <option key={side} value={side}>
              {side === "random" ? t("side.random") : colorName(side)}
            </option>
          ))}
        </select>
      </label>
      <label className="field">
        {t("level")}
        <select
          className="input"
          value={settings.difficulty}
          onChange={({ currentTarget }) => onChange({ difficulty: Number(currentTarget.value) })}
        >
          {levels.map((level) => (
            <option key={level} value={level}>
              {levelName(level)}
            </option>
          ))}
        </select>
      </label>
    </div>
  );
}

/** The side and level of the next game against the bot. */
export function BotSettingsFields(): ReactNode {
  return <SeatFields settings={useBotSettings()} sides={SIDES} onChange={changeBotSettings} />;
}
