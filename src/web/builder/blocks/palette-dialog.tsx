import "./palette.css";
import { type ReactNode, useEffect, useMemo, useRef, useState } from "react";
import type { Place } from "../../../chess/rules/authoring.js";
import type { JsonObject } from "../../../kit/json.js";
import { Dialog } from "../../ui/dialog.js";
import { PALETTE_ORDER, type PaletteEntry, paletteAt } from "../model/palette.js";
import { t } from "../words/messages.js";

interface EntriesProps {
  readonly entries: readonly PaletteEntry[];
  readonly onPick: (entry: PaletteEntry) => void;
}

export function PaletteEntries({ entries, onPick }: EntriesProps): ReactNode {
  return (
    <div className="palette-entries">
      {entries.map((entry) => (
        <button
          key={entry.node.kind}
          type="button"
          className="palette-entry"
          data-category={entry.category}
          onClick={() => onPick(entry)}
        >
          <strong>{entry.title}</strong>{" "}
          {entry.category !== "trigger" && <span>{entry.sentence}</span>}
        </button>
      ))}
    </div>
  );
}

interface PaletteProps extends Pick<EntriesProps, "onPick"> {
  readonly rule: JsonObject;
  readonly place: Place;
  readonly onClose: () => void;
}

/** Every block that is valid at one place, by category. Enter in the search field takes the first. */
export function PaletteDialog({ rule, place, onPick, onClose }: PaletteProps): ReactNode {
  const [query, setQuery] = useState("");
  const search = useRef<HTMLInputElement>(null);
  const entries = useMemo(() => paletteAt(rule, place, query), [rule, place, query]);
  const searching = query.trim() !== "";
  const categories = searching
    ? [...new Set(entries.map(({ category }) => category))]
    : PALETTE_ORDER;
  useEffect(() => {
    // On a touch screen the keyboard would cover the blocks.
    if (matchMedia("(pointer: fine)").matches) search.current?.focus();
  }, []);

  return (
    <Dialog wide title={t("palette.title")} onClose={onClose}>
      <div className="stack block-palette">
        <input
          ref={search}
          className="input"
          type="search"
          aria-label={t("palette.search")}
          placeholder={t("palette.placeholder")}
          value={query}
          onChange={(event) => setQuery(event.currentTarget.value)}
          onKeyDown={(event) => {
            if (event.key !== "Enter" || !searching || entries.length === 0) return;
            event.preventDefault();
            onPick(entries[0]);
          }}
        />
        {categories.map((category) => {
          const own = entries.filter((entry) => entry.category === category);
          return (
            own.length > 0 && (
              <section key={category} data-category={category}>
                <h3>{t(`category.${category}`)}</h3>
                <PaletteEntries entries={own} onPick={onPick} />
              </section>
            )
          );
        })}
        <p className="muted" role="status">
          {entries.length === 0 && t("palette.none")}{" "}
          {t(place.spot.nesting > 1 ? "palette.elsewhere.inside" : "palette.elsewhere.top")}
        </p>
      </div>
    </Dialog>
  );
}
