import { type ReactNode, useState } from "react";
import { COLORS } from "../../chess/index.js";
import { colorName } from "../../messages/index.js";
import type { ChoiceTimeout, TimeControl } from "../../protocol/index.js";
import { t } from "./messages.js";
import { clockText } from "./words.js";

export interface Pace {
  readonly color: "white" | "black" | "random";
  readonly clock: TimeControl | null;
  readonly choiceTimeout: ChoiceTimeout;
}

const CLOCKS: readonly (TimeControl | null)[] = [
  null,
  { initial: 60, increment: 0 },
  { initial: 180, increment: 2 },
  { initial: 300, increment: 3 },
  { initial: 600, increment: 5 },
  { initial: 900, increment: 10 },
  { initial: 1800, increment: 20 },
];
const OTHER_CLOCK: TimeControl = { initial: 1200, increment: 0 };
const TIMEOUTS: readonly ChoiceTimeout[] = [
  ...[15, 30, 60, 120, 300].map((seconds) => ({ mode: "timeout-with-default", seconds }) as const),
  { mode: "no-timeout" },
];

export const USUAL_PACE: Pace = { color: "random", clock: null, choiceTimeout: TIMEOUTS[2] };

interface SelectProps<T> {
  readonly label: string;
  readonly options: readonly T[];
  readonly value: T;
  readonly textOf: (option: T) => string;
  readonly onChange: (option: T) => void;
}

function Select<T>({ label, options, value, textOf, onChange }: SelectProps<T>): ReactNode {
  return (
    <label className="field">
      {label}
      <select
        className="input"
        value={options.indexOf(value)}
        onChange={({ currentTarget }) => onChange(options[Number(currentTarget.value)])}
      >
        {options.map((option, index) => (
          <option key={textOf(option)} value={index}>
            {textOf(option)}
          </option>
        ))}
      </select>
    </label>
  );
}

interface PaceFieldsProps {
  readonly pace: Pace;
  readonly onChange: (pace: Pace) => void;
}

export function PaceFields({ pace, onChange }: PaceFieldsProps): ReactNode {
  const { color, clock, choiceTimeout } = pace;
  const [isOther, setOther] = useState(!CLOCKS.includes(clock));
  const amount = (key: keyof TimeControl, label: string, unit: number, min: number): ReactNode =>
    clock && (
      <label className="field">
        {label}
        <input
          className="input"
          type="number"
          required
          {...{ min, max: 1440, step: "any", defaultValue: clock[key] / unit }}
          onChange={({ currentTarget }) =>
            onChange({ ...pace, clock: { ...clock, [key]: Number(currentTarget.value) * unit } })
          }
        />
      </label>
    );

  return (
    <>
      <Select<Pace["color"]>
        label={t("create.color")}
        options={["random", ...COLORS]}
        value={color}
        textOf={(option) => (option === "random" ? t("create.color.random") : colorName(option))}
        onChange={(next) => onChange({ ...pace, color: next })}
      />
      <Select
        label={t("create.clock")}
        options={[...CLOCKS, OTHER_CLOCK]}
        value={isOther ? OTHER_CLOCK : clock}
        textOf={(option) => (option === OTHER_CLOCK ? t("clock.other") : clockText(option))}
        onChange={(next) => {
          setOther(next === OTHER_CLOCK);
          onChange({ ...pace, clock: next });
        }}
      />
      {isOther && amount("initial", t("create.minutes"), 60, 0.25)}
      {isOther && amount("increment", t("create.increment"), 1, 0)}
      <Select
        label={t("create.choices")}
        options={TIMEOUTS}
        value={choiceTimeout}
        textOf={(option) =>
          "seconds" in option ? t("seconds", { seconds: option.seconds }) : t("create.choices.none")
        }
        onChange={(next) => onChange({ ...pace, choiceTimeout: next })}
      />
    </>
  );
}
