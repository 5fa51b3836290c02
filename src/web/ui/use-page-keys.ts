import { type RefObject, useEffect, useEffectEvent } from "react";

/**
 * Runs a key's action wherever the focus is, unless a field, a dialog or the board wants the key. Keys
 * whose `owner` is in a dialog work in that dialog.
 */
export function usePageKeys(
  actions: Readonly<Record<string, ((event: KeyboardEvent) => void) | undefined>>,
  owner?: RefObject<Element | null>,
): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    const { target } = event;
    const holder =
      target instanceof Element ? target.closest("input, select, textarea, dialog") : null;
    if (holder !== (owner?.current?.closest("dialog") ?? null)) return;
    const action = actions[event.key];
    if (!action) return;
    event.preventDefault();
    action(event);
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    window.addEventListener("keydown", listener);
    return () => window.removeEventListener("keydown", listener);
  }, []);
}
