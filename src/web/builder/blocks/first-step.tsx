import { Search } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Place } from "../../../chess/rules/authoring.js";
import type { JsonObject } from "../../../kit/json.js";
import { blocksAt, type PaletteEntry, SENTENCE_ENTRIES } from "../model/palette.js";
import { t } from "../words/messages.js";
import { PaletteDialog, PaletteEntries } from "./palette-dialog.js";

const SUGGESTIONS = 4;

interface FirstStepProps {
  readonly rule: JsonObject;
  readonly place: Place;
  readonly onPick: (entry: PaletteEntry) => void;
}

/** The two ways into an empty rule: a ready sentence, or a "When" block. */
export function FirstStep(props: FirstStepProps): ReactNode {
  const { rule, place, onPick } = props;
  const [searching, setSearching] = useState(false);
  const triggers = blocksAt(rule, place).filter(({ section }) => section === "trigger");
  return (
    <div className="stack first-step">
      <h2>{t("empty.ready")}</h2>
      <p className="muted">{t("empty.ready.text")}</p>
      <PaletteEntries entries={SENTENCE_ENTRIES.slice(0, SUGGESTIONS)} onPick={onPick} />
      <button type="button" className="button" onClick={() => setSearching(true)}>
        <Search size={16} aria-hidden />
        {t("empty.search", { count: SENTENCE_ENTRIES.length })}
      </button>
      <h2>{t("empty.title")}</h2>
      <p className="muted">{t("empty.text")}</p>
      <PaletteEntries entries={triggers.slice(0, SUGGESTIONS)} onPick={onPick} />
      {searching && <PaletteDialog {...props} sentencesFirst onClose={() => setSearching(false)} />}
    </div>
  );
}
