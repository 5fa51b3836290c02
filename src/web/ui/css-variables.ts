import type { CSSProperties } from "react";

/** React's style type does not know custom properties. */
export function cssVariables(values: Record<`--${string}`, string | number>): CSSProperties {
  return values;
}
