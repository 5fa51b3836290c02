import type { Json } from "../../kit/json.js";

/** "Sea Dragon" gives "sea-dragon". */
export function slugOf(text: Json | undefined): string {
  return String(text)
    .normalize("NFD")
    .toLowerCase()
    .replace(/\p{M}/gu, "")
    .replace(/[^a-z0-9]+/g, "-")
    .slice(0, 40)
    .replace(/^-|-$/g, "");
}
