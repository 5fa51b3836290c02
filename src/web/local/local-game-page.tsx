import { Download } from "lucide-react";
import { type ReactNode, useEffect, useMemo, useState, useSyncExternalStore } from "react";
import { Link, useLocation, useParams } from "wouter";
import { useBot } from "../bot/use-bot.js";
import type { ChessHost, ChessMatch } from "../game/chess-host.js";
import { engineSource } from "../game/engine-source.js";
import { GameScreen } from "../game/game-screen.js";
import { IconButton } from "../ui/icon-button.js";
import { notify } from "../ui/notices.js";
import { usePageTitle } from "../ui/use-page-title.js";
import { t } from "./messages.js";
import { downloadRecord } from "./records.js";
import { hostFor, startGame } from "./saves.js";
import { gameTitle } from "./title.js";

function LocalGame({
  host,
  match,
}: {
  readonly host: ChessHost;
  readonly match: ChessMatch;
}): ReactNode {
  const [, navigate] = useLocation();
  const [round, setRound] = useState(0);
  const bot = useBot(host, match);
  const game = useMemo(() => engineSource(match, bot.controls), [match, bot.controls]);
  const title = gameTitle(match.setup, game.view);
  usePageTitle(title);

  function playAgain(): void {
    navigate(startGame({ ...match.setup, seed: undefined }, [], bot.seat), { replace: true });
    setRound(round + 1);
  }

  return (
    <GameScreen
      key={round}
      game={game}
      title={title}
      {...bot.screen}
      tools={
        <>
          <IconButton
            icon={Download}
            label={t("record.download")}
            disabled={!match.fromStart}
            onClick={() => downloadRecord(match)}
          />
          {bot.tools}
        </>
      }
      afterGame={
        <>
          <button type="button" className="button primary" onClick={playAgain}>
            {t("again")}
          </button>
          <Link className="button" href="/">
            {t("new-game")}
          </Link>
        </>
      }
    />
  );
}

/** A game played in this browser, resumed from the slot that the address names. */
export function LocalGamePage(): ReactNode {
  const { slot } = useParams<{ slot: string }>();
  const [, navigate] = useLocation();
  const host = hostFor(slot);
  const { match, notices } = useSyncExternalStore(host.subscribe, host.getSnapshot);
  // A save that could not be read has a message of its own.
  const [explained] = useState(notices.length > 0);
  useEffect(() => {
    if (match) return;
    if (!explained) notify(t("no-game"));
    navigate("/", { replace: true });
  }, [match, explained, navigate]);
  return match && <LocalGame key={slot} host={host} match={match} />;
}
