import { ChevronLeft, ChevronRight } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { Link } from "wouter";
import { folded } from "../cards/rule-groups.js";
import { IconButton } from "../ui/icon-button.js";
import { SearchField } from "../ui/search-field.js";
import { details, headline, matches, resultOf, reviewAddress } from "./game-words.js";
import { t } from "./messages.js";
import type { ImportedGame, PgnImport } from "./pgn-import.js";

const PAGE_SIZE = 25;
const MOST_FAULTS = 5;

interface Place {
  readonly query: string;
  readonly onlyFaulty: boolean;
  readonly page: number;
}

const TOP: Place = { query: "", onlyFaulty: false, page: 0 };

/** The list is as the player left it when they come back from one of its games. */
const places = new WeakMap<object, Place>();

/** The first few of a game's problems. An open game that stops short says so. */
export function Faults({
  game,
  isOpen,
}: {
  readonly game: ImportedGame;
  readonly isOpen?: boolean;
}): ReactNode {
  const { problems, isWhole } = game;
  const hidden = problems.length - MOST_FAULTS;
  return (
    <>
      {problems.slice(0, MOST_FAULTS).map((message, at) => (
        <small key={at} className="fault">
          {isOpen && !isWhole && at === 0 ? t("review.partial", { message }) : message}
        </small>
      ))}
      {hidden > 0 && <small className="fault">{t("game.more-faults", { count: hidden })}</small>}
    </>
  );
}

function Row({ game }: { readonly game: ImportedGame }): ReactNode {
  const title = <strong>{headline(game)}</strong>;
  return (
    <li className="imported-game">
      <span className="muted">{game.number}</span>
      <span>
        {game.play ? <Link href={reviewAddress(game)}>{title}</Link> : title}
        <small className="muted">{details(game)}</small>
        <Faults game={game} />
      </span>
      <b>{resultOf(game)}</b>
    </li>
  );
}

export function GameList({ imported }: { readonly imported: PgnImport }): ReactNode {
  const [, rerender] = useState(TOP);
  const place = places.get(imported.games) ?? TOP;
  const { query, onlyFaulty, page } = place;
  const found = useMemo(() => {
    const words = folded(query).split(/\s+/).filter(Boolean);
    if (words.length === 0 && !onlyFaulty) return imported.games;
    return imported.games.filter(
      (game) => (!onlyFaulty || game.problems.length > 0) && matches(game, words),
    );
  }, [imported, query, onlyFaulty]);
  const first = page * PAGE_SIZE;
  const shown = found.slice(first, first + PAGE_SIZE);

  function go(change: Partial<Place>): void {
    const next = { ...place, page: 0, ...change };
    places.set(imported.games, next);
    rerender(next);
  }

  return (
    <>
      {imported.games.length > 1 && (
        <div className="row list-tools">
          <SearchField
            label={t("list.search")}
            value={query}
            onChange={(next) => go({ query: next })}
          />
          {imported.faulty > 0 && (
            <label className="row">
              <input
                type="checkbox"
                checked={onlyFaulty}
                onChange={(event) => go({ onlyFaulty: event.currentTarget.checked })}
              />
              {t("list.faulty")}
            </label>
          )}
          {found.length > PAGE_SIZE && (
            <span className="row">
              {t("list.range", {
                first: first + 1,
                last: first + shown.length,
                count: found.length,
              })}
              <IconButton
                icon={ChevronLeft}
                label={t("list.previous")}
                disabled={page === 0}
                onClick={() => go({ page: page - 1 })}
              />
              <IconButton
                icon={ChevronRight}
                label={t("list.next")}
                disabled={first + PAGE_SIZE >= found.length}
                onClick={() => go({ page: page + 1 })}
              />
            </span>
          )}
        </div>
      )}
      {found.length === 0 && imported.games.length > 0 && <p className="muted">{t("list.none")}</p>}
      {shown.length > 0 && (
        <ul className="plain-list panel" aria-label={t("list.label")}>
          {shown.map((game) => (
            <Row key={game.number} game={game} />
          ))}
        </ul>
      )}
    </>
  );
}
