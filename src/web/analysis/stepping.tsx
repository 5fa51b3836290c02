import {
  ArrowUpDown,
  ChevronFirst,
  ChevronLast,
  ChevronLeft,
  ChevronRight,
  Redo2,
  Undo2,
} from "lucide-react";
import type { ReactNode } from "react";
import { ExportButton } from "../game/export-button.js";
import { IconButton } from "../ui/icon-button.js";
import { usePageKeys } from "../ui/use-page-keys.js";
import { t } from "./messages.js";
import { branchesAfter } from "./model/edits.js";
import { ShareFields } from "./share-fields.js";
import type { Desk } from "./use-desk.js";

/** The buttons and keys that move through the tree. */
export function Stepping({
  desk,
  onFlip,
}: {
  readonly desk: Desk;
  readonly onFlip: () => void;
}): ReactNode {
  const { analysis, tree, cursor, path, branches, game } = desk;
  const parent = path.at(-2)?.step ?? null;
  const line = branches.at(0);
  const first = { disabled: !cursor, onClick: () => analysis.goTo(null) };
  const back = { disabled: !cursor, onClick: () => analysis.goTo(parent) };
  const forward = { disabled: !line, onClick: () => analysis.goTo(line?.[0].step ?? cursor) };
  const last = { disabled: !line, onClick: () => analysis.goTo(line?.at(-1)?.step ?? cursor) };
  function nextVariation(): void {
    const others = branchesAfter(tree, parent).map(([{ step }]) => step);
    if (cursor) analysis.goTo(others[(others.indexOf(cursor) + 1) % others.length]);
  }
  usePageKeys({
    ArrowLeft: back.onClick,
    ArrowRight: forward.onClick,
    ArrowUp: first.onClick,
    ArrowDown: last.onClick,
    Home: first.onClick,
    End: last.onClick,
    v: nextVariation,
    f: onFlip,
  });

  return (
    <div className="controls">
      <IconButton icon={ChevronFirst} label={t("step.first")} {...first} />
      <IconButton icon={ChevronLeft} label={t("step.back")} {...back} />
      <IconButton icon={ChevronRight} label={t("step.forward")} {...forward} />
      <IconButton icon={ChevronLast} label={t("step.last")} {...last} />
      <IconButton icon={ArrowUpDown} label={t("flip")} onClick={onFlip} />
      <IconButton icon={Undo2} label={t("undo")} disabled={!desk.canUndo} onClick={analysis.undo} />
      <IconButton icon={Redo2} label={t("redo")} disabled={!desk.canRedo} onClick={analysis.redo} />
      <ExportButton game={game} index={path.length}>
        <ShareFields analysis={analysis} />
      </ExportButton>
    </div>
  );
}
