import "./notation.css";
import { ChevronLeft, ChevronRight, List } from "lucide-react";
import { type ReactNode, useEffect, useSyncExternalStore } from "react";
import { Link, useLocation, useParams } from "wouter";
import { useHistoryState } from "wouter/use-browser-location";
import { AnalysisScreen } from "../analysis/analysis-screen.js";
import { Analysis } from "../analysis/model/analysis.js";
import { IconButton } from "../ui/icon-button.js";
import { notify } from "../ui/notices.js";
import { Faults } from "./game-list.js";
import { details, headline, IMPORT_ADDRESS, resultOf, reviewAddress } from "./game-words.js";
import { t } from "./messages.js";
import { type ImportedGame, recordIn, usePgnImport } from "./pgn-import.js";

/** Those that have been edited, so that going back to one shows its edits. */
const edited = new WeakMap<ImportedGame, Analysis>();
let shown: { readonly imported: ImportedGame; readonly analysis: Analysis } | undefined;

function analysisOf(imported: ImportedGame): Analysis | null {
  if (shown?.imported === imported) return shown.analysis;
  if (shown?.analysis.address) edited.set(shown.imported, shown.analysis);
  const record = recordIn(imported);
  const analysis = edited.get(imported) ?? (record && Analysis.ofRecord(record));
  shown = analysis ? { imported, analysis } : undefined;
  return analysis;
}

interface ReviewProps {
  readonly imported: ImportedGame;
  readonly analysis: Analysis;
  readonly previous: ImportedGame | undefined;
  readonly next: ImportedGame | undefined;
}

function Review({ imported, analysis, previous, next }: ReviewProps): ReactNode {
  const [here, navigate] = useLocation();
  const address = useSyncExternalStore(analysis.subscribe, () => analysis.address);
  // The import does not outlast a reload, which then leads to the analysis in the library.
  useEffect(() => {
    if (address) navigate(here, { replace: true, state: address });
  }, [address, here, navigate]);
  const towards = (other: ImportedGame | undefined): { disabled: boolean; onClick(): void } => ({
    disabled: !other,
    onClick: () => other && navigate(reviewAddress(other), { replace: true }),
  });

  const banner = (
    <div className="review-banner">
      <div className="row">
        <Link
          className="button icon"
          href={IMPORT_ADDRESS}
          title={t("review.list")}
          aria-label={t("review.list")}
        >
          <List size={19} aria-hidden />
        </Link>
        <IconButton icon={ChevronLeft} label={t("review.previous")} {...towards(previous)} />
        <IconButton icon={ChevronRight} label={t("review.next")} {...towards(next)} />
        <small title={details(imported)}>
          <b>{resultOf(imported)}</b> {details(imported)}
        </small>
      </div>
      <Faults game={imported} isOpen />
    </div>
  );
  return <AnalysisScreen {...{ analysis, banner }} tabName={headline(imported)} />;
}

/** An imported game on the analysis board. Looking at it saves nothing. */
export default function ReviewPage(): ReactNode {
  const at = Number(useParams<{ number: string }>().number) - 1;
  const [, navigate] = useLocation();
  const keptAt = useHistoryState<string | null>();
  const games = usePgnImport()?.games ?? [];
  const imported: ImportedGame | undefined = games[at];
  const analysis = imported && analysisOf(imported);
  const missing = !analysis;
  useEffect(() => {
    if (!missing) return;
    if (!keptAt) notify(t("review.gone"));
    navigate(keptAt ?? IMPORT_ADDRESS, { replace: true });
  }, [missing, keptAt, navigate]);
  if (!analysis) return null;

  const previous = games.findLast(({ play }, index) => index < at && play);
  const next = games.find(({ play }, index) => index > at && play);
  return <Review key={analysis.key} {...{ imported, analysis, previous, next }} />;
}
