import { Plus } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { Link, useLocation } from "wouter";
import { useSearch } from "wouter/use-browser-location";
import {
  DESIGN_KINDS,
  type DesignKind,
  type DesignList,
  MAX_QUERY_LENGTH,
  SORTS,
} from "../../protocol/gallery.js";
import { Select } from "../online/select.js";
import { useAnswer, Waiting } from "../player/requests.js";
import { SearchField } from "../ui/search-field.js";
import { usePageTitle } from "../ui/use-page-title.js";
import { DesignGrid } from "./design-grid.js";
import { boardText } from "./facts.js";
import { t } from "./messages.js";
import { Pager } from "./pager.js";

const TYPING_MS = 150;

function useSettled(value: string): string {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), TYPING_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}

/** The search is in the address, so it can be shared and gone back to. */
export default function GalleryPage(): ReactNode {
  const [path, navigate] = useLocation();
  const params = new URLSearchParams(useSearch());
  const answer = useAnswer<DesignList>(useSettled(`/designs?${params}`));
  const [text, board] = [params.get("q") ?? "", params.get("board") ?? ""];
  const sorts = SORTS.filter((sort) => sort !== "best" || text.trim() !== "");
  usePageTitle(t("title"));

  function set(key: string, value: string): void {
    params.delete("page");
    if (value === "") params.delete(key);
    else params.set(key, value);
    navigate(`${path}?${params}`, { replace: key !== "page" });
  }

  return (
    <div className="page gallery">
      <div className="row spread gallery-head">
        <h1>{t("title")}</h1>
        <Link className="button" href="/builder">
          <Plus size={17} aria-hidden />
          {t("publish")}
        </Link>
        <p className="muted">{t("intro")}</p>
      </div>
      <search className="gallery-search">
        <SearchField
          label={t("search")}
          value={text}
          onChange={(typed) => set("q", typed.slice(0, MAX_QUERY_LENGTH))}
        />
        <Select<DesignKind | "">
          label={t("kind")}
          options={["", ...DESIGN_KINDS]}
          value={DESIGN_KINDS.find((kind) => kind === params.get("kind")) ?? ""}
          textOf={(kind) => t(`kind.${kind}`)}
          onChange={(kind) => set("kind", kind)}
        />
        <Select
          label={t("board")}
          options={[...new Set(["", ...(answer.value?.boards ?? []), board])]}
          value={board}
          textOf={(size) => (size ? boardText(size) : t("board."))}
          onChange={(size) => set("board", size)}
        />
        <Select
          label={t("sort")}
          options={sorts}
          value={sorts.find((sort) => sort === params.get("sort")) ?? sorts[0]}
          textOf={(sort) => t(`sort.${sort}`)}
          onChange={(sort) => set("sort", sort)}
        />
      </search>
      {params.has("remixOf") && (
        <p>
          {t("remixes.only")} <Link href={path}>{t("filter.clear")}</Link>
        </p>
      )}
      {answer.value ? (
        <section className="stack" aria-busy={answer.isLoading}>
          <h2 className="eyebrow" aria-live="polite">
            {t("found", { total: answer.value.total })}
          </h2>
          <DesignGrid designs={answer.value.designs} />
          <Pager {...answer.value} onPage={(page) => set("page", String(page))} />
        </section>
      ) : (
        <Waiting answer={answer} />
      )}
      {answer.error?.code === "CLOSED" && <p>{t("offline")}</p>}
    </div>
  );
}
