import "./secrets.css";
import { type ReactNode, useMemo, useState } from "react";
import { COLORS, type Color } from "../../chess/index.js";
import type { Names } from "../../messages/index.js";
import { t } from "./messages.js";
import type { GameSource } from "./source.js";

interface Viewpoint {
  /** Null for all in sight. */
  readonly side: Color | null;
  readonly onSide: (side: Color | null) => void;
}

/** A game whose secrets are shown, as it looked to the side that has been picked. */
export function usePerspective(whole: GameSource): Viewpoint & { readonly game: GameSource } {
  const [picked, onSide] = useState<Color | null>(null);
  const { seenBy, view } = whole;
  const side = seenBy ? picked : null;
  const sight = useMemo(() => {
    const seen = side && seenBy?.(side);
    // An ending off the board is not in the states.
    if (!seen || view.outcome.kind === "playing") return seen;
    return { ...seen, view: { ...seen.view, choice: null, outcome: view.outcome } };
  }, [side, seenBy, view]);
  return { game: sight ? { ...whole, ...sight } : whole, side, onSide };
}

export function PerspectivePicker({
  side,
  onSide,
  names,
}: Viewpoint & { readonly names: Names }): ReactNode {
  return (
    <fieldset className="perspective" aria-label={t("perspective")}>
      <span className="muted" aria-hidden>
        {t("perspective")}
      </span>
      {[...COLORS, null].map((option) => (
        <button
          key={option}
          type="button"
          className="button"
          aria-pressed={option === side}
          onClick={() => onSide(option)}
        >
          {option ? names.side(option) : t("perspective.all")}
        </button>
      ))}
    </fieldset>
  );
}
