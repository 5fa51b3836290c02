import "../online/online.css";
import { type ReactNode, useState } from "react";
import { useParams } from "wouter";
import { otherColor } from "../../chess/index.js";
import { colorName } from "../../messages/index.js";
import type { DesignList, FinishedGame, PlayerPage as Player } from "../../protocol/gallery.js";
import { RoomLine } from "../online/room-line.js";
import { useIdentity } from "../player/identity.js";
import { useAnswer, Waiting } from "../player/requests.js";
import { usePageTitle } from "../ui/use-page-title.js";
import { DesignGrid } from "./design-grid.js";
import { DATE } from "./facts.js";
import { t } from "./messages.js";
import { Pager } from "./pager.js";

function GameLine({ code, title, color, opponent, winner, ended }: FinishedGame): ReactNode {
  const heading = t("game.result", {
    result: winner === null ? "drawn" : winner === color ? "won" : "lost",
    color: colorName(color),
    opponent: opponent || colorName(otherColor(color)),
  });
  const details = `${title} · ${DATE.format(Date.parse(ended))}`;
  return <RoomLine {...{ code, heading, details }} action={t("game.review")} />;
}

/** A player also sees their designs that are not listed, and those all come at once. */
function Designs({ id, isOwn }: { readonly id: string; readonly isOwn: boolean }): ReactNode {
  const [page, setPage] = useState(1);
  const query = new URLSearchParams({ author: id, page: String(page) });
  const answer = useAnswer<Pick<DesignList, "designs"> & Partial<DesignList>>(
    isOwn ? "/me/designs" : `/designs?${query}`,
  );
  if (!answer.value) return <Waiting answer={answer} />;
  const { designs, pages = 1 } = answer.value;
  return (
    <>
      {designs.length > 0 ? (
        <DesignGrid designs={designs} />
      ) : (
        <p className="muted">{t("player.designs.none")}</p>
      )}
      <Pager page={page} pages={pages} onPage={setPage} />
    </>
  );
}

function Favourites(): ReactNode {
  const { value } = useAnswer<Pick<DesignList, "designs">>("/me/favourites");
  if (!value?.designs.length) return null;
  return (
    <section className="stack" aria-label={t("player.favourites")}>
      <h2>{t("player.favourites")}</h2>
      <DesignGrid designs={value.designs} />
    </section>
  );
}

function PlayerAt({ id }: { readonly id: string }): ReactNode {
  const answer = useAnswer<Player>(`/players/${encodeURIComponent(id)}`);
  const isOwn = useIdentity()?.id === id;
  usePageTitle(answer.value?.name ?? t("title"));
  if (!answer.value) {
    return (
      <div className="page">
        {answer.error && <h1>{t("player.missing")}</h1>}
        <Waiting answer={answer} />
      </div>
    );
  }
  const { name, joined, games } = answer.value;
  return (
    <div className="page entry">
      <div>
        <h1>{name}</h1>
        <p className="muted">{t("player.joined", { date: DATE.format(Date.parse(joined)) })}</p>
      </div>
      <section className="stack" aria-label={t("player.designs")}>
        <h2>{t("player.designs")}</h2>
        <Designs id={id} isOwn={isOwn} />
      </section>
      {isOwn && <Favourites />}
      <section className="stack" aria-label={t("player.games")}>
        <h2>{t("player.games")}</h2>
        {!games?.length && (
          <p className="muted">{t(games ? "player.games.none" : "player.games.private")}</p>
        )}
        <ul className="card-grid plain-list">
          {games?.map((game) => (
            <GameLine key={game.code} {...game} />
          ))}
        </ul>
      </section>
    </div>
  );
}

export default function PlayerPage(): ReactNode {
  const { id = "" } = useParams();
  return <PlayerAt key={id} id={id} />;
}
