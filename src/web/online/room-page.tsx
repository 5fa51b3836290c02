import "./online.css";
import { type ReactNode, useEffect, useState } from "react";
import { Link, useLocation, useParams } from "wouter";
import { type Color, otherColor } from "../../chess/index.js";
import type { RoomState } from "../../protocol/index.js";
import { GameScreen } from "../game/game-screen.js";
import { ONLINE_ADDRESS, roomAddress } from "../setup/proposal.js";
import { useSound } from "../sound/use-sound.js";
import { usePageTitle } from "../ui/use-page-title.js";
import { Banners, type InRoom } from "./banners.js";
import { ChatButton, ChatPanel } from "./chat.js";
import { Invitation } from "./invitation.js";
import { t } from "./messages.js";
import { type Turn, useTurnNotifications } from "./notifications.js";
import { AfterGame, RoomTools } from "./room-tools.js";
import { SeatExtras } from "./seat-extras.js";
import { guessingIn } from "./secret-rules.js";
import { useChat } from "./use-chat.js";
import { useRoom, type Visit } from "./use-room.js";
import { useRoomSource } from "./use-room-source.js";
import { playerName, roomTitle } from "./words.js";

/** A rematch that is agreed just now opens by itself. */
function useRematch(code: string | null): void {
  const [, navigate] = useLocation();
  const [known] = useState(code);
  useEffect(() => {
    if (code && code !== known) navigate(roomAddress(code));
  }, [code, known, navigate]);
}

function RoomGame(props: Visit & InRoom): ReactNode {
  const { client, room } = props;
  const game = useRoomSource(client, room);
  const chat = useChat(client, room);
  const title = roomTitle(room);
  usePageTitle(room.moves.length > 0 ? t("your-turn", { title }) : title);
  useRematch(room.token ? room.rematch : null);
  const nameOf = (color: Color): string => {
    const name = playerName(room, color);
    return color === room.color && room.phase !== "over" ? t("name.you", { name }) : name;
  };
  const extrasOf = (color: Color): ReactNode => <SeatExtras {...{ room, color }} heard={props} />;
  return (
    <GameScreen
      {...{ game, title }}
      playerNames={{ white: nameOf("white"), black: nameOf("black") }}
      seatExtras={{ white: extrasOf("white"), black: extrasOf("black") }}
      guessing={guessingIn(room)}
      banner={<Banners {...props} isSending={game.isSending} />}
      chat={<ChatPanel {...{ client, room, chat }} />}
      tools={
        <>
          <RoomTools client={client} room={room} />
          <ChatButton chat={chat} />
        </>
      }
      afterGame={<AfterGame client={client} room={room} />}
    />
  );
}

function turnsIn(room: RoomState): Turn[] {
  const { code, seq, color, moves } = room;
  if (!color || moves.length === 0) return [];
  const opponent = playerName(room, otherColor(color));
  return [{ code, seq, text: t("notify.text", { opponent, title: roomTitle(room) }) }];
}

function NoGame({ heading, text }: { readonly heading: string; readonly text: string }): ReactNode {
  usePageTitle(heading);
  return (
    <div className="page">
      <h1>{heading}</h1>
      <p>{text}</p>
      <Link href={ONLINE_ADDRESS}>{t("back")}</Link>
    </div>
  );
}

/** Why a room ended with a seat still empty. Null for any other room. */
function closedHeading({ outcome, players, color }: RoomState): string | null {
  if (outcome.kind !== "aborted" || (players.white && players.black)) return null;
  if (outcome.reasonKey === "room.aborted.idle") return t("closed.idle");
  return t(color ? "closed.own" : "closed.host");
}

function Room({ code }: { readonly code: string }): ReactNode {
  const visit = useRoom(code);
  const isWaiting = visit?.room?.phase === "waiting";
  // A host who waits is often looking at another tab.
  useSound(isWaiting, visit?.room?.phase === "playing" ? ["attention"] : []);
  useTurnNotifications(visit?.room ? turnsIn(visit.room) : null);
  if (visit?.refusal) return <NoGame heading={t("missing.title")} text={visit.refusal} />;
  if (!visit?.room) {
    return (
      <p className="page muted">
        {t(visit?.connection === "reconnecting" ? "list.failed" : "connecting")}
      </p>
    );
  }
  const closed = closedHeading(visit.room);
  if (closed) return <NoGame heading={closed} text={t("closed.text")} />;
  const props = { ...visit, room: visit.room };
  return visit.room.phase === "waiting" ? <Invitation {...props} /> : <RoomGame {...props} />;
}

/** One address for a room's whole life: the invitation, the game, and its replay ever after. */
export default function RoomPage(): ReactNode {
  const code = useParams<{ code: string }>().code.replace(/[\s-]/g, "").toUpperCase();
  return <Room key={code} code={code} />;
}
