import "./local.css";
import { Download } from "lucide-react";
import { type ReactNode, useMemo, useSyncExternalStore } from "react";
import { Link, Redirect, useLocation, useParams } from "wouter";
import {
  COLORS,
  type GameDetails,
  type GameRecord,
  hasSecrets,
  type Move,
  otherColor,
  outcome,
  undealt,
} from "../../chess/index.js";
import { sideName } from "../../messages/index.js";
import { BackupNote } from "../backup/backup-note.js";
import { useBot } from "../bot/use-bot.js";
import type { ChessMatch } from "../game/chess-host.js";
import { downloadRecord } from "../game/download-record.js";
import { engineSource, knownSource } from "../game/engine-source.js";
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
import { dealtPiles } from "./dealt-piles.js";
import { t } from "./messages.js";
import { play } from "./play.js";
import { ResignButton } from "./resign-button.js";
import { useSharedScreen } from "./use-shared-screen.js";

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
  const isSecret = hasSecrets(match.state);
  const isVeiled = isSecret && !isClosed && match.moves.length > 0;
  const person = notes.bot && otherColor(notes.bot.color);
  const shared = useSharedScreen(match, isVeiled && !person);
  const viewer = person ?? shared.viewer;
  // Nobody gets a hint for a side that is not at the screen.
  const isIdle = isClosed || shared.handOver !== undefined;
  const seated = useMemo(() => {
    const mayAct = ({ player }: Move): boolean =>
      !isIdle && (person !== undefined || !isVeiled || player === viewer);
    return { ...match, moves: match.moves.filter(mayAct) };
  }, [match, isIdle, isVeiled, person, viewer]);
  const bot = useBot(open.host, seated, open.isFollowing);
  const game = useMemo((): GameSource => {
    const played = { ...match, details: detailsOf(match, entry) };
    if (isVeiled) return knownSource(played, viewer, bot.controls.play);
    // A move that is taken back would be played again by someone who has seen everything.
    const source = engineSource(played, { ...bot.controls, ...(isSecret && { undo: undefined }) });
    if (!isClosed) return source;
    return {
      ...source,
      ...asEnded(source.view, notes),
      moves: [],
      localSeats: [],
      undo: undefined,
    };
  }, [match, entry, notes, isClosed, isSecret, isVeiled, viewer, bot.controls]);
  const piles = useMemo(() => dealtPiles(match.setup), [match.setup]);
  const title = entry.name ?? entry.summary.title;
  usePageTitle(title);

  const playAgain = (): void =>
    play({ ...undealt(match.setup), seed: undefined }, navigate, bot.seat ?? undefined);
  function download(): void {
    const record = game.record?.();
    if (record) downloadRecord(record);
  }
  function resign(): void {
    const result = viewer === "white" ? "0-1" : "1-0";
    open.host.annotate({ ...match.notes, ending: { result, reasonKey: "room.win.resignation" } });
  }
  const mayPlayOn = isClosed && !isSecret;
  const playOn = (): void =>
    navigate(
      adoptGame(match, { bot: notes.bot, players: playersIn({ ...notes, bot: undefined }) }),
    );

  return (
    <GameScreen
      game={game}
      title={title}
      {...bot.screen}
      home={person ?? viewer ?? shared.handOver?.player}
      handOver={shared.handOver}
      guessing={{ gameId: entry.id, guessers: person ? [person] : COLORS, piles }}
      playerNames={playersIn(match.notes)}
      tools={
        <>
          {isVeiled ? (
            <ResignButton
              player={viewer ? sideName(viewer, game.view.board.look) : undefined}
              onResign={resign}
            />
          ) : (
            <IconButton
              icon={Download}
              label={t("record.download")}
              disabled={!match.fromStart}
              onClick={download}
            />
          )}
          {!isClosed && bot.tools}
        </>
      }
      footnote={<BackupNote />}
      afterGame={
        <>
          <button type="button" className="button primary" onClick={mayPlayOn ? playOn : playAgain}>
            {t(mayPlayOn ? "play-on" : "again")}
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
