import "./gallery.css";
import { Bot } from "lucide-react";
import { type ReactNode, useMemo, useRef } from "react";
import { Link, useLocation } from "wouter";
import { type DesignEntry, type DesignSummary, entryPath } from "../../protocol/gallery.js";
import { botSeatFor } from "../bot/settings.js";
import { RuleEmblem } from "../cards/rule-emblem.js";
import { StartBoard } from "../layouts/start-board.js";
import { play } from "../local/play.js";
import { designPath } from "../player/api.js";
import { useAnswer } from "../player/requests.js";
import { startOf } from "../setup/start.js";
import { useIsNear } from "../ui/use-is-near.js";
import { Byline, FavouriteCount, ResultsBar } from "./facts.js";
import { t } from "./messages.js";
import { openEntry } from "./open-entry.js";

/** A list has no files, which may be large. Each card fetches its own as it comes near the window. */
function DesignCard({ summary }: { readonly summary: DesignSummary }): ReactNode {
  const { id, name, description, sentences, results, favourites } = summary;
  const [, navigate] = useLocation();
  const card = useRef<HTMLLIElement>(null);
  const { value } = useAnswer<DesignEntry>(useIsNear(card) ? designPath(summary) : null);
  const shown = useMemo(() => {
    const opened = value && openEntry(value);
    return opened && "game" in opened ? { ...opened, start: startOf(opened.game) } : null;
  }, [value]);

  return (
    <li ref={card} className="panel design-card">
      <div className="design-picture">
        {shown && <StartBoard start={shown.start} />}
        {shown?.design.kind === "rule" && <RuleEmblem rule={shown.design.rule} />}
      </div>
      <div className="design-words">
        <h3>
          <Link href={entryPath({ id })}>{name}</Link>
        </h3>
        <Byline design={summary} />
        {description && <p className="excerpt">{description}</p>}
        {sentences && <p className="excerpt muted">{sentences}</p>}
      </div>
      <div className="design-foot">
        <ResultsBar results={results} />
        <FavouriteCount count={favourites} />
        <button
          type="button"
          className="button"
          aria-label={t("about", { action: t("play.bot"), name })}
          disabled={!shown}
          onClick={() => shown && play(shown.game, navigate, botSeatFor())}
        >
          <Bot size={17} aria-hidden />
          {t("play.bot")}
        </button>
      </div>
    </li>
  );
}

export function DesignGrid({ designs }: { readonly designs: readonly DesignSummary[] }): ReactNode {
  return (
    <ul className="design-grid plain-list">
      {designs.map((summary) => (
        <DesignCard key={summary.id} summary={summary} />
      ))}
    </ul>
  );
}
