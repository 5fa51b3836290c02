import { Microscope } from "lucide-react";
import type { ReactNode } from "react";
import { useLocation } from "wouter";
import { hasSecrets } from "../../chess/index.js";
import { IconButton } from "../ui/icon-button.js";
import { notify } from "../ui/notices.js";
import { ANALYSIS_ADDRESS, type AnalysisRequest } from "./analysis-request.js";
import { t } from "./messages.js";
import type { GameSource } from "./source.js";

interface AnalysisButtonProps extends Pick<AnalysisRequest, "at" | "home" | "review"> {
  readonly game: GameSource;
}

/** An analysis shows everything, so a game in progress must have nothing to hide. An online one has no record. */
function mayBeAnalysed({ record, view, stateAt }: GameSource): boolean {
  if (view.outcome.kind !== "playing") return record !== undefined;
  const first = stateAt?.(0);
  return record !== undefined && first !== undefined && !hasSecrets(first) && !view.choice?.secret;
}

/** Opens a game on the analysis board. With `review`, it is a button in words that also starts the review. */
export function AnalysisButton({ game, ...request }: AnalysisButtonProps): ReactNode {
  const [, navigate] = useLocation();
  if (!mayBeAnalysed(game)) return null;
  function open(): void {
    const record = game.record?.();
    if (record) navigate(ANALYSIS_ADDRESS, { state: { ...request, record } });
    else notify(t("analysis.lost"));
  }
  if (!request.review) return <IconButton icon={Microscope} label={t("analysis")} onClick={open} />;
  return (
    <button type="button" className="button" onClick={open}>
      {t("analysis.review")}
    </button>
  );
}
