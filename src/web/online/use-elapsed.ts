import { useEffect, useState } from "react";

/** Milliseconds since `since`, kept up to date while `isTicking`. */
export function useElapsed(since: number, isTicking: boolean, everyMs: number): number {
  const [, tick] = useState(0);
  useEffect(() => {
    if (!isTicking) return undefined;
    const timer = setInterval(() => tick((count) => count + 1), everyMs);
    return () => clearInterval(timer);
  }, [isTicking, everyMs]);
  return isTicking ? performance.now() - since : 0;
}
