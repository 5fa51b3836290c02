import "./blocks.css";
import { type ReactNode, useRef, useState } from "react";
import { placeOfParams } from "../../../chess/rules/authoring.js";
import type { Highlight } from "../editing/use-highlight.js";
import type { RuleEditor } from "../editing/use-rule-editor.js";
import { ParamsForm } from "../forms/params-form.js";
import type { BlockId } from "../model/edits.js";
import { destinationsOf } from "../model/outline.js";
import { withParams } from "../model/renames.js";
import { t } from "../words/messages.js";
import { Actions, MOVE_HELP_ID } from "./actions.js";
import { BranchView, type Scene } from "./block-tree.js";
import { DragArea } from "./drag-area.js";
import { FirstStep } from "./first-step.js";
import { PaletteDialog } from "./palette-dialog.js";
import { useBlockActions } from "./use-block-actions.js";

/** The rule as blocks, with the form of the one that is open. */
export function Workspace({
  editor,
  highlight,
}: {
  readonly editor: RuleEditor;
  readonly highlight: Highlight;
}): ReactNode {
  const { rule, outline, edit } = editor;
  const area = useRef<HTMLDivElement>(null);
  const { actions, open, adding, announcement, insert, move, closePalette } = useBlockActions(
    editor,
    area,
  );
  const [dragged, setDragged] = useState<BlockId | null>(null);
  const opened = open === null ? undefined : outline.blocks.get(open);
  const steps = opened && destinationsOf(outline, opened.id);
  const addingTo = [
    outline.top,
    ...[...outline.blocks.values()].flatMap(({ branches }) => branches),
  ].find(({ prefix }) => prefix === adding);

  const scene: Scene = {
    ...highlight,
    open,
    dragged,
    canStep: { up: Boolean(steps?.up.length), down: Boolean(steps?.down.length) },
    targets: new Set(
      dragged === null ? [] : [dragged, ...Object.values(destinationsOf(outline, dragged)).flat()],
    ),
    form: opened?.definition && (
      <ParamsForm
        key={opened.definition.kind}
        holder={opened.definition}
        params={opened.params}
        place={placeOfParams(opened.definition, opened.place)}
        primitives={rule.primitives}
        onChange={(params) => edit(withParams(rule, opened.id, params, opened.place))}
      />
    ),
  };

  return (
    <div ref={area} className="workspace">
      {outline.blocks.size === 0 && (
        <FirstStep rule={rule} place={outline.top.place} onPick={(entry) => insert("0", entry)} />
      )}
      <Actions value={actions}>
        <DragArea
          dragged={dragged === null ? undefined : outline.blocks.get(dragged)}
          onDrag={setDragged}
          onDrop={move}
        >
          <BranchView branch={outline.top} scene={scene} />
        </DragArea>
      </Actions>
      {addingTo && (
        <PaletteDialog
          rule={rule}
          place={addingTo.place}
          onPick={(entry) => insert(addingTo.prefix + addingTo.blocks.length, entry)}
          onClose={closePalette}
        />
      )}
      <p id={MOVE_HELP_ID} hidden>
        {t("block.move.help")}
      </p>
      <p className="visually-hidden" role="status">
        {announcement}
      </p>
    </div>
  );
}
