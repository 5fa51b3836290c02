import { ArrowLeftRight, Check, TriangleAlert } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import type { Rule } from "../../../chess/index.js";
import { IconButton } from "../../ui/icon-button.js";
import { type Comparison, compareColours } from "../model/both-colours.js";
import type { Trial } from "../model/trial.js";
import { t } from "../words/messages.js";

/** The comparison plays many moves, so it waits for a pause in the typing. */
const PAUSE_MS = 200;

interface ColourCheckProps {
  readonly trial: Trial;
  readonly rule: Rule;
  readonly onSwap: (twin: Trial) => void;
}

function Verdict({ comparison }: { readonly comparison: Comparison | null }): ReactNode {
  if (!comparison) return t("twin.unknown");
  if (!comparison.difference) return t("twin.same");
  const { after, ...contrast } = comparison.difference;
  return (
    <>
      <strong>{t("twin.differs")}</strong>{" "}
      {after ? t("twin.contrast.after", { ...contrast, after }) : t("twin.contrast", contrast)}
    </>
  );
}

/** Says whether the game so far goes the same way with the colours swapped, and offers to show that game. */
export function ColourCheck({ trial, rule, onSwap }: ColourCheckProps): ReactNode {
  const [checked, setChecked] = useState<{ trial: Trial; comparison: Comparison | null }>();
  useEffect(() => {
    const check = (): void => setChecked({ trial, comparison: compareColours(trial, rule) });
    const timer = setTimeout(check, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [trial, rule]);
  const comparison = checked?.comparison;
  const Icon = comparison?.difference ? TriangleAlert : Check;

  function swap(): void {
    const twin = compareColours(trial, rule)?.twin;
    if (twin) onSwap(twin);
  }

  return (
    <div className="colour-check" data-differs={comparison?.difference ? true : undefined}>
      {comparison && <Icon size={16} aria-hidden />}
      <p aria-live="polite" aria-busy={checked?.trial !== trial}>
        {checked && <Verdict comparison={checked.comparison} />}
      </p>
      <IconButton
        icon={ArrowLeftRight}
        label={t("twin.swap")}
        disabled={!comparison}
        onClick={swap}
      />
    </div>
  );
}
