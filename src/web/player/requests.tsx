import { type ReactNode, useCallback, useEffect, useState } from "react";
import { Link } from "wouter";
import { RoomError } from "../../protocol/room-error.js";
import { Problems } from "../ui/problems.js";
import { call } from "./api.js";
import { PROFILE_ADDRESS, useIdentity } from "./identity.js";
import { t } from "./messages.js";

export interface Answer<T> {
  /** The last answer stays while the next is on its way. */
  readonly value: T | undefined;
  readonly error: RoomError | null;
  readonly isLoading: boolean;
  reload(): void;
}

/** What the server has at a path. It is asked again when the path or the player changes. */
export function useAnswer<T>(path: string | null): Answer<T> {
  const [round, setRound] = useState(0);
  const asked = `${path} ${round} ${useIdentity()?.id}`;
  const [last, setLast] = useState<{ asked?: string; value?: T; error?: RoomError }>({});
  useEffect(() => {
    if (path === null) return undefined;
    let isWanted = true;
    call<T>("GET", path).then(
      (value) => isWanted && setLast({ asked, value }),
      (error: RoomError) => isWanted && setLast({ asked, error }),
    );
    return () => {
      isWanted = false;
    };
  }, [path, asked]);
  return {
    value: path === null ? undefined : last.value,
    error: last.asked === asked ? (last.error ?? null) : null,
    isLoading: path !== null && last.asked !== asked,
    reload: useCallback(() => setRound((count) => count + 1), []),
  };
}

export interface Action {
  readonly isBusy: boolean;
  readonly error: RoomError | null;
  run(work: () => Promise<unknown>): void;
}

/** For a button that asks something of the server. */
export function useAction(): Action {
  const [isBusy, setBusy] = useState(false);
  const [error, setError] = useState<RoomError | null>(null);
  async function run(work: () => Promise<unknown>): Promise<void> {
    if (isBusy) return;
    setBusy(true);
    setError(null);
    try {
      await work();
    } catch (thrown) {
      if (!(thrown instanceof RoomError)) throw thrown;
      setError(thrown);
    } finally {
      setBusy(false);
    }
  }
  return { isBusy, error, run };
}

export function Refusal({ error }: { readonly error: RoomError | null }): ReactNode {
  if (!error) return null;
  if (error.problems) return <Problems still report={{ title: "", problems: error.problems }} />;
  return (
    <p className="problems" role="alert">
      {error.message}{" "}
      {error.code === "KEY_INVALID" && location.pathname !== PROFILE_ADDRESS && (
        <Link href={PROFILE_ADDRESS}>{t("profile.link")}</Link>
      )}
    </p>
  );
}

/** In place of an answer that has not come. */
export function Waiting({ answer }: { readonly answer: Answer<unknown> }): ReactNode {
  const { error, reload } = answer;
  if (!error) return <p className="muted">{t("loading")}</p>;
  return (
    <>
      <Refusal error={error} />
      {error.code !== "NOT_FOUND" && error.code !== "KEY_INVALID" && (
        <div className="row">
          <button type="button" className="button" onClick={reload}>
            {t("retry")}
          </button>
        </div>
      )}
    </>
  );
}
