import type { ReactNode } from "react";
import { itemsOf } from "../../../chess/rules/authoring.js";
import { t } from "../words/messages.js";
import { LinePicker, type PickerProps } from "./pickers.js";

/** Ranks that a rule counts from 1 at each side's own edge. */
export function OwnRankPicker({ value, onChange, ...props }: PickerProps): ReactNode {
  const shifted = (ranks: PickerProps["value"], by: number): number[] | undefined =>
    ranks === undefined
      ? undefined
      : itemsOf(ranks)
          .map((rank) => Number(rank) + by)
          .sort((one, other) => one - other);
  return (
    <>
      <LinePicker
        {...props}
        line="row"
        hasLast={false}
        value={shifted(value, -1)}
        onChange={(ranks) => onChange(shifted(ranks, 1))}
      />
      <p className="hint">{t("ranks.own")}</p>
    </>
  );
}
