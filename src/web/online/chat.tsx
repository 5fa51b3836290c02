import "./chat.css";
import { MessageSquare, Send } from "lucide-react";
import { type ReactNode, useLayoutEffect, useRef, useState } from "react";
import { type ChatLine, MAX_CHAT_LENGTH, RoomError } from "../../protocol/index.js";
import { IconButton } from "../ui/icon-button.js";
import type { InRoom } from "./banners.js";
import { t } from "./messages.js";
import { tryTo } from "./requests.js";
import type { Chat } from "./use-chat.js";
import { playerName } from "./words.js";

export function ChatButton({ chat }: { readonly chat: Chat }): ReactNode {
  const { unread, isOpen, toggle } = chat;
  const label = unread > 0 ? t("chat.unread", { count: unread }) : t("chat");
  return (
    <button
      type="button"
      className="button icon chat-button"
      aria-label={label}
      title={label}
      aria-expanded={isOpen}
      onClick={toggle}
    >
      <MessageSquare size={19} aria-hidden />
      {unread > 0 && (
        <span className="chat-count" aria-hidden>
          {unread}
        </span>
      )}
    </button>
  );
}

function Lines({ room, chat }: Pick<InRoom, "room"> & { readonly chat: Chat }): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const last = chat.lines.at(-1);
  useLayoutEffect(() => {
    if (last) box.current?.scrollTo({ top: box.current.scrollHeight });
  }, [last]);
  const nameOf = ({ from, name }: ChatLine): string =>
    from ? playerName(room, from) : name || t("chat.spectator");
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <div ref={box} className="chat-lines" role="log" aria-label={t("chat.lines")} tabIndex={0}>
      {chat.lines.map((line, at) => (
        <p key={at} data-own={(line.from !== null && line.from === room.color) || undefined}>
          <bdi className="chat-name">{nameOf(line)}</bdi> <bdi>{line.text}</bdi>
        </p>
      ))}
      {chat.isMuted && <p className="muted">{t(room.color ? "chat.muted" : "chat.muted.all")}</p>}
      {!chat.isMuted && !last && (
        <p className="muted">{t(room.color ? "chat.players" : "chat.spectators")}</p>
      )}
    </div>
  );
}

export function ChatPanel({ client, room, chat }: InRoom & { readonly chat: Chat }): ReactNode {
  const [text, setText] = useState("");
  const [refusal, setRefusal] = useState<string | null>(null);
  if (!chat.isOpen) return null;

  function send(): void {
    if (text.trim() === "") return;
    setText("");
    setRefusal(null);
    client.say(text).catch((error: unknown) => {
      if (!(error instanceof RoomError)) throw error;
      setText((typed) => typed || text);
      setRefusal(error.code === "CLOSED" ? t("chat.unsent") : error.message);
    });
  }

  return (
    <section className="chat" aria-label={t(room.color ? "chat" : "chat.title.spectators")}>
      <Lines room={room} chat={chat} />
      {refusal && (
        <p className="refusal" role="alert">
          {refusal}
        </p>
      )}
      <form
        onSubmit={(event) => {
          event.preventDefault();
          send();
        }}
      >
        <input
          className="input"
          aria-label={t("chat.field")}
          placeholder={t(room.color ? "chat.to.opponent" : "chat.to.spectators")}
          autoComplete="off"
          enterKeyHint="send"
          maxLength={MAX_CHAT_LENGTH}
          value={text}
          onChange={({ currentTarget }) => setText(currentTarget.value)}
        />
        <IconButton icon={Send} label={t("chat.send")} onClick={send} />
        <button
          type="button"
          className="button"
          onClick={() => void tryTo(chat.setMuted(!chat.isMuted))}
        >
          {t(chat.isMuted ? "chat.unmute" : "chat.mute")}
        </button>
      </form>
    </section>
  );
}
