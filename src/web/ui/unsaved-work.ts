const holders = new Set<unknown>();

function askFirst(event: BeforeUnloadEvent): void {
  event.preventDefault();
}

/** While any holder has work that lives only in this page, the browser asks before closing it. */
export function markUnsaved(holder: unknown, isUnsaved: boolean): void {
  if (isUnsaved) holders.add(holder);
  else holders.delete(holder);
  if (holders.size > 0) globalThis.addEventListener?.("beforeunload", askFirst);
  else globalThis.removeEventListener?.("beforeunload", askFirst);
}
