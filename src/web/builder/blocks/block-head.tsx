import { useDraggable } from "@dnd-kit/core";
import { ChevronDown, GripVertical, Plus } from "lucide-react";
import { type KeyboardEvent, memo, type PointerEventHandler, type ReactNode } from "react";
import type { BlockId } from "../model/edits.js";
import { t } from "../words/messages.js";
import { MOVE_HELP_ID, useActions } from "./actions.js";

interface BlockHeadProps {
  readonly id: BlockId;
  readonly sentence: string;
  readonly open: boolean;
  /** How often it ran in the sandbox's last move. */
  readonly runs: number;
}

const GRIP_ICON = <GripVertical size={17} aria-hidden />;

/** On its own, because everything that is draggable is drawn again as a drag goes on. */
function Grip({
  id,
  label,
  onKeyDown,
}: {
  readonly id: BlockId;
  readonly label: string;
  readonly onKeyDown: (event: KeyboardEvent) => void;
}): ReactNode {
  const { setNodeRef, listeners } = useDraggable({ id });
  return (
    <button
      ref={setNodeRef}
      type="button"
      className="grip"
      aria-label={label}
      aria-describedby={MOVE_HELP_ID}
      onPointerDown={listeners?.onPointerDown as PointerEventHandler | undefined}
      onKeyDown={onKeyDown}
    >
      {GRIP_ICON}
    </button>
  );
}

export const BlockHead = memo(({ id, sentence, open, runs }: BlockHeadProps): ReactNode => {
  const actions = useActions();

  function onKey(event: KeyboardEvent, arrowsMove: boolean): void {
    const { key } = event;
    if (arrowsMove && (key === "ArrowUp" || key === "ArrowDown"))
      actions.step(id, key === "ArrowUp" ? "up" : "down");
    else if (key === "Delete" || key === "Backspace") actions.remove(id);
    else if (key === "d" && (event.ctrlKey || event.metaKey)) actions.duplicate(id);
    else return;
    event.preventDefault();
  }

  return (
    <div className="block-head">
      <Grip
        id={id}
        label={t("block.move", { sentence })}
        onKeyDown={(event) => onKey(event, true)}
      />
      <button
        type="button"
        className="block-sentence"
        aria-expanded={open}
        onClick={() => actions.toggle(id)}
        onKeyDown={(event) => onKey(event, event.altKey)}
      >
        <span>{sentence}</span>
        <ChevronDown size={16} aria-hidden />
      </button>
      {runs > 0 && <span className="badge ran">{t("block.ran", { count: runs })}</span>}
    </div>
  );
});

interface AddButtonProps {
  readonly prefix: string;
  readonly text: string;
  /** The sentence of the block that it adds to. */
  readonly sentence?: string;
  readonly urgent: boolean;
}

export const AddButton = memo(({ prefix, text, sentence, urgent }: AddButtonProps): ReactNode => {
  const actions = useActions();
  return (
    <button
      type="button"
      className="add-block"
      data-adds={prefix}
      data-urgent={urgent || undefined}
      aria-label={sentence && t("add.to", { text, sentence })}
      onClick={() => actions.add(prefix)}
    >
      <Plus size={16} aria-hidden />
      {text}
    </button>
  );
});
