import { download } from "../ui/download.js";
import { slugOf } from "../ui/slug.js";
import { t } from "./messages.js";

export function nameOf({ name }: { readonly name?: unknown }): string {
  return typeof name === "string" && name.trim() !== "" ? name : t("unnamed");
}

export function downloadJson(name: string, json: object): void {
  download(`${slugOf(name) || "houserules"}.json`, `${JSON.stringify(json, null, 2)}\n`);
}
