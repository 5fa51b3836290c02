import "./editor.css";
import { Save } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useMemo, useRef, useState } from "react";
import { type Color, checkSetup, otherColor, type Setup } from "../../chess/index.js";
import { Board } from "../board/board.js";
import { namesake, type SavedLayout, saved } from "../designs/own-layouts.js";
import { storedLayouts } from "../designs/use-own-layouts.js";
import { Findings } from "../layouts/findings.js";
import { LinkButton } from "../layouts/link-button.js";
import { lookUnder, withFairies } from "../setup/piece-types.js";
import { withLayout, withOwnRules, withoutLayout } from "../setup/selection.js";
import { MAX_NAME_LENGTH, pieceViews, type Sketch } from "../setup/sketch.js";
import { relettered, sketchFromFen } from "../setup/sketch-fen.js";
import { cssVariables } from "../ui/css-variables.js";
import { Dialog } from "../ui/dialog.js";
import { recorded, redone, undone } from "../ui/undo-history.js";
import { type Drawing, drawingOf, drawn, drawnToKeep, typesOf, withSketch } from "./drawing.js";
import { cleared, placed, settled } from "./edits.js";
import { FenField } from "./fen-field.js";
import { hintOf } from "./hint.js";
import { LibraryPanel } from "./library-panel.js";
import { t } from "./messages.js";
import { Palette } from "./palette.js";
import { RuleChips } from "./rule-chips.js";
import { Settings } from "./settings.js";
import { Toolbar } from "./toolbar.js";
import { forgetDrawing, useDrawing } from "./use-drawing.js";
import { useLibraryActions } from "./use-library-actions.js";
import { useTools } from "./use-tools.js";

interface EditorDialogProps {
  /** The editor opens on its position, and checks every position under its variant and rules. */
  readonly setup: Setup;
  readonly onUse: (setup: Setup) => void;
  readonly onClose: () => void;
}

export default function EditorDialog({ setup, onUse, onClose }: EditorDialogProps): ReactNode {
  const [history, setHistory] = useDrawing(setup);
  const [orientation, setOrientation] = useState<Color>("white");
  const drawing = history.present;
  const { sketch, ownRules } = drawing;
  const around = useMemo(() => withOwnRules(withoutLayout(setup), ownRules), [setup, ownRules]);
  const game = useMemo(() => withLayout(around, drawn(drawing, around)), [drawing, around]);
  const { errors, warnings, over } = useMemo(() => checkSetup({ ...game, draft: false }), [game]);
  const look = useMemo(() => lookUnder(game), [game]);
  const types = useMemo(() => {
    const own = typesOf(drawing, around);
    // A game of tiles has pieces enough, and letters that the guests would clash with.
    return look?.tiles ? own : withFairies(own);
  }, [drawing, around, look]);
  const library = useLibraryActions();
  const top = useRef<HTMLDivElement>(null);

  const change = (part: Partial<Drawing>, run?: string): void =>
    setHistory(recorded(history, { ...drawing, ...part }, run));
  const edit = (next: Sketch): void => {
    if (next !== sketch) change({ sketch: settled(sketch, next, types) });
  };
  const tools = useTools(sketch, types, edit);

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    // Escape first lets go of a tool or a piece, and only then closes the dialog.
    if (event.key === "Escape" && tools.cancel()) event.preventDefault();
    const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "";
    const inText = event.target instanceof Element && event.target.matches("textarea, input.input");
    if (inText || (key !== "z" && key !== "y")) return;
    event.preventDefault();
    setHistory(key === "y" || event.shiftKey ? redone(history) : undone(history));
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    window.addEventListener("keydown", listener, { capture: true });
    return () => window.removeEventListener("keydown", listener, { capture: true });
  }, []);

  function save(): void {
    const kept = drawnToKeep(drawing, around);
    const { name } = kept.layout;
    const old = namesake(storedLayouts().entries, kept.layout);
    const undo = old && ((): void => library.apply((now) => saved(now, old)));
    const text = t(old ? "save.updated" : "save.done", { name });
    library.apply((now) => saved(now, kept), { text, undo });
  }

  function load({ layout, fen, rules }: SavedLayout): void {
    const base = withOwnRules(withoutLayout(setup), rules);
    change({ ...drawingOf(relettered(withLayout(base, { layout, fen }))), ownRules: rules });
    // On a phone the library lies far below the board.
    top.current?.parentElement?.scrollTo({ top: 0 });
  }

  const footer = (close: () => void): ReactNode => (
    <div className="editor-foot">
      <Findings
        errors={errors}
        warnings={over ? [over, ...warnings] : warnings}
        onFix={(rule) => change({ rules: [...drawing.rules, rule] })}
      />
      <div className="row">
        <LinkButton setup={game} disabled={errors.length > 0} />
        <button
          type="button"
          className="button primary"
          disabled={errors.length > 0}
          onClick={() => {
            forgetDrawing();
            close();
            onUse(game);
          }}
        >
          {t("use")}
        </button>
      </div>
    </div>
  );

  return (
    <Dialog wide title={t("title")} footer={footer} onClose={onClose}>
      <div ref={top} className="editor">
        <Toolbar
          {...{ around, history }}
          onHistory={setHistory}
          onLoad={change}
          onClear={() => edit(cleared(sketch))}
          onFlip={() => setOrientation(otherColor(orientation))}
        />
        <div
          className="editor-table"
          style={cssVariables({ "--ratio": sketch.board.files / sketch.board.ranks })}
        >
          <Board
            {...tools.board}
            label={t("board")}
            shape={{ ...sketch.board, look }}
            pieces={pieceViews(sketch)}
            pieceTypes={types}
            orientation={orientation}
          />
        </div>
        <Palette
          {...{ types, tools, look, orientation }}
          onDrop={(kind, square) => edit(placed(sketch, kind, square))}
        />
        <p className="editor-hint muted">
          {hintOf(tools, sketch, types)} <span className="editor-keys">{t("hint.keys")}</span>
        </p>
        <div className="editor-side">
          <FenField
            sketch={sketch}
            fen={game.fen ?? ""}
            read={(text) => sketchFromFen(text, around, drawing.rules)}
            onRead={(read, typing) =>
              change(withSketch(drawing, read, around), typing ? "fen" : undefined)
            }
          />
          <Settings
            {...{ sketch, types, look }}
            onEdit={edit}
            onSet={(next) => change({ sketch: next })}
          />
          <RuleChips
            setup={game}
            removable={drawing.rules}
            onRemove={(rule) => change({ rules: drawing.rules.filter((id) => id !== rule) })}
          />
          <LibraryPanel actions={library} onLoad={load}>
            <div className="editor-save">
              <input
                className="input"
                aria-label={t("name.label")}
                placeholder={t("name.placeholder")}
                maxLength={MAX_NAME_LENGTH}
                value={drawing.name}
                onChange={(event) => change({ name: event.currentTarget.value }, "name")}
                onKeyDown={(event) => {
                  if (event.key !== "Enter") return;
                  event.preventDefault();
                  save();
                }}
              />
              <button type="button" className="button" onClick={save}>
                <Save size={16} aria-hidden />
                {t("save")}
              </button>
            </div>
          </LibraryPanel>
        </div>
      </div>
    </Dialog>
  );
}
