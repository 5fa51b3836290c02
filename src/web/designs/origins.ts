import { isJsonObject, type JsonObject } from "../../kit/json.js";
import type { DesignRef } from "../../protocol/gallery.js";
import { Library } from "./library.js";

/** How one of the player's rules or variants stands to the gallery. It is kept under the same key. */
export interface Origin {
  /** The id of its own entry. */
  readonly published?: string;
  readonly remixOf?: DesignRef & { readonly name: string };
}

function readStored({ published, remixOf }: JsonObject): Origin {
  const { id, version, name } = isJsonObject(remixOf) ? remixOf : ({} as JsonObject);
  return {
    ...(typeof published === "string" && { published }),
    ...(typeof id === "string" && {
      remixOf: { id, name: String(name), ...(typeof version === "number" && { version }) },
    }),
  };
}

export const originLibrary = new Library("houserules:origin:", readStored);

export function originOf(key: string): Origin {
  return originLibrary.get(key)?.item ?? {};
}

export function noteOrigin(key: string, origin: Origin): void {
  originLibrary.put(key, { ...originOf(key), ...origin });
}

/** A copy owes the same credit, and has no entry of its own yet. */
export function copyCredit(from: string, to: string): void {
  const { remixOf } = originOf(from);
  if (remixOf) noteOrigin(to, { remixOf });
}
