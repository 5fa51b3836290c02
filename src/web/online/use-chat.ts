import { useEffect, useState } from "react";
import type { ChatLine, RoomClient, RoomState } from "../../protocol/index.js";

export interface Chat {
  readonly lines: readonly ChatLine[];
  readonly isOpen: boolean;
  /** Others' lines that came while it was closed. */
  readonly unread: number;
  readonly isMuted: boolean;
  toggle(): void;
  setMuted(isMuted: boolean): Promise<void>;
}

/** What a player finds on coming back is unread from their own last line on. */
function unanswered({ chat, color }: RoomState): number {
  return color ? chat.length - 1 - chat.findLastIndex(({ from }) => from === color) : 0;
}

/** The server keeps a player's mute. A spectator has no seat to keep it with, so theirs lasts for the visit. */
export function useChat(client: RoomClient, room: RoomState): Chat {
  const [isOpen, setOpen] = useState(false);
  const [unread, setUnread] = useState(() => unanswered(room));
  const [isHidden, setHidden] = useState(false);
  const { color } = room;
  useEffect(
    () =>
      client.subscribe((message) => {
        if (!isOpen && message?.kind === "chat.said" && message.from !== color)
          setUnread((count) => count + 1);
      }),
    [client, color, isOpen],
  );
  const isMuted = color ? room.muted : isHidden;
  return {
    lines: isMuted ? room.chat.filter(({ from }) => from === color) : room.chat,
    isOpen,
    unread: isMuted ? 0 : unread,
    isMuted,
    toggle() {
      setOpen(!isOpen);
      setUnread(0);
    },
    setMuted: async (next) => (color ? client.mute(next) : setHidden(next)),
  };
}
