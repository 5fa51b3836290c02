import { isShipped } from "../../chess/catalog/shipped.js";
import type { OwnVariant } from "../../designs/variant-file.js";
import type { JsonObject } from "../../kit/json.js";
import { addRule, adoptVariant } from "../designs/adopt.js";
import { noteOrigin, originLibrary } from "../designs/origins.js";
import { remixAddress, ruleAddress, ruleLibrary } from "../designs/own-rules.js";
import { takenApart, variantAddress, variantLibrary } from "../designs/own-variants.js";
import { shortened } from "../setup/sketch.js";
import { t } from "./messages.js";
import type { Readable } from "./open-entry.js";

const LONGEST_STEM = 70;

/** A variant as the engine takes it has its rules inside, where the builder could not change them. */
function editable(own: OwnVariant): OwnVariant {
  const { variant, ...rest } = own.setup;
  const isBare = typeof variant === "object" && Object.keys(rest).length === 0;
  return isBare ? { ...own, setup: takenApart(variant).setup } : own;
}

function copyOf({ entry, design }: Readable, name: string): { key: string; address: string } {
  if (design.kind === "rule") {
    const key = addRule({ ...(entry.design as JsonObject), name }, true);
    return { key, address: ruleAddress(key) };
  }
  const { key } = adoptVariant({ ...editable(design.variant), name });
  return { key, address: variantAddress(key) };
}

/** Makes the player's own copy, which will credit its source. Gives its address in the builder. */
export function remix(opened: Readable): string {
  const { entry, design } = opened;
  if (design.kind === "rule" && isShipped(design.rule)) return remixAddress(design.rule.id);
  if (design.kind === "variant" && design.shipped)
    return `${variantAddress("new")}?${new URLSearchParams({ from: design.shipped.id })}`;
  const { id, version, name } = entry;
  const { key, address } = copyOf(opened, t("remix.name", { name: shortened(name, LONGEST_STEM) }));
  noteOrigin(key, { remixOf: { id, version, name } });
  return address;
}

/** The author's working copy, which is made from the entry where this browser has none. */
export function workingCopy(opened: Readable): string {
  const { id, name } = opened.entry;
  for (const { key, item } of originLibrary.all()) {
    if (item?.published !== id) continue;
    if (ruleLibrary.get(key)) return ruleAddress(key);
    if (variantLibrary.get(key)) return variantAddress(key);
  }
  const { key, address } = copyOf(opened, name);
  noteOrigin(key, { published: id });
  return address;
}
