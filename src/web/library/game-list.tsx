import "./library.css";
import { Dices, FileWarning, Globe, Pencil, Trash2 } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { Link } from "wouter";
import { MiniBoard } from "../board/board.js";
import { folded } from "../cards/rule-groups.js";
import { cssVariables } from "../ui/css-variables.js";
import { IconButton } from "../ui/icon-button.js";
import { useIsNear } from "../ui/use-is-near.js";
import { DeleteDialog, RenameDialog } from "./game-dialogs.js";
import { t } from "./list-messages.js";
import type { ListedGame } from "./use-listed-games.js";

const SHOWN_DATE = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
const SPELT_DATE = new Intl.DateTimeFormat(undefined, { dateStyle: "full" });

function dateText({ date }: ListedGame, format = SHOWN_DATE): string {
  const time = Date.parse(date ?? "");
  return Number.isNaN(time) ? t("date.unknown") : format.format(time);
}

/** The games whose lines have every word of the query. */
export function searchGames(games: readonly ListedGame[], query: string): readonly ListedGame[] {
  const words = folded(query).split(/\s+/).filter(Boolean);
  if (words.length === 0) return games;
  return games.filter((game) => {
    const { title, opponent, status, details, date } = game;
    const dates = [dateText(game), dateText(game, SPELT_DATE), date?.slice(0, 10)];
    const text = folded([title, opponent, status, details, ...dates].join(" "));
    return words.every((word) => text.includes(word));
  });
}

/** A board is drawn once it comes near the window, so that hundreds of games list at once. */
function Thumbnail({ picture, problem, isOnline }: ListedGame): ReactNode {
  const box = useRef<HTMLSpanElement>(null);
  const isNear = useIsNear(box);
  const Icon = problem ? FileWarning : isOnline ? Globe : Dices;
  const ratio = picture ? picture.board.files / picture.board.ranks : 1;
  return (
    <span ref={box} className="game-thumbnail" style={cssVariables({ "--ratio": ratio })}>
      {picture ? (
        isNear && <MiniBoard {...picture} shape={picture.board} />
      ) : (
        <Icon size={34} aria-hidden />
      )}
    </span>
  );
}

function GameTile({ game }: { readonly game: ListedGame }): ReactNode {
  const [asking, setAsking] = useState<"rename" | "delete" | null>(null);
  const { title, opponent, status, details, problem } = game;
  const dialog = { game, onClose: () => setAsking(null) };
  return (
    <li className="saved-game panel" data-over={game.isOver || undefined}>
      <Link href={game.address}>
        <Thumbnail {...game} />
        <span className="game-words">
          <strong>
            {title} {game.isCopy && <span className="badge">{t("copy")}</span>}
          </strong>{" "}
          {opponent && <span>{opponent}</span>} <b>{status}</b>{" "}
          {problem && <small className="game-problem">{problem}</small>}
          <small className="muted">{dateText(game)}</small>{" "}
          {details && <small className="muted">{details}</small>}
        </span>
      </Link>
      <div className="game-tools">
        {game.rename && (
          <IconButton
            icon={Pencil}
            label={t("rename", { title })}
            onClick={() => setAsking("rename")}
          />
        )}
        <IconButton
          icon={Trash2}
          label={t("delete", { title })}
          onClick={() => setAsking("delete")}
        />
      </div>
      {asking === "rename" && <RenameDialog {...dialog} />}
      {asking === "delete" && <DeleteDialog {...dialog} />}
    </li>
  );
}

export function GameList({ games }: { readonly games: readonly ListedGame[] }): ReactNode {
  return (
    <ul className="saved-games plain-list" aria-label={t("title")}>
      {games.map((game) => (
        <GameTile key={game.address} game={game} />
      ))}
    </ul>
  );
}
