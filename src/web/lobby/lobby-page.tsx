import "./lobby.css";
import { FileText } from "lucide-react";
import { lazy, type ReactNode, Suspense, useState } from "react";
import { Link } from "wouter";
import { useSearch } from "wouter/use-browser-location";
import { RecordButton } from "../local/record-button.js";
import { type ProblemReport, Problems } from "../ui/problems.js";
import { usePageTitle } from "../ui/use-page-title.js";
import { Hero } from "./hero.js";
import { isGameLink } from "./link.js";
import { t } from "./messages.js";
import type { GameRequest } from "./start-game.js";

// The front page shows without these.
const StartGame = lazy(() => import("./start-game.js"));
const RecentGames = lazy(() => import("./recent-games.js"));
const CustomGame = lazy(() => import("./custom-game.js"));

export function LobbyPage(): ReactNode {
  const search = useSearch();
  const [request, setRequest] = useState<GameRequest | null>(null);
  const [report, setReport] = useState<ProblemReport | null>(null);
  usePageTitle(t("title"));
  if (isGameLink(search)) return <StartGame key={search} request={search} />;

  return (
    <div className="page lobby">
      <Hero onStart={(setup, bot) => setRequest({ setup, bot })} />
      <Suspense>{request && <StartGame request={request} />}</Suspense>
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
