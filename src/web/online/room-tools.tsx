import { Flag, Handshake, Undo2, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { otherColor } from "../../chess/index.js";
import { ONLINE_ADDRESS, roomAddress } from "../setup/proposal.js";
import { CopyField } from "../ui/copy-field.js";
import { Dialog } from "../ui/dialog.js";
import { IconButton } from "../ui/icon-button.js";
import { type InRoom, Request } from "./banners.js";
import { t } from "./messages.js";
import { tryTo } from "./requests.js";
import { playerName } from "./words.js";

/** A player's ways to end or turn back a game. */
export function RoomTools({ client, room }: InRoom): ReactNode {
  const [isResigning, setResigning] = useState(false);
  if (!room.color || room.phase !== "playing") return null;
  const footer = (close: () => void): ReactNode => (
    <>
      <button type="button" className="button" onClick={close}>
        {t("resign.cancel")}
      </button>
      <Request primary label={t("resign")} send={() => client.resign()} />
    </>
  );
  return (
    <>
      {!room.settings.secrets && (
        <IconButton
          icon={Undo2}
          label={t("offer.takeback")}
          disabled={!room.canTakeBack || room.offers.takeback !== undefined}
          onClick={() => void tryTo(client.offer("takeback"))}
        />
      )}
      {room.canAbort && (
        <IconButton icon={X} label={t("abort")} onClick={() => void tryTo(client.abort())} />
      )}
      {room.started && (
        <IconButton
          icon={Handshake}
          label={t("offer.draw")}
          disabled={room.offers.draw !== undefined}
          onClick={() => void tryTo(client.offer("draw"))}
        />
      )}
      <IconButton icon={Flag} label={t("resign")} onClick={() => setResigning(true)} />
      {isResigning && (
        <Dialog title={t("resign.ask")} footer={footer} onClose={() => setResigning(false)}>
          <p>{t("resign.text", { name: playerName(room, otherColor(room.color)) })}</p>
        </Dialog>
      )}
    </>
  );
}

export function AfterGame({ client, room }: InRoom): ReactNode {
  const [isSharing, setSharing] = useState(false);
  const { color, players, rematch, offers, code } = room;
  const canOffer = color && players.white && players.black && !rematch && !offers.rematch;
  return (
    <>
      {canOffer && (
        <Request primary label={t("offer.rematch")} send={() => client.offer("rematch")} />
      )}
      {rematch && (
        <Link className="button primary" href={roomAddress(rematch)}>
          {t("rematch.go")}
        </Link>
      )}
      <button type="button" className="button" onClick={() => setSharing(true)}>
        {t("replay.share")}
      </button>
      <Link className="button" href={ONLINE_ADDRESS}>
        {t("back")}
      </Link>
      {isSharing && (
        <Dialog title={t("replay.title")} onClose={() => setSharing(false)}>
          <CopyField
            label={t("replay.link")}
            action={t("invite.copy")}
            text={location.origin + roomAddress(code)}
          />
        </Dialog>
      )}
    </>
  );
}
