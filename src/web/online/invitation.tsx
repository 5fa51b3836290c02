import type { ReactNode } from "react";
import { otherColor } from "../../chess/index.js";
import { sideName } from "../../messages/index.js";
import { MiniBoard } from "../board/board.js";
import { roomAddress } from "../setup/proposal.js";
import { CopyField } from "../ui/copy-field.js";
import { usePageTitle } from "../ui/use-page-title.js";
import { ConnectionBanner, type InRoom, Request } from "./banners.js";
import { Deadlines } from "./deadlines.js";
import { t } from "./messages.js";
import { NameField, useName } from "./name-field.js";
import { NotifyField } from "./notifications.js";
import { tryTo } from "./requests.js";
import { Terms } from "./terms.js";
import { takeSeat, type Visit } from "./use-room.js";
import { paceText, playerName, roomTitle } from "./words.js";

function HostPanel({ client, room: { code } }: InRoom): ReactNode {
  return (
    <>
      <CopyField
        label={t("invite.link")}
        action={t("invite.copy")}
        text={location.origin + roomAddress(code)}
      />
      <p>
        {t("invite.code")} <strong className="room-code">{code}</strong>
      </p>
      <NotifyField />
      <div className="row">
        <Request label={t("invite.cancel")} send={() => client.abort()} />
      </div>
    </>
  );
}

function GuestPanel({
  client,
  label,
}: Pick<InRoom, "client"> & { readonly label: string }): ReactNode {
  const [name, setName] = useName();
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        void tryTo(takeSeat(client, name));
      }}
    >
      <NameField name={name} onChange={setName} />
      <NotifyField />
      <button type="submit" className="button primary large">
        {label}
      </button>
      <small className="muted">{t("invite.watch")}</small>
    </form>
  );
}

/** A room with a seat still free: the host's link, or the guest's chance to read the rules first. */
export function Invitation({
  client,
  room,
  connection,
  outage,
}: InRoom & Pick<Visit, "connection" | "outage">): ReactNode {
  const { view, settings, players, pieceTypes } = room;
  const host = players.white ? "white" : "black";
  const color = room.color ?? otherColor(host);
  const side = sideName(color, view.board.look);
  const name = playerName(room, host);
  const invited = players[host]?.name ? t("invite.guest", { name }) : t("invite.unsigned");
  const heading = room.color ? t("invite.host") : invited;
  usePageTitle(heading);
  return (
    <div className="page">
      <ConnectionBanner {...{ connection, outage }} />
      <div className="invitation">
        <div className="stack">
          <h1>{heading}</h1>
          <div className="row">
            <strong>{roomTitle(room)}</strong>
            <span className="badge">{t("terms.color", { color: side })}</span>
            <span className="badge">{paceText(settings)}</span>
          </div>
          <Deadlines pace={settings} />
          {!players[host]?.connected && (
            <p className="room-banner warning">{t("invite.away", { name })}</p>
          )}
          <div className="panel stack">
            {room.color ? (
              <HostPanel client={client} room={room} />
            ) : (
              <GuestPanel client={client} label={t("invite.sit", { color: side })} />
            )}
          </div>
          <Terms room={room} />
        </div>
        <MiniBoard
          {...{ pieceTypes, shape: view.board, pieces: view.pieces, markers: view.markers }}
          unseen={view.unseen}
          orientation={color}
          label={t("invite.board")}
        />
      </div>
    </div>
  );
}
