import "./copy-field.css";
import { Check, Copy } from "lucide-react";
import { type ReactNode, useEffect, useId, useRef, useState } from "react";
import { t } from "./messages.js";

/** Copies a field's text. Plain HTTP on a LAN has no clipboard object, only the older command. */
export async function copyFrom(field: HTMLInputElement | HTMLTextAreaElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    field.focus();
    field.select();
    return document.execCommand("copy");
  }
}

interface CopyFieldProps {
  readonly label: string;
  /** The button's words. */
  readonly action: string;
  readonly text: string;
  /** Copies as it appears, for a field that a button has just revealed. */
  readonly copyAtOnce?: boolean;
  /** For text of several lines. */
  readonly rows?: number;
  /** More buttons. */
  readonly children?: ReactNode;
}

/** Text to take elsewhere. It stays in view, in case the browser refuses to copy it. */
export function CopyField(props: CopyFieldProps): ReactNode {
  const { label, action, text, copyAtOnce, rows, children } = props;
  const id = useId();
  const field = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState<boolean | null>(null);
  const Field = rows ? "textarea" : "input";
  const Icon = copied ? Check : Copy;
  useEffect(() => {
    if (copyAtOnce && field.current) copyFrom(field.current).then(setCopied);
  }, [copyAtOnce]);

  return (
    <div className="copy-field field">
      <label htmlFor={id}>{label}</label>
      <span role="status">{copied !== null && t(copied ? "copy.done" : "copy.refused")}</span>
      <Field
        {...{ id, rows, ref: field }}
        className="input"
        readOnly
        value={text}
        onFocus={() => field.current?.select()}
      />
      <div className="row">
        <button
          type="button"
          className="button"
          onClick={() => field.current && copyFrom(field.current).then(setCopied)}
        >
          <Icon size={16} aria-hidden />
          {action}
        </button>
        {children}
      </div>
    </div>
  );
}
