import { type ReactNode, useEffect, useState } from "react";
import type { Author } from "../../protocol/gallery.js";
import type { RoomError } from "../../protocol/room-error.js";
import { ActionForm } from "../player/action-form.js";
import { call } from "../player/api.js";
import { useIdentity } from "../player/identity.js";
import { acceptInvitation } from "../player/new-player.js";
import { Refusal } from "../player/requests.js";
import { t } from "./messages.js";

interface JoinDeviceProps {
  readonly code: string;
  readonly onDone: () => void;
}

/** Opening a link changes nothing. Anyone can send one, so the player first sees whose it is. */
export function JoinDevice({ code, onDone }: JoinDeviceProps): ReactNode {
  const player = useIdentity();
  const [inviter, setInviter] = useState<Author | null>(null);
  const [error, setError] = useState<RoomError | null>(null);
  useEffect(() => {
    call<Author>("POST", "/invitations/player", { code }).then(setInviter, setError);
  }, [code]);
  if (!inviter) return <Refusal error={error} />;

  const isOther = player && player.id !== inviter.id;
  return (
    <section className="panel stack" aria-label={t("join.title")}>
      <h2>{t("join.title")}</h2>
      <ActionForm
        submit={t("join.submit")}
        onSubmit={(form) => acceptInvitation(code, form.has("syncs")).then(onDone)}
      >
        <p>
          <strong>{t("join.text", { name: inviter.name })}</strong> {t("join.warning")}
        </p>
        {isOther && <p className="problems">{t("join.replaces", { name: player.name })}</p>}
        <label className="choice">
          <input type="checkbox" name="syncs" defaultChecked />
          {t("sync.label")}
        </label>
      </ActionForm>
    </section>
  );
}
