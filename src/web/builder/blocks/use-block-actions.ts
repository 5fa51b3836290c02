import { type RefObject, useEffect, useLayoutEffect, useMemo, useRef, useState } from "react";
import type { RuleEditor } from "../editing/use-rule-editor.js";
import {
  type BlockId,
  blockAt,
  landingOf,
  sibling,
  withBlockAdded,
  withBlockMoved,
  withoutBlock,
} from "../model/edits.js";
import { destinationsOf, outlineOf } from "../model/outline.js";
import { type PaletteEntry, slotFor, withEntryAdded } from "../model/palette.js";
import { t } from "../words/messages.js";
import type { BlockActions } from "./actions.js";

export interface Handling {
  readonly actions: BlockActions;
  readonly open: BlockId | null;
  /** The prefix of the list that the palette is open for. */
  readonly adding: string | null;
  readonly announcement: string;
  insert(slot: BlockId, entry: PaletteEntry): void;
  move(id: BlockId, slot: BlockId): void;
  closePalette(): void;
}

function headOf(id: BlockId, part = ".block-sentence"): string {
  return `[data-block="${id}"] > .block-head ${part}`;
}

/** Changes to the blocks, with the focus following each to where the player would look next. */
export function useBlockActions(editor: RuleEditor, area: RefObject<HTMLElement | null>): Handling {
  const [open, setOpen] = useState<BlockId | null>(null);
  const [adding, setAdding] = useState<string | null>(null);
  const [announcement, announce] = useState("");
  const [focus, setFocus] = useState<{ selector: string } | null>(null);
  useEffect(() => {
    const target = focus && area.current?.querySelector<HTMLElement>(focus.selector);
    target?.focus({ preventScroll: true });
    for (const part of [target?.closest(".block"), target])
      part?.scrollIntoView({ block: "nearest" });
  }, [focus, area]);

  const { rule, outline, edit } = editor;

  function move(id: BlockId, slot: BlockId): void {
    const landing = landingOf(id, slot);
    if (landing === id) return;
    const next = withBlockMoved(rule, id, slot);
    const held = document.activeElement;
    const tool = held?.closest(".block-tools") && held.getAttribute("aria-label");
    edit(next);
    setOpen(open === id ? landing : null);
    setFocus({
      selector: tool
        ? `.block-tools [aria-label="${tool}"]`
        : headOf(landing, held?.matches(".block-sentence") ? undefined : ".grip"),
    });
    const steps = landing.split(".");
    const sentence = outlineOf(next).blocks.get(steps.slice(0, -2).join("."))?.sentence;
    const inside = sentence ? t("block.moved.in", { sentence }) : t("block.moved.top");
    announce(t("block.moved", { place: Number(steps.at(-1)) + 1, inside }));
  }

  const current: BlockActions = {
    add: setAdding,
    toggle(id) {
      setOpen(open === id ? null : id);
      setFocus({ selector: headOf(id) });
    },
    step(id, direction) {
      const slot = destinationsOf(outline, id)[direction].at(direction === "up" ? -1 : 0);
      if (slot !== undefined) move(id, slot);
    },
    duplicate(id) {
      const copy = sibling(id, 1);
      edit(withBlockAdded(rule, copy, blockAt(rule, id) ?? null));
      setOpen(open === id ? copy : null);
      setFocus({ selector: headOf(copy) });
    },
    remove(id) {
      edit(withoutBlock(rule, id));
      setOpen(null);
      const hasNext = outline.blocks.has(sibling(id, 1));
      setFocus({ selector: hasNext ? headOf(id) : `[data-adds="${id.replace(/\d+$/, "")}"]` });
      announce(t("block.deleted"));
    },
  };
  const latest = useRef(current);
  useLayoutEffect(() => {
    latest.current = current;
  });
  const actions = useMemo<BlockActions>(
    () => ({
      add: setAdding,
      toggle: (id) => latest.current.toggle(id),
      step: (id, direction) => latest.current.step(id, direction),
      duplicate: (id) => latest.current.duplicate(id),
      remove: (id) => latest.current.remove(id),
    }),
    [],
  );

  function insert(wanted: BlockId, entry: PaletteEntry): void {
    const slot = slotFor(rule, wanted, entry);
    edit(withEntryAdded(rule, slot, entry));
    setAdding(null);
    setOpen(slot);
    setFocus({ selector: headOf(slot) });
  }

  return { actions, open, adding, announcement, insert, move, closePalette: () => setAdding(null) };
}
