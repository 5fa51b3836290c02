import "./local.css";
import { Download } from "lucide-react";
import { type ReactNode, useMemo, useSyncExternalStore } from "react";
import { Link, Redirect, useLocation, useParams } from "wouter";
import { type GameDetails, type GameRecord, otherColor, outcome } from "../../chess/index.js";
import { BackupNote } from "../backup/backup-note.js";
import { useBot } from "../bot/use-bot.js";
import type { ChessMatch } from "../game/chess-host.js";
import { downloadRecord } from "../game/download-record.js";
import { engineSource } from "../game/engine-source.js";
import { GameScreen } from "../game/game-screen.js";
import type { GameSource } from "../game/source.js";
import { adoptGame, CHESS_GAMES, type OpenChess } from "../library/chess-games.js";
import { asEnded, chessNotesIn, clocksIn, endingIn, playersIn } from "../library/chess-notes.js";
import { keptName } from "../library/seats.js";
import { addressOf, type GameEntry } from "../library/stored-game.js";
import { UnreadableGame } from "../library/unreadable-game.js";
import { useOpenGame } from "../library/use-open-game.js";
import { IconButton } from "../ui/icon-button.js";
import { usePageTitle } from "../ui/use-page-title.js";
import { t } from "./messages.js";
import { play } from "./play.js";

/** Against the bot, the player goes by the name that they use online. */
function detailsOf(
  { notes, history }: ChessMatch,
  entry: GameEntry,
): GameDetails & Pick<GameRecord, "tags" | "clocks"> {
  const { bot, ending, tags } = chessNotesIn(notes);
  const name = keptName();
  const players = { ...(bot && name && { [otherColor(bot.color)]: name }), ...playersIn(notes) };
  const endedAt = entry.summary.isOver ? entry.playedAt : undefined;
  return {
    players,
    bot,
    ending,
    startedAt: entry.startedAt,
    endedAt,
    tags,
    clocks: clocksIn(notes, history),
  };
}

function LocalGame({
  open,
  match,
}: {
  readonly open: OpenChess;
  readonly match: ChessMatch;
}): ReactNode {
  const [, navigate] = useLocation();
  const entry = open.getEntry();
  const notes = useMemo(() => chessNotesIn(match.notes), [match.notes]);
  // A game that was resigned or lost on time is only looked at.
  const isClosed = endingIn(notes) !== undefined && outcome(match.state).kind === "playing";
  const seated = useMemo(() => (isClosed ? { ...match, moves: [] } : match), [isClosed, match]);
  const bot = useBot(open.host, seated, open.isFollowing);
  const game = useMemo((): GameSource => {
    const played = { ...match, details: detailsOf(match, entry) };
    const source = engineSource(played, bot.controls);
    if (!isClosed) return source;
    return {
      ...source,
      ...asEnded(source.view, notes),
      moves: [],
      localSeats: [],
      undo: undefined,
    };
  }, [match, entry, notes, isClosed, bot.controls]);
  const title = entry.name ?? entry.summary.title;
  usePageTitle(title);

  const playAgain = (): void =>
    play({ ...match.setup, seed: undefined }, navigate, bot.seat ?? undefined);
  function download(): void {
    const record = game.record?.();
    if (record) downloadRecord(record);
  }
  const playOn = (): void =>
    navigate(
      adoptGame(match, { bot: notes.bot, players: playersIn({ ...notes, bot: undefined }) }),
    );

  return (
    <GameScreen
      game={game}
      title={title}
      {...bot.screen}
      playerNames={playersIn(match.notes)}
      tools={
        <>
          <IconButton
            icon={Download}
            label={t("record.download")}
            disabled={!match.fromStart}
            onClick={download}
          />
          {!isClosed && bot.tools}
        </>
      }
      footnote={<BackupNote />}
      afterGame={
        <>
          <button type="button" className="button primary" onClick={isClosed ? playOn : playAgain}>
            {t(isClosed ? "play-on" : "again")}
          </button>
          <Link className="button" href="/">
            {t("new-game")}
          </Link>
          <div className="result-note">
            <BackupNote />
          </div>
        </>
      }
    />
  );
}

function Opened({ open }: { readonly open: OpenChess }): ReactNode {
  const { match } = useSyncExternalStore(open.host.subscribe, open.host.getSnapshot);
  const { summary } = useSyncExternalStore(open.subscribe, open.getEntry);
  if (summary.isAnalysis) return <Redirect to={addressOf(open.getEntry())} replace />;
  if (!match) return <UnreadableGame summary={summary} text={open.text} />;
  return <LocalGame open={open} match={match} />;
}

/** A game played in this browser, resumed from the library. */
export default function LocalGamePage(): ReactNode {
  const { id } = useParams<{ id: string }>();
  const open = useOpenGame(CHESS_GAMES, id);
  return open && <Opened key={id} open={open} />;
}
