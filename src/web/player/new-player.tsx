import type { ReactNode } from "react";
import { type Credentials, MAX_PLAYER_NAME } from "../../protocol/gallery.js";
import { keepName, keptName } from "../library/seats.js";
import { notify } from "../ui/notices.js";
import { call } from "./api.js";
import { identity, setIdentity, useIdentity } from "./identity.js";
import { t } from "./messages.js";

const NAME_FIELD = "player-name";
/** In order, because each browser also names those that it descends from. */
const BROWSERS = {
  Edg: "Edge",
  Firefox: "Firefox",
  FxiOS: "Firefox",
  CriOS: "Chrome",
  Chrome: "Chrome",
  Safari: "Safari",
};
const SYSTEMS = ["Android", "iPhone", "iPad", "Windows", "Mac", "Linux"];

/** Enough for a player to tell their devices apart. */
function deviceLabel(): string {
  const { userAgent } = navigator;
  const browser = Object.entries(BROWSERS).find(([mark]) => userAgent.includes(mark))?.[1];
  const system = SYSTEMS.find((mark) => userAgent.includes(mark));
  return browser && system ? t("device.name", { browser, system }) : t("device.unknown");
}

async function getKey(path: string, body: object, syncs: boolean): Promise<void> {
  const credentials = await call<Credentials>("POST", path, { ...body, label: deviceLabel() });
  if (keptName() === "") keepName(credentials.name);
  if (!setIdentity({ ...credentials, syncs })) notify(t("key.unsaved"));
}

/** Makes a player from a form's `PlayerNameField`, unless this browser has one. */
export async function ensurePlayer(form: FormData): Promise<void> {
  if (!identity()) await getKey("/players", { name: form.get(NAME_FIELD) }, false);
}

export function acceptInvitation(code: string, syncs: boolean): Promise<void> {
  return getKey("/devices", { code }, syncs);
}

/** It shows only in a browser that has no player yet. */
export function PlayerNameField(): ReactNode {
  if (useIdentity()) return null;
  return (
    <>
      <label className="field">
        {t("name.label")}
        <input
          className="input"
          name={NAME_FIELD}
          required
          autoComplete="nickname"
          maxLength={MAX_PLAYER_NAME}
          defaultValue={keptName()}
        />
      </label>
      <p className="note">{t("name.note")}</p>
    </>
  );
}
