import type { ReactNode } from "react";
import type { DesignList } from "../../protocol/gallery.js";
import { t } from "./messages.js";

interface PagerProps extends Pick<DesignList, "page" | "pages"> {
  readonly onPage: (page: number) => void;
}

export function Pager({ page, pages, onPage }: PagerProps): ReactNode {
  if (pages <= 1 && page === 1) return null;
  const button = (label: string, to: number): ReactNode => (
    <button
      type="button"
      className="button"
      disabled={to < 1 || to > pages}
      onClick={() => {
        onPage(to);
        window.scrollTo(0, 0);
      }}
    >
      {label}
    </button>
  );
  return (
    <nav className="row pager" aria-label={t("pages")}>
      {button(t("page.previous"), Math.min(page - 1, pages))}
      {t("page.of", { page, pages })}
      {button(t("page.next"), page + 1)}
    </nav>
  );
}
