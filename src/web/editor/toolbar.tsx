import { ArrowUpDown, Redo2, Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { layouts, type Setup, variants } from "../../chess/index.js";
import { fixedSettings, idOf } from "../setup/rule-entries.js";
import { withLayout } from "../setup/selection.js";
import { IconButton } from "../ui/icon-button.js";
import { type History, redone, undone } from "../ui/undo-history.js";
import { type Drawing, drawingOf } from "./drawing.js";
import { t } from "./messages.js";

interface Template {
  readonly name: string;
  drawing(): Drawing;
}

/** The premade layouts, then the positions that only a variant has. */
function templatesFor({ variant }: Setup): Template[] {
  const premade = layouts.map(({ id, name }) => ({
    name,
    drawing: () => drawingOf(withLayout({ variant }, { layout: id })),
  }));
  const ofVariants = variants
    .filter(({ fen }) => fen !== undefined)
    .map(({ id, name, rules }) => ({
      name,
      drawing: () => ({
        ...drawingOf({ variant: id }),
        rules: fixedSettings(rules).map(({ rule }) => idOf(rule)),
      }),
    }));
  return [...premade, ...ofVariants];
}

interface ToolbarProps {
  readonly around: Setup;
  readonly history: History<Drawing>;
  readonly onHistory: (history: History<Drawing>) => void;
  readonly onLoad: (drawing: Drawing) => void;
  readonly onClear: () => void;
  readonly onFlip: () => void;
}

export function Toolbar(props: ToolbarProps): ReactNode {
  const { history, onHistory } = props;
  const templates = templatesFor(props.around);
  return (
    <div className="editor-toolbar">
      <select
        className="input"
        aria-label={t("template.label")}
        value=""
        onChange={({ currentTarget }) =>
          props.onLoad(templates[Number(currentTarget.value)].drawing())
        }
      >
        <option value="" disabled>
          {t("template.label")}
        </option>
        {templates.map(({ name }, index) => (
          <option key={name} value={index}>
            {name}
          </option>
        ))}
      </select>
      <button type="button" className="button" onClick={props.onClear}>
        {t("clear")}
      </button>
      <IconButton
        icon={Undo2}
        label={t("undo")}
        disabled={history.past.length === 0}
        onClick={() => onHistory(undone(history))}
      />
      <IconButton
        icon={Redo2}
        label={t("redo")}
        disabled={history.future.length === 0}
        onClick={() => onHistory(redone(history))}
      />
      <IconButton icon={ArrowUpDown} label={t("flip")} onClick={props.onFlip} />
    </div>
  );
}
