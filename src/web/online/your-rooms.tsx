import type { ReactNode } from "react";
import { Link } from "wouter";
import { BackupNote } from "../backup/backup-note.js";
import { t } from "./messages.js";
import { NotifyField } from "./notifications.js";
import { isRematchOffered, type OwnRoom } from "./own-rooms.js";
import { RoomLine } from "./room-line.js";
import { useElapsed } from "./use-elapsed.js";
import type { OwnRooms } from "./use-own-rooms.js";
import { paceText, timeText } from "./words.js";

const FINISHED_SHOWN = 3;

function turnText({ seat, summary }: OwnRoom): string | undefined {
  if (seat.isOver) return seat.result;
  if (seat.isMyTurn) return t("mine.yours");
  if (summary?.phase === "waiting") return t("mine.waiting");
  return seat.isMyTurn === false && seat.opponent ? t("mine.theirs") : undefined;
}

function standingText(room: OwnRoom, elapsed: number): string {
  const { timeLeft = null, started, offers, color } = room.summary ?? {};
  const time =
    timeLeft === null || room.seat.isOver ? null : timeText(Math.max(0, timeLeft - elapsed));
  return [
    turnText(room),
    time && t(started ? "mine.left" : "mine.aborts", { time }),
    offers?.draw && offers.draw !== color && t("mine.draw"),
    isRematchOffered(room) && t("mine.rematch"),
  ]
    .filter(Boolean)
    .join(" · ");
}

export function YourRooms({ rooms, heardAt, isStale }: OwnRooms): ReactNode {
  const isTicking = !isStale && rooms.some(({ summary }) => typeof summary?.timeLeft === "number");
  const elapsed = useElapsed({ heardAt: heardAt ?? 0, stoppedAt: null }, isTicking, 1000);
  if (rooms.length === 0) return null;
  const current = rooms.filter((room) => !room.seat.isOver || isRematchOffered(room));
  const shown = rooms.slice(0, current.length + FINISHED_SHOWN);
  return (
    <section className="stack" aria-label={t("list.mine")}>
      <div className="row spread">
        <h2>{t("list.mine")}</h2>
        <Link href="/library">{t("mine.all")}</Link>
      </div>
      {isStale && <p className="room-banner warning">{t("mine.stale")}</p>}
      <ul className="plain-list your-rooms">
        {shown.map((room) => {
          const { code, title, opponent, isOver, isMyTurn } = room.seat;
          const pace = room.summary && paceText(room.summary);
          return (
            <RoomLine
              key={code}
              code={code}
              heading={opponent ? t("mine.against", { opponent }) : title}
              details={[opponent && title, pace, code].filter(Boolean).join(" · ")}
              action={t(isMyTurn ? "list.play" : isOver ? "list.review" : "list.open.room")}
              isUrgent={isMyTurn}
            >
              <span className="room-standing">{standingText(room, elapsed)}</span>
            </RoomLine>
          );
        })}
      </ul>
      <NotifyField />
      <BackupNote />
    </section>
  );
}
