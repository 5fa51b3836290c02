import { type ReactNode, useDeferredValue, useMemo, useState } from "react";
import { BackupPanel } from "../backup/backup-panel.js";
import { GameList, searchGames } from "../library/game-list.js";
import { t } from "../library/list-messages.js";
import { type ListedGame, useListedGames } from "../library/use-listed-games.js";
import { SearchField } from "../ui/search-field.js";
import { usePageTitle } from "../ui/use-page-title.js";
import { refreshSeats } from "./refresh-seats.js";

const FILTERS = ["all", "playing", "over", "analyses"] as const;

function groupOf({ isAnalysis, isOver }: ListedGame): (typeof FILTERS)[number] {
  if (isAnalysis) return "analyses";
  return isOver ? "over" : "playing";
}

/** Every game of this browser, and the backup. */
export default function LibraryPage(): ReactNode {
  const listed = useListedGames(refreshSeats);
  const [query, setQuery] = useState("");
  const [filter, setFilter] = useState<(typeof FILTERS)[number]>("all");
  const searched = useDeferredValue(query);
  const found = useMemo(() => {
    const all = listed?.value ?? [];
    const kept = all.filter((game) => filter === "all" || groupOf(game) === filter);
    return searchGames(kept, searched);
  }, [listed, filter, searched]);
  const list = useMemo(() => <GameList games={found} />, [found]);
  usePageTitle(t("title"));

  return (
    <div className="page">
      <div className="stack">
        <h1>{t("title")}</h1>
        <p className="muted">{t("intro")}</p>
        <BackupPanel />
      </div>
      {listed?.fault && (
        <p className="problems" role="alert">
          {t("unreadable")}
        </p>
      )}
      {listed?.value.length === 0 && !listed.fault && <p className="muted">{t("none")}</p>}
      {listed && listed.value.length > 0 && (
        <div className="stack">
          <div className="row game-filters">
            <SearchField label={t("search")} value={query} onChange={setQuery} />
            {FILTERS.map((each) => (
              <button
                key={each}
                type="button"
                className="button"
                aria-pressed={each === filter}
                onClick={() => setFilter(each)}
              >
                {t(`filter.${each}`)}
              </button>
            ))}
          </div>
          <p className="muted" role="status">
            {t("found", { count: found.length })}
          </p>
          {list}
        </div>
      )}
    </div>
  );
}
