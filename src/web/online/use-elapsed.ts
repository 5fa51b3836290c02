import { useEffect, useState } from "react";
import type { ClientSnapshot } from "../../protocol/index.js";

export type Heard = Pick<ClientSnapshot, "heardAt" | "stoppedAt">;

/** Milliseconds since the server was heard, kept up to date while `isTicking`. It stands still in an outage. */
export function useElapsed(
  { heardAt, stoppedAt }: Heard,
  isTicking: boolean,
  everyMs: number,
): number {
  const [, tick] = useState(0);
  useEffect(() => {
    if (!isTicking || stoppedAt !== null) return undefined;
    const timer = setInterval(() => tick((count) => count + 1), everyMs);
    return () => clearInterval(timer);
  }, [isTicking, stoppedAt, everyMs]);
  return isTicking ? (stoppedAt ?? performance.now()) - heardAt : 0;
}
