import "./local.css";
import { Download } from "lucide-react";
import { type ReactNode, useMemo, useSyncExternalStore } from "react";
import { Link, useLocation, useParams } from "wouter";
import {
  type GameDetails,
  otherColor,
  recordOf,
  withoutSealedAnswer,
  writeRecord,
} from "../../chess/index.js";
import { BackupNote } from "../backup/backup-note.js";
import { useBot } from "../bot/use-bot.js";
import type { ChessMatch } from "../game/chess-host.js";
import { engineSource } from "../game/engine-source.js";
import { GameScreen } from "../game/game-screen.js";
import type { GameSource } from "../game/source.js";
import { adoptGame, CHESS_GAMES, type OpenChess } from "../library/chess-games.js";
import { asEnded, chessNotesIn, playersIn } from "../library/chess-notes.js";
import { keptName } from "../library/seats.js";
import type { GameEntry } from "../library/stored-game.js";
import { UnreadableGame } from "../library/unreadable-game.js";
import { useOpenGame } from "../library/use-open-game.js";
import { download } from "../ui/download.js";
import { IconButton } from "../ui/icon-button.js";
import { usePageTitle } from "../ui/use-page-title.js";
import { t } from "./messages.js";
import { play } from "./play.js";

/** Against the bot, the player goes by the name that they use online. */
function detailsOf({ notes }: ChessMatch, entry: GameEntry): GameDetails {
  const { bot, ending } = chessNotesIn(notes);
  const name = keptName();
  const players = { ...(bot && name && { [otherColor(bot.color)]: name }), ...playersIn(notes) };
  const endedAt = entry.summary.isOver ? entry.playedAt : undefined;
  return { players, bot, ending, startedAt: entry.startedAt, endedAt };
}

function downloadRecord(match: ChessMatch, entry: GameEntry): void {
  const { tags } = chessNotesIn(match.notes);
  const record = { ...recordOf(withoutSealedAnswer(match), detailsOf(match, entry)), tags };
  const day = (record.startedAt ?? new Date().toISOString()).slice(0, 10);
  download(`houserules-${day}.json`, writeRecord(record));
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
  const isClosed = notes.ending !== undefined;
  const seated = useMemo(() => (isClosed ? { ...match, moves: [] } : match), [isClosed, match]);
  const bot = useBot(open.host, seated, open.isFollowing);
  const game = useMemo((): GameSource => {
    const played = { ...match, tags: notes.tags, details: detailsOf(match, entry) };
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
  const playOn = (): void => navigate(adoptGame(match, { bot: notes.bot, players: notes.players }));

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
            onClick={() => downloadRecord(match, entry)}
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
  if (!match) return <UnreadableGame summary={summary} text={open.text} />;
  return <LocalGame open={open} match={match} />;
}

/** A game played in this browser, resumed from the library. */
export default function LocalGamePage(): ReactNode {
  const { id } = useParams<{ id: string }>();
  const open = useOpenGame(CHESS_GAMES, id);
  return open && <Opened key={id} open={open} />;
}
