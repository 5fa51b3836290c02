import { ArrowLeftRight, Check, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import type { Comparison } from "../model/both-colours.js";
import { t } from "../words/messages.js";

interface ColourCheckProps {
  readonly comparison: Comparison | null;
  readonly onSwap: (comparison: Comparison) => void;
}

/** Says whether the game so far goes the same way with the colours swapped, and offers to show that game. */
export function ColourCheck({ comparison, onSwap }: ColourCheckProps): ReactNode {
  if (!comparison) return <p className="colour-check muted">{t("twin.unknown")}</p>;
  const { difference } = comparison;
  return (
    <div className="colour-check" data-differs={difference ? true : undefined}>
      {difference ? <TriangleAlert size={16} aria-hidden /> : <Check size={16} aria-hidden />}
      <p aria-live="polite">
        {difference ? (
          <>
            <strong>{t("twin.differs")}</strong>{" "}
            {t(difference.after ? "twin.contrast.after" : "twin.contrast", {
              ...difference,
              after: difference.after ?? "",
            })}
          </>
        ) : (
          t("twin.same")
        )}
      </p>
      <button type="button" className="chip" onClick={() => onSwap(comparison)}>
        <ArrowLeftRight size={14} aria-hidden />
        {t("twin.swap")}
      </button>
    </div>
  );
}
