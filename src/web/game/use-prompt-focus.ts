import { type RefObject, useEffect } from "react";

/** Someone typing outside the game, or at work among the builder's blocks, is not interrupted. */
const BUSY = "input, textarea, [data-keeps-focus] *";
/** Nor is someone in the chat, whose next space or Enter would answer the prompt. */
const CHATTING = ".chat input";

/** Moves the focus to the game's first match of `selector` while `box` is shown, then hands it back. */
export function usePromptFocus(box: RefObject<HTMLElement | null>, selector: string): void {
  useEffect(() => {
    const screen = box.current?.closest(".game");
    const before = document.activeElement;
    const first = screen?.querySelector<HTMLElement>(selector);
    const typing = before?.matches(screen?.contains(before) ? CHATTING : BUSY);
    if (!typing) first?.focus({ preventScroll: true });
    return () => {
      if (document.activeElement !== document.body && document.activeElement !== first) return;
      const home = screen?.querySelector('[data-square][tabindex="0"]');
      const back = before?.isConnected && screen?.contains(before) ? before : home;
      if (back instanceof HTMLElement) back.focus({ preventScroll: true });
    };
  }, [box, selector]);
}
