import "./lobby.css";
import { FileText, Microscope } from "lucide-react";
import { lazy, type ReactNode, Suspense, useEffect, useEffectEvent, useRef, useState } from "react";
import { Link, useLocation } from "wouter";
import { useSearch } from "wouter/use-browser-location";
import type { BotSeat } from "../../bot/seat.js";
import type { Setup } from "../../chess/index.js";
import { ANALYSIS_ADDRESS } from "../game/analysis-request.js";
import { RecordButton } from "../local/record-button.js";
import { notify } from "../ui/notices.js";
import { type ProblemReport, Problems } from "../ui/problems.js";
import { usePageTitle } from "../ui/use-page-title.js";
import { Hero } from "./hero.js";
import { isGameLink } from "./link-keys.js";
import { t } from "./messages.js";
import { WaysToPlay } from "./ways-to-play.js";

// The first paint waits for none of these, nor for the engine that they bring.
const RecentGames = lazy(() => import("./recent-games.js"));
const CustomGame = lazy(() => import("./custom-game.js"));
type Starter = typeof import("./start.js");
const loadStarter = (): Promise<Starter> => import("./start.js");

export function LobbyPage(): ReactNode {
  const search = useSearch();
  const [, navigate] = useLocation();
  const [report, setReport] = useState<ProblemReport | null>(null);
  usePageTitle(t("title"));

  /** Starting a game leaves this address, so a second click that was waiting starts none. */
  function start(addressBy: (starter: Starter) => string, replace = false): void {
    const { href } = location;
    loadStarter().then(
      (starter) => location.href === href && navigate(addressBy(starter), { replace }),
      () => notify(t("start.failed")),
    );
  }
  const isInviting = useRef(false);
  function invite(setup: Setup): void {
    if (isInviting.current) return;
    isInviting.current = true;
    const { href } = location;
    import("./invite.js")
      .then((inviter) => inviter.invite(setup))
      .then(
        (address) => address && location.href === href && navigate(address),
        () => notify(t("start.failed")),
      )
      .finally(() => {
        isInviting.current = false;
      });
  }
  const begin = (setup: Setup, bot?: BotSeat): void =>
    start(({ startGame }) => startGame(setup, bot));
  const arrive = useEffectEvent((query: string) => {
    if (isGameLink(query)) start(({ followLink }) => followLink(query), true);
    // Fetched now, it is here for the first click, which reports any failure.
    else loadStarter().catch(() => undefined);
  });
  useEffect(() => arrive(search), [search]);
  if (isGameLink(search)) return null;

  return (
    <div className="page lobby">
      <Hero onStart={begin} />
      <WaysToPlay onStart={begin} onInvite={invite} />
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
          <Link className="button" href={ANALYSIS_ADDRESS}>
            <Microscope size={17} aria-hidden />
            {t("analysis")}
          </Link>
          <RecordButton onRefused={setReport} />
        </div>
        <Link href="/credits">{t("credits")}</Link>
      </div>
    </div>
  );
}
