import { Trash2 } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { Link } from "wouter";
import { seatIn } from "../../bot/seat.js";
import { pieceTypesOf, rulesOf, view } from "../../chess/index.js";
import { namesOf } from "../../messages/index.js";
import { MiniBoard } from "../board/board.js";
import { botName } from "../bot/settings.js";
import { statusText } from "../game/status.js";
import { gameAddress, hostFor, type SavedGame, savedGames } from "../local/saves.js";
import { gameTitle } from "../local/title.js";
import { Dialog } from "../ui/dialog.js";
import { IconButton } from "../ui/icon-button.js";
import { t } from "./messages.js";

interface SavedGameProps {
  readonly game: SavedGame;
  readonly onDelete: () => void;
}

function SavedGameTile({
  game: { slot, setup, state, notes },
  onDelete,
}: SavedGameProps): ReactNode {
  const [asking, setAsking] = useState(false);
  const seen = view(state);
  const title = gameTitle(setup, seen);
  const names = namesOf(rulesOf(state), []);
  const bot = seatIn(notes);
  const footer = (close: () => void): ReactNode => (
    <>
      <button type="button" className="button" onClick={close}>
        {t("saved.confirm.no")}
      </button>
      <button type="button" className="button primary" onClick={onDelete}>
        {t("saved.confirm.yes")}
      </button>
    </>
  );
  return (
    <li className="saved-game panel">
      <Link href={gameAddress(slot)}>
        <MiniBoard
          shape={seen.board}
          pieces={seen.pieces}
          markers={seen.markers}
          pieceTypes={pieceTypesOf(state)}
        />
        <span>
          <strong>{title}</strong>
          <span>{t("saved.progress", { number: seen.fullmoves, status: statusText(seen) })}</span>
          {bot && <span>{botName(bot)}</span>}
          <small className="muted">{seen.rules.map(({ id }) => names.rule(id)).join(", ")}</small>
        </span>
      </Link>
      <IconButton
        icon={Trash2}
        label={t("saved.delete", { title })}
        onClick={() => setAsking(true)}
      />
      {asking && (
        <Dialog title={t("saved.confirm.title")} footer={footer} onClose={() => setAsking(false)}>
          {t("saved.confirm.text", { title })}
        </Dialog>
      )}
    </li>
  );
}

export function SavedGames(): ReactNode {
  const [games, setGames] = useState<readonly SavedGame[]>([]);
  // Reading the saves must not hold up the first paint.
  useEffect(() => setGames(savedGames()), []);
  if (games.length === 0) return null;

  function remove(slot: string): void {
    hostFor(slot).clear();
    setGames(savedGames());
  }

  return (
    <section className="stack">
      <h2>{t("saved.title")}</h2>
      <ul className="card-grid plain-list">
        {games.map((game) => (
          <SavedGameTile key={game.slot} game={game} onDelete={() => remove(game.slot)} />
        ))}
      </ul>
    </section>
  );
}
