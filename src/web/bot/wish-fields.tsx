import type { ReactNode } from "react";
import { colorName } from "../../messages/index.js";
import { t } from "./messages.js";
import { changeWish, LEVELS, levelName, SIDES, useWish, type Wish } from "./wish.js";

interface SeatFieldsProps {
  readonly wish: Wish;
  readonly sides: readonly Wish["side"][];
  readonly onChange: (change: Partial<Wish>) => void;
}

export function SeatFields({ wish, sides, onChange }: SeatFieldsProps): ReactNode {
  const levels = [...new Set([...LEVELS, wish.difficulty])].sort((a, b) => a - b);
  return (
    <div className="row">
      <label className="field">
        {t("side")}
        <select
          className="input"
          value={wish.side}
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
          value={wish.difficulty}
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
export function WishFields(): ReactNode {
  return <SeatFields wish={useWish()} sides={SIDES} onChange={changeWish} />;
}
