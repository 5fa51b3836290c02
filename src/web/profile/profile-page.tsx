import "./profile.css";
import { type ReactNode, useEffect, useState } from "react";
import { Link, useLocation } from "wouter";
import { useLocationProperty } from "wouter/use-browser-location";
import { type Account, MAX_PLAYER_NAME } from "../../protocol/gallery.js";
import { ActionForm } from "../player/action-form.js";
import { call } from "../player/api.js";
import {
  type Identity,
  PROFILE_ADDRESS,
  playerAddress,
  setIdentity,
  useIdentity,
} from "../player/identity.js";
import { ensurePlayer, PlayerNameField } from "../player/new-player.js";
import { Refusal, useAction, useAnswer, Waiting } from "../player/requests.js";
import { usePageTitle } from "../ui/use-page-title.js";
import { Devices, type ProfileProps } from "./devices.js";
import { JoinDevice } from "./join-device.js";
import { t } from "./messages.js";
import { OwnData } from "./own-data.js";

function NewPlayer(): ReactNode {
  return (
    <div className="panel stack">
      <p>{t("new.intro")}</p>
      <ActionForm submit={t("new.submit")} onSubmit={ensurePlayer}>
        <PlayerNameField />
      </ActionForm>
      <p className="muted">{t("new.other")}</p>
    </div>
  );
}

function PublicFace({ account, onChange }: ProfileProps): ReactNode {
  const { error, run } = useAction();
  const [name, setName] = useState(account.name);
  const [showsGames, setShowsGames] = useState(account.showsGames);
  const change = (next: Partial<Account>): Promise<void> =>
    call("PATCH", "/me", next).then(onChange);

  async function toggleGames(): Promise<void> {
    setShowsGames(!showsGames);
    await change({ showsGames: !showsGames }).catch((refusal: unknown) => {
      setShowsGames(showsGames);
      throw refusal;
    });
  }

  return (
    <div className="panel stack">
      {account.blocked && <p className="problems">{t("blocked")}</p>}
      <form
        className="row rename"
        onSubmit={(event) => {
          event.preventDefault();
          run(() => change({ name }));
        }}
      >
        <label className="field">
          {t("name.label")}
          <input
            className="input"
            required
            maxLength={MAX_PLAYER_NAME}
            value={name}
            onChange={({ currentTarget }) => setName(currentTarget.value)}
          />
        </label>
        <button type="submit" className="button" disabled={name.trim() === account.name}>
          {t("name.submit")}
        </button>
      </form>
      <label className="choice">
        <input type="checkbox" checked={showsGames} onChange={() => run(toggleGames)} />
        {t("games.label")}
      </label>
      <Refusal error={error} />
      <div className="row">
        <Link className="button" href={playerAddress(account.id)}>
          {t("page")}
        </Link>
      </div>
    </div>
  );
}

function Profile({ player }: { readonly player: Identity }): ReactNode {
  const answer = useAnswer<Account>("/me");
  const account = answer.value;
  useEffect(() => {
    if (account && account.name !== player.name) setIdentity({ ...player, name: account.name });
  }, [account, player]);
  if (account) {
    const props = { player, account, onChange: answer.reload };
    return (
      <>
        <PublicFace {...props} />
        <Devices {...props} />
        <OwnData {...props} />
      </>
    );
  }
  // The key is never dropped unasked: a host may yet bring it back from a backup.
  return (
    <>
      <Waiting answer={answer} />
      {answer.error?.code === "KEY_INVALID" && (
        <ActionForm submit={t("revoked.forget")} onSubmit={async () => setIdentity(null)}>
          <p>{t("revoked.text")}</p>
        </ActionForm>
      )}
    </>
  );
}

export default function ProfilePage(): ReactNode {
  const [, navigate] = useLocation();
  const player = useIdentity();
  // A sentence's punctuation may have stuck to the link's end.
  const code = useLocationProperty(() => /^#([\w-]{20,})/.exec(location.hash)?.[1] ?? "");
  usePageTitle(t("title"));
  return (
    <div className="page profile">
      <h1>{t("title")}</h1>
      {code ? (
        <JoinDevice
          key={code}
          code={code}
          onDone={() => navigate(PROFILE_ADDRESS, { replace: true })}
        />
      ) : player ? (
        <Profile key={player.key} player={player} />
      ) : (
        <NewPlayer />
      )}
    </div>
  );
}
