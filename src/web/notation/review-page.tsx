import "./notation.css";
import { ChevronLeft, ChevronRight, List } from "lucide-react";
import { type ReactNode, useEffect, useMemo } from "react";
import { Link, useLocation, useParams } from "wouter";
import { ENGINE_VERSION, replayRecord, type Setup } from "../../chess/index.js";
import { engineSource } from "../game/engine-source.js";
import { GameScreen } from "../game/game-screen.js";
import { adoptGame } from "../library/chess-games.js";
import { gameTitle } from "../library/title.js";
import { IconButton } from "../ui/icon-button.js";
import { notify } from "../ui/notices.js";
import { usePageTitle } from "../ui/use-page-title.js";
import { details, headline, IMPORT_ADDRESS, known, resultOf, reviewAddress } from "./game-words.js";
import { t } from "./messages.js";
import { type ImportedGame, usePgnImport } from "./pgn-import.js";

interface ReviewProps {
  readonly imported: ImportedGame;
  readonly setup: Setup;
  readonly moves: string;
  readonly previous: ImportedGame | undefined;
  readonly next: ImportedGame | undefined;
}

function Review({ imported, setup, moves, previous, next }: ReviewProps): ReactNode {
  const [, navigate] = useLocation();
  const { replay, game } = useMemo(() => {
    const texts = moves === "" ? [] : moves.split("\n");
    const replay = replayRecord({ engineVersion: ENGINE_VERSION, setup, moves: texts });
    const { history, state } = replay;
    const played = { setup, history, origin: history[0]?.before ?? state, fromStart: true };
    // With no seat here, nothing is ever played.
    const game = engineSource(
      { ...played, tags: imported.tags },
      { localSeats: [], play: () => undefined },
    );
    return { replay, game };
  }, [imported, setup, moves]);
  usePageTitle(headline(imported));
  const towards = (other: ImportedGame | undefined): { disabled: boolean; onClick(): void } => ({
    disabled: !other,
    onClick: () => other && navigate(reviewAddress(other), { replace: true }),
  });

  const playerNames = { white: known(imported, "White"), black: known(imported, "Black") };
  const banner = (
    <div className="review-banner">
      <div className="row">
        <Link className="button" href={IMPORT_ADDRESS}>
          <List size={16} aria-hidden />
          {t("review.list")}
        </Link>
        <IconButton icon={ChevronLeft} label={t("review.previous")} {...towards(previous)} />
        <IconButton icon={ChevronRight} label={t("review.next")} {...towards(next)} />
        {game.view.outcome.kind === "playing" && (
          <button
            type="button"
            className="button"
            onClick={() => navigate(adoptGame(replay, { players: playerNames }))}
          >
            {t("review.play")}
          </button>
        )}
      </div>
      <small>
        <b>{resultOf(imported)}</b> {details(imported)}
      </small>
      {imported.problems.map((message) => (
        <small key={message} className="fault">
          {t("review.partial", { message })}
        </small>
      ))}
    </div>
  );
  return <GameScreen {...{ game, banner, playerNames }} title={gameTitle(setup, game.view)} />;
}

/** An imported game, to step through. Looking at it saves nothing. */
export default function ReviewPage(): ReactNode {
  const at = Number(useParams<{ number: string }>().number) - 1;
  const [, navigate] = useLocation();
  const games = usePgnImport()?.games ?? [];
  const imported: ImportedGame | undefined = games[at];
  const missing = !imported?.play;
  useEffect(() => {
    if (!missing) return;
    notify(t("review.gone"));
    navigate(IMPORT_ADDRESS, { replace: true });
  }, [missing, navigate]);
  if (!imported?.play) return null;

  const previous = games.findLast(({ play }, index) => index < at && play);
  const next = games.find(({ play }, index) => index > at && play);
  return <Review key={at} {...imported.play} {...{ imported, previous, next }} />;
}
