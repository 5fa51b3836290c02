import "./setup-form.css";
import { type ReactNode, useState } from "react";
import type { Rule, Setup } from "../../chess/index.js";
import { useOwnRules } from "../designs/own-rules.js";
import { relettered } from "../setup/sketch-fen.js";
import { rulesHeldBy } from "../setup/swap-rules.js";
import { DraftField } from "./draft-field.js";
import type { SetupFieldProps } from "./field.js";
import { HandicapsField } from "./handicaps-field.js";
import { LayoutField } from "./layout-field.js";
import { RulesField } from "./rules-field.js";

/** Every field of a game's setup, for any screen that starts a game. A new field is one line here. */
export function SetupForm({ setup, onChange }: Omit<SetupFieldProps, "ownRules">): ReactNode {
  const [loaded, setLoaded] = useState<readonly Rule[]>(() => [
    ...new Map(rulesHeldBy(setup).map((rule) => [rule.id, rule])).values(),
  ]);
  const own = useOwnRules();
  const others = loaded.filter((rule) => !own.some(({ id }) => id === rule.id));
  const change = (next: Setup): void => onChange(relettered(next));
  const field = { setup, onChange: change, ownRules: [...own, ...others] };
  const remember = (rule: Rule): void =>
    setLoaded([...loaded.filter(({ id }) => id !== rule.id), rule]);
  return (
    <div className="setup-form">
      <LayoutField setup={setup} onChange={onChange} />
      <RulesField {...field} onLoad={remember} />
      <HandicapsField {...field} />
      <DraftField {...field} />
    </div>
  );
}
