import "./annotate-pane.css";
import { ChevronsUp, ChevronUp, Eraser, MoveUpRight, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { ChessStep } from "../../chess/index.js";
import { glyphOf } from "../../chess/pgn/glyphs.js";
import {
  SHAPE_COLORS,
  type Shape,
  shapesIn,
  textIn,
  withShapes,
  withText,
} from "../../chess/record/comments.js";
import { IconButton } from "../ui/icon-button.js";
import { t } from "./messages.js";
import { forksTo, madeMainLine, parentOf, promoted, withoutMove } from "./model/edits.js";
import type { Desk } from "./use-desk.js";
import { numberedMove } from "./words.js";

/** A move has at most one glyph of each group. */
const GLYPH_GROUPS = [
  [3, 1, 5, 6, 2, 4],
  [18, 16, 14, 10, 13, 15, 17, 19],
  [7],
  [22],
  [36],
  [40],
  [44],
  [146],
] as const;

interface CommentFieldProps {
  readonly desk: Desk;
  readonly field: "comments" | "startingComments";
  readonly label: string;
}

function CommentField({ desk, field, label }: CommentFieldProps): ReactNode {
  const [typed, setTyped] = useState("");
  const comments = desk.remarks[field];
  const stored = textIn(comments);
  return (
    <textarea
      className="input"
      rows={2}
      aria-label={label}
      placeholder={label}
      // What is stored has lost the space that the player has just typed.
      value={textIn(withText([], typed)) === stored ? typed : stored}
      onChange={({ currentTarget: { value } }) => {
        setTyped(value);
        desk.remark({ [field]: withText(comments, value) }, field);
      }}
    />
  );
}

function Glyphs({ desk }: { readonly desk: Desk }): ReactNode {
  const { nags = [] } = desk.remarks;
  function toggle(nag: number, group: readonly number[]): void {
    const others = nags.filter((one) => !group.includes(one));
    desk.remark({ nags: nags.includes(nag) ? others : [...others, nag].sort((a, b) => a - b) });
  }
  return (
    <fieldset className="glyphs" aria-label={t("edit.glyphs")}>
      {GLYPH_GROUPS.flatMap((group) =>
        group.map((nag) => (
          <button
            key={nag}
            type="button"
            className="button"
            title={t(`glyph.${nag}`)}
            aria-label={t(`glyph.${nag}`)}
            aria-pressed={nags.includes(nag)}
            onClick={() => toggle(nag, group)}
          >
            {glyphOf(nag)}
          </button>
        )),
      )}
    </fieldset>
  );
}

function LineButtons({ desk, step }: { readonly desk: Desk; readonly step: ChessStep }): ReactNode {
  const { tree, edit } = desk;
  const isMain = forksTo(tree, step).length === 0;
  return (
    <span className="row line-buttons">
      <IconButton
        icon={ChevronUp}
        label={t("edit.promote")}
        disabled={isMain}
        onClick={() => edit({ tree: promoted(tree, step) })}
      />
      <IconButton
        icon={ChevronsUp}
        label={t("edit.main")}
        disabled={isMain}
        onClick={() => edit({ tree: madeMainLine(tree, step) })}
      />
      <IconButton
        icon={Trash2}
        label={t("edit.delete")}
        onClick={() => edit({ tree: withoutMove(tree, step), cursor: parentOf(tree, step) })}
      />
    </span>
  );
}

interface AnnotatePaneProps {
  readonly desk: Desk;
  readonly pen: Shape["color"] | null;
  readonly onPen: (pen: Shape["color"] | null) => void;
}

export function AnnotatePane({ desk, pen, onPen }: AnnotatePaneProps): ReactNode {
  const { cursor, remarks, names } = desk;
  const move = cursor && numberedMove(cursor, names);
  // Only imported games have these. The field stays while its text is being replaced.
  const [introduced, setIntroduced] = useState<ChessStep | null>(null);
  if (remarks.startingComments && introduced !== cursor) setIntroduced(cursor);
  return (
    <section className="analysis-pane annotate" aria-label={t("edit.title")}>
      {move && introduced === cursor && (
        <CommentField
          desk={desk}
          field="startingComments"
          label={t("edit.comment-before", { move })}
        />
      )}
      <CommentField
        desk={desk}
        field="comments"
        label={move ? t("edit.comment", { move }) : t("edit.comment-start")}
      />
      {cursor && <Glyphs desk={desk} />}
      <div className="row">
        <fieldset className="row pens" aria-label={t("edit.draw")}>
          {SHAPE_COLORS.map((color) => (
            <button
              key={color}
              type="button"
              className="button"
              data-ink={color}
              title={t("edit.draw-in", { color: t(`color.${color}`) })}
              aria-label={t("edit.draw-in", { color: t(`color.${color}`) })}
              aria-pressed={color === pen}
              onClick={() => onPen(color === pen ? null : color)}
            >
              <MoveUpRight size={18} strokeWidth={3} aria-hidden />
            </button>
          ))}
          <IconButton
            icon={Eraser}
            label={t("edit.erase")}
            disabled={shapesIn(remarks.comments).length === 0}
            onClick={() => desk.remark({ comments: withShapes(remarks.comments, []) })}
          />
        </fieldset>
        {cursor && <LineButtons desk={desk} step={cursor} />}
      </div>
      {pen && <p className="note">{t("edit.draw-hint")}</p>}
    </section>
  );
}
