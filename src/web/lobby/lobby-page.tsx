import "./lobby.css";
import { FileText } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { Link, useLocation } from "wouter";
import { useSearch } from "wouter/use-browser-location";
import { SetupError } from "../../chess/index.js";
import { seatFromLink } from "../bot/settings.js";
import { openRecord } from "../local/records.js";
import { startGame } from "../local/saves.js";
import { FileButton } from "../ui/file-button.js";
import { notify } from "../ui/notices.js";
import { type ProblemReport, Problems } from "../ui/problems.js";
import { usePageTitle } from "../ui/use-page-title.js";
import { CustomGame } from "./custom-game.js";
import { Hero } from "./hero.js";
import { isGameLink, setupFromLink } from "./link.js";
import { t } from "./messages.js";
import { SavedGames } from "./saved-games.js";

/** The address of the game that a link sets up. A bad link gives the lobby's, and a message. */
function followLink(search: string): string {
  try {
    return startGame(setupFromLink(search), [], seatFromLink(search));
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
    if (isGameLink(search)) navigate(followLink(search), { replace: true });
  }, [search, navigate]);
  if (isGameLink(search)) return null;

  function open(bytes: Uint8Array, name: string): void {
    const opened = openRecord(bytes, name);
    if (typeof opened === "string") navigate(opened);
    else setReport(opened);
  }

  return (
    <div className="page lobby">
      <Hero onStart={(setup, bot) => navigate(startGame(setup, [], bot))} />
      <SavedGames />
      <CustomGame />
      <Problems report={report} />
      <div className="row lobby-foot">
        <div className="row">
          <Link className="button" href="/import">
            <FileText size={17} aria-hidden />
            {t("import")}
          </Link>
          <FileButton label={t("record.open")} accept=".json,application/json" onFile={open} />
        </div>
        <Link href="/credits">{t("credits")}</Link>
      </div>
    </div>
  );
}
