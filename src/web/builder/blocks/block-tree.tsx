import { useDroppable } from "@dnd-kit/core";
import { ArrowDown, ArrowUp, Copy, Trash2 } from "lucide-react";
import { Fragment, type ReactNode } from "react";
import { IconButton } from "../../ui/icon-button.js";
import type { BlockId } from "../model/edits.js";
import type { Block, Branch } from "../model/outline.js";
import { t } from "../words/messages.js";
import { fieldLabel, problemText } from "../words/wording.js";
import { useActions } from "./actions.js";
import { AddButton, BlockHead } from "./block-head.js";

/** What is going on among the blocks, beside the rule itself. */
export interface Scene {
  readonly open: BlockId | null;
  readonly form: ReactNode;
  readonly canStep: Readonly<Record<"up" | "down", boolean>>;
  readonly dragged: BlockId | null;
  /** Where the dragged block may be dropped, its own place included. */
  readonly targets: ReadonlySet<BlockId>;
  readonly running: BlockId | undefined;
  readonly runs: ReadonlyMap<BlockId, number>;
}

function Gap({ slot }: { readonly slot: BlockId }): ReactNode {
  const { setNodeRef, isOver } = useDroppable({ id: slot });
  return <div ref={setNodeRef} className="gap" data-over={isOver || undefined} />;
}

function Settings({ id, scene }: { readonly id: BlockId; readonly scene: Scene }): ReactNode {
  const actions = useActions();
  return (
    <div className="block-form">
      {scene.form}
      <div className="block-tools">
        <IconButton
          icon={ArrowUp}
          label={t("block.up")}
          disabled={!scene.canStep.up}
          onClick={() => actions.step(id, "up")}
        />
        <IconButton
          icon={ArrowDown}
          label={t("block.down")}
          disabled={!scene.canStep.down}
          onClick={() => actions.step(id, "down")}
        />
        <IconButton
          icon={Copy}
          label={t("block.duplicate")}
          onClick={() => actions.duplicate(id)}
        />
        <IconButton icon={Trash2} label={t("block.delete")} onClick={() => actions.remove(id)} />
        <button type="button" className="button" onClick={() => actions.toggle(id)}>
          {t("block.done")}
        </button>
      </div>
    </div>
  );
}

function problemLines({ problems, definition }: Block): string[] {
  const lines = problems.map((problem) => {
    const text = problemText(problem);
    const { key } = problem;
    if (!definition || key === undefined || !Object.hasOwn(definition.shape, key)) return text;
    return t("block.field", { field: fieldLabel(definition, key), text });
  });
  return [...new Set(lines)];
}

function BlockView({ block, scene }: { readonly block: Block; readonly scene: Scene }): ReactNode {
  const { id, sentence } = block;
  const open = scene.open === id;
  const problems = problemLines(block);
  return (
    <div
      className="block"
      data-block={id}
      data-category={block.definition?.category}
      data-faulty={problems.length > 0 || undefined}
      data-running={scene.running === id || undefined}
      data-dragged={scene.dragged === id || undefined}
    >
      <BlockHead {...{ id, sentence, open }} runs={scene.runs.get(id) ?? 0} />
      {problems.length > 0 && (
        <ul className="block-problems plain-list">
          {problems.map((text) => (
            <li key={text}>{text}</li>
          ))}
        </ul>
      )}
      {block.isUneven && <p className="block-note">{t("block.uneven")}</p>}
      {open && <Settings id={id} scene={scene} />}
      {block.branches.map(
        (branch, at) =>
          (at === 0 || open || branch.blocks.length > 0) && (
            <Fragment key={branch.key}>
              {at > 0 && branch.blocks.length > 0 && <p className="otherwise">{t("otherwise")}</p>}
              <BranchView {...{ branch, scene, sentence }} isElse={at > 0} />
            </Fragment>
          ),
      )}
    </div>
  );
}

interface BranchProps {
  readonly branch: Branch;
  readonly scene: Scene;
  /** That of the block around it. */
  readonly sentence?: string;
  readonly isElse?: boolean;
}

export function BranchView({ branch, scene, sentence, isElse }: BranchProps): ReactNode {
  const { blocks, prefix } = branch;
  const gap = (slot: BlockId): ReactNode => scene.targets.has(slot) && <Gap slot={slot} />;
  const isEmpty = blocks.length === 0;
  const inside = isElse ? "add.else" : isEmpty ? "add.inside" : "add.more";
  return (
    <div className="branch">
      {blocks.map((block) => (
        <Fragment key={block.id}>
          {gap(block.id)}
          <BlockView block={block} scene={scene} />
        </Fragment>
      ))}
      {gap(prefix + blocks.length)}
      <AddButton
        {...{ prefix, sentence }}
        text={t(prefix === "" ? "add.top" : inside)}
        urgent={isEmpty && !isElse && prefix !== ""}
      />
    </div>
  );
}
