import "./online.css";
import { type ReactNode, useEffect, useState } from "react";
import { Link, useLocation, useParams } from "wouter";
import type { Color } from "../../chess/index.js";
import { GameScreen } from "../game/game-screen.js";
import { keepSeat, keptSeat } from "../library/seats.js";
import { ONLINE_ADDRESS, roomAddress } from "../setup/proposal.js";
import { useSound } from "../sound/use-sound.js";
import { usePageTitle } from "../ui/use-page-title.js";
import { Banners, type InRoom } from "./banners.js";
import { Invitation } from "./invitation.js";
import { t } from "./messages.js";
import { AfterGame, RoomTools } from "./room-tools.js";
import { SeatExtras } from "./seat-extras.js";
import { useRoom, type Visit } from "./use-room.js";
import { useRoomSource } from "./use-room-source.js";
import { playerName, roomTitle } from "./words.js";

/** A player's token holds a seat in the rematch too. One that is agreed just now opens by itself. */
function useRematch({ room }: Pick<InRoom, "room">): void {
  const [, navigate] = useLocation();
  const [known] = useState(room.rematch);
  const { rematch: code, token } = room;
  const title = roomTitle(room);
  useEffect(() => {
    if (!code || !token) return;
    if (!keptSeat(code)) keepSeat({ code, token, title, isOver: false });
    if (code !== known) navigate(roomAddress(code));
  }, [code, token, title, known, navigate]);
}

function RoomGame(props: InRoom & Pick<Visit, "connection" | "heardAt">): ReactNode {
  const { client, room, heardAt } = props;
  const game = useRoomSource(client, room);
  const title = roomTitle(room);
  usePageTitle(room.moves.length > 0 ? t("your-turn", { title }) : title);
  useRematch(props);
  const nameOf = (color: Color): string => {
    const name = playerName(room, color);
    return color === room.color && room.phase !== "over" ? t("name.you", { name }) : name;
  };
  const extrasOf = (color: Color): ReactNode => <SeatExtras {...{ room, heardAt, color }} />;
  return (
    <GameScreen
      {...{ game, title }}
      playerNames={{ white: nameOf("white"), black: nameOf("black") }}
      seatExtras={{ white: extrasOf("white"), black: extrasOf("black") }}
      banner={<Banners {...props} />}
      tools={<RoomTools client={client} room={room} />}
      afterGame={<AfterGame client={client} room={room} />}
    />
  );
}

function Room({ code }: { readonly code: string }): ReactNode {
  const visit = useRoom(code);
  const isWaiting = visit?.room?.phase === "waiting";
  // A host who waits is often looking at another tab.
  useSound(isWaiting, visit?.room?.phase === "playing" ? ["attention"] : []);
  if (visit?.refusal) {
    return (
      <div className="page">
        <h1>{t("missing.title")}</h1>
        <p>{visit.refusal}</p>
        <Link href={ONLINE_ADDRESS}>{t("back")}</Link>
      </div>
    );
  }
  if (!visit?.room) {
    return (
      <p className="page muted">
        {t(visit?.connection === "reconnecting" ? "list.failed" : "connecting")}
      </p>
    );
  }
  const props = { ...visit, room: visit.room };
  return visit.room.phase === "waiting" ? <Invitation {...props} /> : <RoomGame {...props} />;
}

/** One address for a room's whole life: the invitation, the game, and its replay ever after. */
export default function RoomPage(): ReactNode {
  const code = useParams<{ code: string }>().code.replace(/[\s-]/g, "").toUpperCase();
  return <Room key={code} code={code} />;
}
