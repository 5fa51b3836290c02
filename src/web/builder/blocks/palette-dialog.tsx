import "./palette.css";
import { type ReactNode, useEffect, useMemo, useRef, useState } from "react";
import type { Place } from "../../../chess/rules/authoring.js";
import type { JsonObject } from "../../../kit/json.js";
import { Dialog } from "../../ui/dialog.js";
import { PALETTE_ORDER, type PaletteEntry, paletteAt, SENTENCE_ENTRIES } from "../model/palette.js";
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
          key={entry.id}
          type="button"
          className="palette-entry"
          data-category={entry.section}
          onClick={() => onPick(entry)}
        >
          <strong>{entry.title}</strong> {entry.sentence && <span>{entry.sentence}</span>}
        </button>
      ))}
    </div>
  );
}

interface PaletteProps extends Pick<EntriesProps, "onPick"> {
  readonly rule: JsonObject;
  readonly place: Place;
  /** It opens with every ready sentence in view. */
  readonly sentencesFirst?: boolean;
  readonly onClose: () => void;
}

/** More would push the blocks off a phone's screen. */
const FIRST_SENTENCES = 3;

interface Group {
  readonly title: string;
  readonly section?: string;
  readonly entries: readonly PaletteEntry[];
}

/** Matches keep their order, whatever their kind. Inside a block, whole sentences are set apart. */
function groupsOfMatches(found: readonly PaletteEntry[], isTop: boolean): Group[] {
  const apart = found.filter(({ section }) => !isTop && section === "sentence");
  return [
    { title: t("palette.found"), entries: found.filter((entry) => !apart.includes(entry)) },
    { title: t("palette.found.sentences"), section: "sentence", entries: apart },
  ];
}

/** All that can be added at one place, by section. Enter in the search field takes the first match. */
export function PaletteDialog(props: PaletteProps): ReactNode {
  const { rule, place, onPick, onClose } = props;
  const [query, setQuery] = useState("");
  const [showsAll, setShowsAll] = useState(props.sentencesFirst);
  const search = useRef<HTMLInputElement>(null);
  const palette = useMemo(() => paletteAt(rule, place), [rule, place]);
  const searching = query.trim() !== "";
  const entries = searching ? palette.search(query) : palette.entries;
  const groups = searching
    ? groupsOfMatches(entries, place.spot.nesting === 1)
    : PALETTE_ORDER.map((section) => ({
        section,
        title: t(`category.${section}`),
        entries: entries.filter((entry) => entry.section === section),
      }));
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
        {groups.map(({ title, section, entries: own }) => {
          const isFolded = section === "sentence" && !searching && !showsAll;
          return (
            own.length > 0 && (
              <section key={title} data-category={section}>
                <h3>{title}</h3>
                <PaletteEntries
                  entries={isFolded ? own.slice(0, FIRST_SENTENCES) : own}
                  onPick={onPick}
                />
                {isFolded && (
                  <button type="button" className="more-toggle" onClick={() => setShowsAll(true)}>
                    {t("palette.all", { count: SENTENCE_ENTRIES.length })}
                  </button>
                )}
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
