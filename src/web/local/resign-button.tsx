import { Flag } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Dialog } from "../ui/dialog.js";
import { IconButton } from "../ui/icon-button.js";
import { t } from "./messages.js";

interface ResignButtonProps {
  /** The name of the side at the screen; absent while there is none. */
  readonly player: string | undefined;
  readonly onResign: () => void;
}

/** The way out of a game with secrets, which cannot be looked into while it lasts. */
export function ResignButton({ player, onResign }: ResignButtonProps): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const footer = (close: () => void): ReactNode => (
    <>
      <button type="button" className="button" onClick={close}>
        {t("resign.cancel")}
      </button>
      <button type="button" className="button primary" onClick={onResign}>
        {t("resign")}
      </button>
    </>
  );
  return (
    <>
      <IconButton
        icon={Flag}
        label={t("resign")}
        disabled={!player}
        onClick={() => setAsking(true)}
      />
      {isAsking && player && (
        <Dialog title={t("resign.ask")} footer={footer} onClose={() => setAsking(false)}>
          <p>{t("resign.text", { player })}</p>
        </Dialog>
      )}
    </>
  );
}
