import { checkSetup, type Setup } from "../../chess/index.js";
import { slugOf } from "../builder/model/renames.js";
import { startGame } from "../local/saves.js";
import { download } from "../ui/download.js";
import { notify } from "../ui/notices.js";
import { t } from "./messages.js";

export function nameOf({ name }: { readonly name?: unknown }): string {
  return typeof name === "string" && name.trim() !== "" ? name : t("unnamed");
}

export function downloadJson(name: string, json: object): void {
  download(`${slugOf(name) || "houserules"}.json`, `${JSON.stringify(json, null, 2)}\n`);
}

/** Goes to a new game, or says why there can be none. */
export function play(setup: Setup, navigate: (address: string) => void): void {
  const { errors, over } = checkSetup(setup);
  const problems = over ? [over] : errors;
  if (problems.length === 0) navigate(startGame(setup));
  else notify([t("refused"), ...problems.map(({ message }) => message)].join(" "));
}
