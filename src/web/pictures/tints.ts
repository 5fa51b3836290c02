import type { Color, Look, Tint } from "../../chess/index.js";

/** The colour of a figure, and of the writing on a tile. */
export const TINT_COLORS: Readonly<Record<Tint, { readonly body: string; readonly ink: string }>> =
  {
    white: { body: "#ffffff", ink: "#7d7362" },
    black: { body: "#151311", ink: "#151311" },
    red: { body: "#e0483a", ink: "#b81c14" },
    blue: { body: "#5b9be8", ink: "#124f9e" },
    green: { body: "#4db37a", ink: "#11663b" },
    gold: { body: "#f7c233", ink: "#8f6200" },
    pink: { body: "#f9a8c6", ink: "#b8306a" },
  };

export function tintOf(color: Color, look: Look | undefined): Tint {
  return look?.[`${color}Tint`] ?? color;
}
