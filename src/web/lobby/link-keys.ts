export const LINK_KEYS = ["fen", "rules", "seed", "draft", "variant", "layoutId", "hold"];

export function isGameLink(search: string): boolean {
  const query = new URLSearchParams(search);
  return [...LINK_KEYS, "bot"].some((key) => query.has(key));
}
