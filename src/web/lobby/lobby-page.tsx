import "./lobby.css";
import { FileText } from "lucide-react";
import { lazy, type ReactNode, Suspense, useEffect, useState } from "react";
import { Link, useLocation } from "wouter";
import { useSearch } from "wouter/use-browser-location";
import { SetupError } from "../../chess/index.js";
import { seatFromLink } from "../bot/settings.js";
import { startGame } from "../library/chess-games.js";
import { RecordButton } from "../local/record-button.js";
import { notify } from "../ui/notices.js";
import { type ProblemReport, Problems } from "../ui/problems.js";
import { usePageTitle } from "../ui/use-page-title.js";
import { Hero } from "./hero.js";
import { isGameLink, setupFromLink } from "./link.js";
import { t } from "./messages.js";

// The first click needs neither.
const RecentGames = lazy(() => import("./recent-games.js"));
const CustomGame = lazy(() => import("./custom-game.js"));

/** The address of the game that a link sets up. A bad link gives the lobby's, and a message. */
function followLink(search: string): string {
  try {
    return startGame(setupFromLink(search), seatFromLink(search));
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    notify(t("link.refused", { problems: error.problems.map(({ message }) => message).join(" ") }));
    return "/";
  }
}

export function LobbyPage(): ReactNode {
  const search = useSearch();
  const [, navigate] = useLocation();
  const [report, setReport] = useState<ProblemReport | null>(null);
  usePageTitle(t("title"));
  useEffect(() => {
    // Following a link leaves it, so an effect that runs twice still starts one game.
    if (isGameLink(search) && isGameLink(location.search))
      navigate(followLink(search), { replace: true });
  }, [search, navigate]);
  if (isGameLink(search)) return null;

  return (
    <div className="page lobby">
      <Hero onStart={(setup, bot) => navigate(startGame(setup, bot))} />
      <Suspense>
        <RecentGames />
        <CustomGame />
      </Suspense>
      <Problems report={report} />
      <div className="row lobby-foot">
        <div className="row">
          <Link className="button" href="/import">
            <FileText size={17} aria-hidden />
            {t("import")}
          </Link>
          <RecordButton onRefused={setReport} />
        </div>
        <Link href="/credits">{t("credits")}</Link>
      </div>
    </div>
  );
}
