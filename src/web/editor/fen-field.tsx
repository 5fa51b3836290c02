import { type ReactNode, useId, useRef, useState } from "react";
import { Findings } from "../layouts/findings.js";
import type { Sketch } from "../setup/sketch.js";
import type { SketchReading } from "../setup/sketch-fen.js";
import { copyFrom } from "../ui/copy-field.js";
import { t } from "./messages.js";

type Read = Extract<SketchReading, { ok: true }>;

interface FenFieldProps {
  readonly sketch: Sketch;
  readonly fen: string;
  readonly read: (text: string) => SketchReading;
  /** `typing` is set for a single keystroke, so that a run of them can be undone together. */
  readonly onRead: (reading: Read, typing: boolean) => void;
}

/** The player's own text, which stands until the board changes by other means. */
interface Typed {
  readonly text: string;
  readonly reading: SketchReading;
  readonly sketch: Sketch;
  /** The text is right and the player has left it, so the field shows the FEN as we write it. */
  readonly finished?: boolean;
}

/** Shows the board's FEN and sets the board from one. A wrong FEN changes nothing. */
export function FenField({ sketch, fen, read, onRead }: FenFieldProps): ReactNode {
  const id = useId();
  const field = useRef<HTMLTextAreaElement>(null);
  const [lastTyped, setTyped] = useState<Typed | null>(null);
  const [copied, setCopied] = useState<string | null>(null);
  const typed = lastTyped?.sketch === sketch ? lastTyped : null;
  const reading = typed?.reading;

  function change(text: string, event: Event): void {
    const next = read(text);
    const { inputType = "", data = null } = event instanceof InputEvent ? event : {};
    const typing = inputType.startsWith("delete") || data?.length === 1;
    // Half of a FEN is often a whole one for a smaller board, so that waits until typing ends.
    const applies = next.ok && (!typing || next.sketch.board.ranks === sketch.board.ranks);
    if (applies) onRead(next, typing);
    setTyped({ text, reading: next, sketch: applies ? next.sketch : sketch });
  }

  function finish(): void {
    if (!typed || !reading?.ok) return;
    if (reading.sketch !== sketch) onRead(reading, true);
    setTyped({ ...typed, sketch: reading.sketch, finished: true });
  }

  function copy(): void {
    if (field.current) copyFrom(field.current).then((done) => setCopied(done ? fen : null));
  }

  const dropped = reading?.ok ? reading.dropped : "";
  return (
    <div className="fen-field field">
      <label htmlFor={id}>{t("fen.label")}</label>
      {typed && !reading?.ok ? (
        <button type="button" className="text-button" onClick={() => setTyped(null)}>
          {t("fen.revert")}
        </button>
      ) : (
        <button type="button" className="text-button" onClick={copy}>
          {t(copied === fen ? "fen.copied" : "fen.copy")}
        </button>
      )}
      <textarea
        {...{ id, ref: field }}
        className="input"
        rows={2}
        spellCheck={false}
        autoCapitalize="off"
        autoComplete="off"
        aria-invalid={reading?.ok === false}
        aria-describedby={`${id}-findings`}
        value={typed && !typed.finished ? typed.text : fen}
        onChange={(event) => change(event.currentTarget.value, event.nativeEvent)}
        onFocus={(event) => !typed && event.currentTarget.select()}
        onBlur={finish}
        onKeyDown={(event) => {
          if (event.key !== "Enter") return;
          event.preventDefault();
          finish();
        }}
      />
      <Findings
        id={`${id}-findings`}
        errors={reading?.ok === false ? reading.problems : []}
        warnings={dropped ? [{ message: t("fen.dropped", { letters: dropped }) }] : []}
      />
    </div>
  );
}
