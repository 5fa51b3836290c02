import type { ReactNode } from "react";
import { Link } from "wouter";
import { BackupNote } from "../backup/backup-note.js";
import { GameList } from "../library/game-list.js";
import { t } from "../library/list-messages.js";
import { LIBRARY_ADDRESS } from "../library/stored-game.js";
import { useListedGames } from "../library/use-listed-games.js";
import { refreshSeats } from "./refresh-seats.js";

const SHOWN = 6;

/** The latest games, and the way to all of them. */
export default function RecentGames(): ReactNode {
  const listed = useListedGames(refreshSeats);
  const games = listed?.value ?? [];
  if (games.length === 0) {
    return (
      <p className="muted" style={{ visibility: listed ? "visible" : "hidden" }}>
        {t("none")} <Link href={LIBRARY_ADDRESS}>{t("restore")}</Link>
      </p>
    );
  }
  return (
    <section className="stack">
      <div className="row section-head">
        <h2>{t("title")}</h2>
        <Link className="button" href={LIBRARY_ADDRESS}>
          {t("all", { count: games.length })}
        </Link>
      </div>
      <GameList games={games.slice(0, SHOWN)} />
      <BackupNote />
    </section>
  );
}
