import type { DesignRef } from "../../protocol/gallery.js";
import { RoomError } from "../../protocol/room-error.js";
import { identity } from "./identity.js";
import { t } from "./messages.js";

const PATIENCE_MS = 60_000;

/** Calls a route under /api, with this browser's key if it has one. Every failure is a `RoomError`. */
export async function call<T>(method: string, path: string, body?: object): Promise<T> {
  const key = identity()?.key;
  const answer = await fetch(`/api${path}`, {
    method,
    headers: {
      ...(key && { authorization: `Bearer ${key}` }),
      ...(body && { "content-type": "application/json" }),
    },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(PATIENCE_MS),
  })
    // A host of plain files answers with something that is not JSON.
    .then(async (response) => ({ ok: response.ok, json: await response.json() }))
    .catch(() => null);
  if (answer?.ok) return answer.json;
  if (answer?.json?.kind !== "error") throw new RoomError("CLOSED", t("unreachable"));
  throw new RoomError(answer.json.code, answer.json.message, answer.json);
}

export function designPath({ id, version }: DesignRef, rest = ""): string {
  return `/designs/${encodeURIComponent(id)}${rest}${version ? `?v=${version}` : ""}`;
}
