import { QrCode as QrIcon } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import type { Account, Device } from "../../protocol/gallery.js";
import { DATE } from "../gallery/facts.js";
import { ActionForm } from "../player/action-form.js";
import { call } from "../player/api.js";
import { type Identity, PROFILE_ADDRESS, setIdentity } from "../player/identity.js";
import { Refusal, useAction } from "../player/requests.js";
import { useSyncStatus } from "../sync/schedule.js";
import { CopyField } from "../ui/copy-field.js";
import { Dialog } from "../ui/dialog.js";
import { t } from "./messages.js";
import { QrCode } from "./qr-code.js";

const WATCH_MS = 3000;
const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;
const TIME = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });

export interface ProfileProps {
  readonly player: Identity;
  readonly account: Account;
  readonly onChange: () => void;
}

function SyncSwitch({ player }: Pick<ProfileProps, "player">): ReactNode {
  return (
    <label className="choice">
      <input
        type="checkbox"
        checked={player.syncs}
        onChange={() => setIdentity({ ...player, syncs: !player.syncs })}
      />
      {t("sync.label")}
    </label>
  );
}

function SyncState(): ReactNode {
  const { at, error } = useSyncStatus();
  if (error) return <Refusal error={error} />;
  return <p className="note">{at ? t("sync.done", { time: TIME.format(at) }) : t("sync.busy")}</p>;
}

function Invitation({
  code,
  player,
  account,
  onChange,
}: ProfileProps & { code: string }): ReactNode {
  const [before] = useState(account.devices.length);
  useEffect(() => {
    const timer = setInterval(onChange, WATCH_MS);
    return () => clearInterval(timer);
  }, [onChange]);
  // Browsers send no server what follows the #, so the code is in no log.
  const link = `${location.origin}${PROFILE_ADDRESS}#${code}`;
  return (
    <div className="stack">
      <SyncSwitch player={player} />
      {account.devices.length > before ? (
        <p role="status">{t("invite.done")}</p>
      ) : (
        <>
          <p>{t("invite.text")}</p>
          <QrCode text={link} label={t("invite.code")} />
          <CopyField label={t("invite.label")} action={t("invite.copy")} text={link} />
          {LOOPBACK.test(location.hostname) && <p className="note">{t("invite.local")}</p>}
        </>
      )}
    </div>
  );
}

function labelOf({ label }: Device): string {
  return label || t("device.unnamed");
}

export function Devices(props: ProfileProps): ReactNode {
  const { player, account, onChange } = props;
  const [code, setCode] = useState<string | null>(null);
  const [leaving, setLeaving] = useState<Device | null>(null);
  const { error, run } = useAction();

  async function invite(): Promise<void> {
    setCode((await call<{ code: string }>("POST", "/me/invitations")).code);
  }
  async function remove({ id, current }: Device): Promise<void> {
    await call("DELETE", `/me/devices/${id}`);
    setLeaving(null);
    if (current) setIdentity(null);
    else onChange();
  }

  return (
    <section className="panel stack" aria-label={t("devices.title")}>
      <h2>{t("devices.title")}</h2>
      <SyncSwitch player={player} />
      {player.syncs && <SyncState />}
      <ul className="plain-list stack">
        {account.devices.map((device) => (
          <li key={device.id} className="device">
            <span>
              <strong>{labelOf(device)}</strong>{" "}
              {device.current && <span className="badge">{t("device.current")}</span>}{" "}
              <small className="muted">
                {t("device.added", { date: DATE.format(Date.parse(device.added)) })}
              </small>
            </span>
            {account.devices.length > 1 && (
              <button
                type="button"
                className="button"
                aria-label={t("device.remove.label", { name: labelOf(device) })}
                onClick={() => setLeaving(device)}
              >
                {t("device.remove")}
              </button>
            )}
          </li>
        ))}
      </ul>
      <Refusal error={error} />
      <div className="row">
        <button type="button" className="button primary" onClick={() => run(invite)}>
          <QrIcon size={17} aria-hidden />
          {t("device.add")}
        </button>
      </div>
      {code && (
        <Dialog title={t("device.add")} onClose={() => setCode(null)}>
          <Invitation code={code} {...props} />
        </Dialog>
      )}
      {leaving && (
        <Dialog
          title={t("device.remove.title", { name: labelOf(leaving) })}
          onClose={() => setLeaving(null)}
        >
          <ActionForm
            isDangerous
            submit={t("device.remove.submit")}
            onSubmit={() => remove(leaving)}
          >
            <p>{t("device.remove.text")}</p>
          </ActionForm>
        </Dialog>
      )}
    </section>
  );
}
