import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { useLocation } from "wouter";
import { roomAddress } from "../setup/proposal.js";
import { tryStorage } from "../ui/browser-storage.js";
import { t } from "./messages.js";

const KEY = "houserules:notify:v1";

/** A turn that waits for this player. `seq` tells one turn in a room from the next. */
export interface Turn {
  readonly code: string;
  readonly seq: number;
  readonly text: string;
}

/** Browsers offer notifications only over HTTPS and on localhost. */
function isPossible(): boolean {
  return isSecureContext && "Notification" in window;
}

function isWanted(): boolean {
  const isOn = tryStorage((storage) => storage.getItem(KEY), null) === "on";
  return isOn && isPossible() && Notification.permission === "granted";
}

function show({ code, text }: Turn, open: () => void): void {
  // The tag keeps two tabs from telling of one turn twice.
  const options = { body: text, tag: code, data: roomAddress(code) };
  try {
    const notification = new Notification(t("notify.title"), options);
    notification.onclick = () => {
      window.focus();
      open();
      notification.close();
    };
  } catch (error) {
    // On Android only a service worker may show one.
    if (!(error instanceof TypeError)) throw error;
    void navigator.serviceWorker.ready.then((worker) =>
      worker.showNotification(t("notify.title"), options),
    );
  }
}

/** Tells of each turn that arrives while the player is looking elsewhere. `turns` is null until it is known. */
export function useTurnNotifications(turns: readonly Turn[] | null): void {
  const [location, navigate] = useLocation();
  const known = useRef<readonly string[] | null>(null);
  const keyOf = ({ code, seq }: Turn): string => `${code} ${seq}`;
  const tell = useEffectEvent(() => {
    if (!turns) return;
    const fresh = turns.filter((turn) => known.current?.includes(keyOf(turn)) === false);
    known.current = turns.map(keyOf);
    if (document.hasFocus() || !isWanted()) return;
    for (const turn of fresh) {
      const address = roomAddress(turn.code);
      show(turn, () => navigate(address, { replace: address === location }));
    }
  });
  const keys = turns?.map(keyOf).join();
  useEffect(() => {
    if (keys !== undefined) tell();
  }, [keys]);
}

export function NotifyField(): ReactNode {
  const [isOn, setOn] = useState(isWanted);
  const [isRefused, setRefused] = useState(false);
  if (!isPossible()) return null;

  async function change(wanted: boolean): Promise<void> {
    setOn(wanted);
    const isAllowed = wanted && (await Notification.requestPermission()) === "granted";
    tryStorage((storage) => storage.setItem(KEY, isAllowed ? "on" : "off"), undefined);
    setOn(isWanted());
    setRefused(wanted && !isWanted());
  }

  return (
    <div>
      <label className="choice">
        <input type="checkbox" checked={isOn} onChange={() => void change(!isOn)} />
        {t("notify.label")}
      </label>
      <small className="muted" role="status">
        {isRefused ? t("notify.refused") : isOn && t("notify.help")}
      </small>
    </div>
  );
}
