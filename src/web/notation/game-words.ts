import { colorName } from "../../messages/index.js";
import { folded } from "../cards/rule-groups.js";
import { t } from "./messages.js";
import type { ImportedGame } from "./pgn-import.js";

export const IMPORT_ADDRESS = "/import";

export function reviewAddress({ number }: ImportedGame): string {
  return `${IMPORT_ADDRESS}/${number}`;
}

/** A tag's value, unless it is one of PGN's ways to say "unknown". */
function known({ tags }: ImportedGame, name: string): string | undefined {
  const value = tags[name]?.replace(/\.\?\?/g, "").trim();
  return value && !/^[?*-]+$/.test(value) ? value : undefined;
}

export function headline(game: ImportedGame): string {
  const [white, black] = [known(game, "White"), known(game, "Black")];
  if (!white && !black) return t("game.numbered", { number: game.number });
  return t("game.players", {
    white: white ?? colorName("white"),
    black: black ?? colorName("black"),
  });
}

export function resultOf(game: ImportedGame): string | undefined {
  return known(game, "Result")?.replaceAll("1/2", "½").replace("-", "–");
}

export function details(game: ImportedGame): string {
  const tags = ["Event", "Date", "Variant"].flatMap((name) => known(game, name) ?? []);
  return [
    ...tags,
    ...(game.play ? [t("game.moves", { count: Math.ceil(game.plies / 2) })] : []),
  ].join(" · ");
}

export function matches({ tags }: ImportedGame, words: readonly string[]): boolean {
  const text = folded(Object.values(tags).join(" "));
  return words.every((word) => text.includes(word));
}
