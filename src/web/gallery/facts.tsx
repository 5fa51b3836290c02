import { Heart } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import type { Author, DesignSummary, Results } from "../../protocol/gallery.js";
import { playerAddress } from "../player/identity.js";
import { t } from "./messages.js";

export const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });

export function boardText(board: string): string {
  return board.replace("x", "×");
}

export function By({ author }: { readonly author: Author | null }): ReactNode {
  if (!author) return t("shipped");
  return (
    <>
      {t("by")}{" "}
      <Link href={playerAddress(author.id)}>
        <bdi>{author.name}</bdi>
      </Link>
    </>
  );
}

/** What it is and whose, in one line. */
export function Byline({ design }: { readonly design: DesignSummary }): ReactNode {
  const { kind, board, author, listed, hidden } = design;
  return (
    <p className="byline muted">
      {t("facts", { kind, board: boardText(board) })} · <By author={author} />{" "}
      {(hidden || !listed) && <span className="badge">{t(hidden ? "hidden" : "unlisted")}</span>}
    </p>
  );
}

export function resultsText(results: Results): string {
  const games = results.white + results.black + results.draws;
  return games === 0 ? t("results.none") : t("results", { games, ...results });
}

export function ResultsBar({ results }: { readonly results: Results }): ReactNode {
  const shares = (["white", "draws", "black"] as const).filter((share) => results[share] > 0);
  return (
    <div className="results muted">
      {shares.length > 0 && (
        <span className="results-bar" aria-hidden="true">
          {shares.map((share) => (
            <span key={share} data-share={share} style={{ flexGrow: results[share] }} />
          ))}
        </span>
      )}
      {resultsText(results)}
    </div>
  );
}

export function FavouriteCount({ count }: { readonly count: number }): ReactNode {
  if (count === 0) return null;
  return (
    <span className="favourite-count muted" role="img" aria-label={t("favourites", { count })}>
      <Heart size={14} aria-hidden />
      {count}
    </span>
  );
}
