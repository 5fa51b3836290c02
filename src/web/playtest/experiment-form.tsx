import type { ReactNode } from "react";
import type { Variant } from "../../chess/index.js";
import { NumberField } from "../ui/number-field.js";
import { type Experiment, RIVAL_CARDS } from "./experiment.js";
import { t } from "./messages.js";

const USES = ["white", "black", "draft"] as const;
const GAME_COUNTS = [20, 100, 400, 1000];
const NODE_COUNTS = [500, 2000, 10_000] as const;

interface FormProps {
  readonly experiment: Experiment;
  readonly variants: readonly Variant[];
  /** There is no rule to place in a variant. */
  readonly isWholeGame: boolean;
  readonly onChange: (change: Partial<Experiment>) => void;
}

export function ExperimentForm(props: FormProps): ReactNode {
  const { experiment, variants, isWholeGame, onChange } = props;
  const select = <Key extends Exclude<keyof Experiment, "seed">>(
    key: Key,
    options: readonly (readonly [value: Experiment[Key], label: string])[],
  ): ReactNode => (
    <label className="field">
      {t(key)}
      <select
        className="input"
        value={experiment[key]}
        onChange={({ currentTarget }) =>
          onChange({ [key]: options[currentTarget.selectedIndex][0] })
        }
      >
        {options.map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    </label>
  );
  return (
    <div className="row">
      {!isWholeGame &&
        select(
          "variant",
          variants.map(({ id, name }) => [id, name]),
        )}
      {!isWholeGame &&
        select(
          "use",
          USES.map((use) => [use, t(`use.${use}`, { count: RIVAL_CARDS })]),
        )}
      {select(
        "games",
        GAME_COUNTS.map((count) => [count, String(count)]),
      )}
      {select(
        "nodes",
        NODE_COUNTS.map((count) => [count, t(`nodes.${count}`)]),
      )}
      <NumberField
        label={t("seed")}
        value={experiment.seed}
        placeholder="1"
        onChange={(seed) => onChange({ seed })}
      />
    </div>
  );
}
