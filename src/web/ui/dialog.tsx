import { X } from "lucide-react";
import { type ReactNode, useEffect, useId, useRef } from "react";
import { IconButton } from "./icon-button.js";
import { t } from "./messages.js";

interface DialogProps {
  readonly title: string;
  readonly wide?: boolean;
  /** Given a function that closes the dialog and hands the focus back. */
  readonly footer?: (close: () => void) => ReactNode;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, wide, footer, onClose, children }: DialogProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const close = (): void => dialog.current?.close();
  useEffect(() => {
    if (!dialog.current?.open) dialog.current?.showModal();
  }, []);

  return (
    <dialog
      ref={dialog}
      className={wide ? "dialog panel wide" : "dialog panel"}
      aria-labelledby={titleId}
      closedby="any"
      // React passes on the closing of a dialog inside this one, though the browser does not.
      onClose={(event) => event.target === event.currentTarget && onClose()}
    >
      <div className="dialog-head">
        <h2 id={titleId}>{title}</h2>
        <IconButton icon={X} label={t("close")} onClick={close} />
      </div>
      <div className="dialog-body">{children}</div>
      {footer && <div className="dialog-foot">{footer(close)}</div>}
    </dialog>
  );
}
