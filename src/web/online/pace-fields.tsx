import { type ReactNode, useState } from "react";
import {
  type ChoiceTimeout,
  MOST_DAYS_PER_MOVE,
  paceOf,
  type TimeControl,
} from "../../protocol/index.js";
import { Deadlines } from "./deadlines.js";
import { t } from "./messages.js";
import { Select } from "./select.js";
import { clockText, periodText } from "./words.js";

/** The fields of `room.create` that the form sets. With none of them, a room has no limit. */
export interface ChosenPace {
  readonly clock?: TimeControl;
  readonly daysPerMove?: number;
  readonly choiceTimeout?: ChoiceTimeout;
}

interface PaceProps {
  readonly pace: ChosenPace;
  readonly onChange: (pace: ChosenPace) => void;
}

const CLOCKS: readonly TimeControl[] = [
  { initial: 60, increment: 0 },
  { initial: 180, increment: 2 },
  { initial: 300, increment: 3 },
  { initial: 600, increment: 5 },
  { initial: 900, increment: 10 },
  { initial: 1800, increment: 20 },
];
const OTHER_CLOCK: TimeControl = { initial: 1200, increment: 0 };
const DAYS = Array.from({ length: MOST_DAYS_PER_MOVE }, (_, at) => at + 1);
const timeout = (seconds: number): ChoiceTimeout => ({ mode: "timeout-with-default", seconds });
/** The one that is left out is the pace's own. */
const TIMEOUTS = [
  timeout(15),
  timeout(30),
  undefined,
  timeout(120),
  timeout(300),
  { mode: "no-timeout" } as const,
];

const PACES = {
  none: {},
  live: { clock: CLOCKS[3] },
  days: { daysPerMove: 3 },
} satisfies Record<string, ChosenPace>;

function ClockFields({
  pace,
  clock,
  onChange,
}: PaceProps & { readonly clock: TimeControl }): ReactNode {
  const [isOther, setOther] = useState(!CLOCKS.includes(clock));
  const amount = (key: keyof TimeControl, label: string, unit: number, min: number): ReactNode => (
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
  function timeoutText(choiceTimeout: ChoiceTimeout | undefined): string {
    const limit = paceOf({ clock, choiceTimeout }).choiceTimeout;
    return "seconds" in limit ? periodText(limit.seconds) : t("create.choices.none");
  }

  return (
    <div className="room-fields">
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
        value={pace.choiceTimeout}
        textOf={timeoutText}
        onChange={(choiceTimeout) => onChange({ ...pace, choiceTimeout })}
      />
    </div>
  );
}

export function PaceFields({ pace, onChange }: PaceProps): ReactNode {
  const { clock, daysPerMove } = pace;
  const chosen = clock ? "live" : daysPerMove ? "days" : "none";
  return (
    <fieldset className="stack pace">
      <legend>{t("pace")}</legend>
      <div className="paces">
        {(["none", "live", "days"] as const).map((kind) => (
          <label key={kind}>
            <input
              type="radio"
              name="pace"
              checked={kind === chosen}
              onChange={() => onChange(PACES[kind])}
            />
            {t(`pace.${kind}`)}
          </label>
        ))}
      </div>
      {clock && <ClockFields {...{ pace, clock, onChange }} />}
      {daysPerMove && (
        <div className="room-fields">
          <Select
            label={t("create.days")}
            options={DAYS}
            value={daysPerMove}
            textOf={(days) => t("days", { count: days })}
            onChange={(days) => onChange({ daysPerMove: days })}
          />
        </div>
      )}
      <Deadlines pace={paceOf(pace)} />
    </fieldset>
  );
}
