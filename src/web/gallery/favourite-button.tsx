import { Heart } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Account, DesignSummary } from "../../protocol/gallery.js";
import { ActionForm } from "../player/action-form.js";
import { call, designPath } from "../player/api.js";
import { useIdentity } from "../player/identity.js";
import { ensurePlayer, PlayerNameField } from "../player/new-player.js";
import { Refusal, useAction, useAnswer } from "../player/requests.js";
import { Dialog } from "../ui/dialog.js";
import { t } from "./messages.js";

interface FavouriteButtonProps {
  readonly entry: DesignSummary;
  readonly onChange: () => void;
}

export function FavouriteButton({ entry, onChange }: FavouriteButtonProps): ReactNode {
  const player = useIdentity();
  const account = useAnswer<Account>(player && "/me");
  const { error, run } = useAction();
  const [isAskingName, setAskingName] = useState(false);
  const isFavourite = account.value?.favourites.includes(entry.id) ?? false;

  async function toggle(): Promise<void> {
    await call(isFavourite ? "DELETE" : "PUT", designPath({ id: entry.id }, "/favourite"));
    setAskingName(false);
    account.reload();
    onChange();
  }

  return (
    <>
      <button
        type="button"
        className="button"
        aria-pressed={isFavourite}
        onClick={() => (player ? run(toggle) : setAskingName(true))}
      >
        <Heart size={17} fill={isFavourite ? "currentColor" : "none"} aria-hidden />
        {t("favourite")} {entry.favourites > 0 && <span className="badge">{entry.favourites}</span>}
      </button>
      <Refusal error={error} />
      {isAskingName && (
        <Dialog title={t("favourite.title")} onClose={() => setAskingName(false)}>
          <ActionForm
            submit={t("favourite.submit")}
            onSubmit={(form) => ensurePlayer(form).then(toggle)}
          >
            <PlayerNameField />
          </ActionForm>
        </Dialog>
      )}
    </>
  );
}
