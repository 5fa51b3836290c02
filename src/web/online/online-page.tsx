import "./online.css";
import { type ReactNode, useState } from "react";
import { useLocation } from "wouter";
import { roomAddress } from "../setup/proposal.js";
import { usePageTitle } from "../ui/use-page-title.js";
import { t } from "./messages.js";
import { useTurnNotifications } from "./notifications.js";
import { RoomForm } from "./room-form.js";
import { RoomLists } from "./room-lists.js";
import { useOwnRooms } from "./use-own-rooms.js";
import { YourRooms } from "./your-rooms.js";

function CodeForm(): ReactNode {
  const [, navigate] = useLocation();
  const [typed, setTyped] = useState("");
  return (
    <form
      className="row code-form"
      onSubmit={(event) => {
        event.preventDefault();
        // A whole link may have been pasted.
        const code = typed
          .split(/[?#]/)[0]
          .split("/")
          .findLast((part) => part.trim());
        if (code) navigate(roomAddress(code.trim()));
      }}
    >
      <label className="field">
        {t("code.label")}
        <input
          className="input"
          required
          autoComplete="off"
          autoCapitalize="characters"
          spellCheck={false}
          value={typed}
          onChange={({ currentTarget }) => setTyped(currentTarget.value)}
        />
      </label>
      <button type="submit" className="button">
        {t("code.join")}
      </button>
    </form>
  );
}

export default function OnlinePage(): ReactNode {
  const own = useOwnRooms();
  const turns = own.rooms.flatMap(({ seat: { code, title, opponent = "", isMyTurn }, summary }) =>
    isMyTurn && summary
      ? { code, seq: summary.seq, text: t("notify.text", { opponent, title }) }
      : [],
  );
  useTurnNotifications(own.heardAt === null ? null : turns);
  usePageTitle(
    turns.length > 0 ? t("mine.title", { count: turns.length, title: t("title") }) : t("title"),
  );
  return (
    <div className="page">
      <div className="row spread">
        <div className="stack">
          <h1>{t("title")}</h1>
          <p className="muted">{t("lead")}</p>
        </div>
        <CodeForm />
      </div>
      <YourRooms {...own} />
      <RoomForm />
      <RoomLists />
    </div>
  );
}
