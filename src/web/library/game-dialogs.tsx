import { type ReactNode, useState } from "react";
import { Dialog } from "../ui/dialog.js";
import { t } from "./list-messages.js";
import { MAX_NAME_LENGTH } from "./stored-game.js";
import type { ListedGame } from "./use-listed-games.js";

interface GameDialogProps {
  readonly game: ListedGame;
  readonly onClose: () => void;
}

export function DeleteDialog({ game, onClose }: GameDialogProps): ReactNode {
  const footer = (close: () => void): ReactNode => (
    <>
      <button type="button" className="button" onClick={close}>
        {t("delete.no")}
      </button>
      <button type="button" className="button primary" onClick={() => game.remove().then(close)}>
        {t("delete.yes")}
      </button>
    </>
  );
  return (
    <Dialog title={t("delete.title")} footer={footer} onClose={onClose}>
      {t(game.isOnline ? "delete.seat" : "delete.text", { title: game.title })}
    </Dialog>
  );
}

export function RenameDialog({ game, onClose }: GameDialogProps): ReactNode {
  const [name, setName] = useState(game.title);
  return (
    <Dialog title={t("rename.title")} onClose={onClose}>
      <form method="dialog" className="rename-game" onSubmit={() => game.rename?.(name)}>
        <label className="field">
          {t("rename.label")}
          <input
            className="input"
            maxLength={MAX_NAME_LENGTH}
            value={name}
            onChange={(event) => setName(event.currentTarget.value)}
          />
        </label>
        <button type="submit" className="button primary">
          {t("rename.done")}
        </button>
      </form>
    </Dialog>
  );
}
