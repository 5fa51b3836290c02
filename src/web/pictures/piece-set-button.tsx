import { Languages } from "lucide-react";
import type { ReactNode } from "react";
import { translator } from "../../messages/index.js";
import { useSwitch } from "../ui/stored-switch.js";
import type { PieceLook } from "./piece-image.js";
import { internationalPieces } from "./piece-looks.js";
import { SET_PIECES } from "./piece-sets.js";

const t = translator({
  international: "Show international pieces",
  traditional: "Show traditional pieces",
});

interface PieceSetButtonProps {
  readonly pieceTypes: readonly PieceLook[];
}

/** Changes between the two sets, in every game. Nothing is shown for pieces that have one drawing. */
export function PieceSetButton({ pieceTypes }: PieceSetButtonProps): ReactNode {
  const isInternational = useSwitch(internationalPieces);
  if (!pieceTypes.some(({ picture }) => SET_PIECES.has(picture))) return null;
  const label = t(isInternational ? "traditional" : "international");
  const onClick = (): void => internationalPieces.set(!isInternational);
  return (
    <button type="button" className="button" title={label} onClick={onClick}>
      <Languages size={16} aria-hidden />
      <span>{label}</span>
    </button>
  );
}
