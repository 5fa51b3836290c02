import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { type DesignEntry, type DesignRef, entryPath } from "../../protocol/gallery.js";
import { ActionForm } from "../player/action-form.js";
import { call, designPath } from "../player/api.js";
import { useIdentity } from "../player/identity.js";
import { ensurePlayer, PlayerNameField } from "../player/new-player.js";
import { useAnswer, Waiting } from "../player/requests.js";
import { CopyField } from "../ui/copy-field.js";
import { Dialog } from "../ui/dialog.js";
import { t } from "./messages.js";
import { noteOrigin, originOf } from "./origins.js";

export interface Shareable {
  /** The key that it is kept under in this browser. */
  readonly designKey: string;
  readonly name: string;
  /** A rule, or a variant's file. */
  readonly content: object;
  readonly onClose: () => void;
}

interface FormProps extends Pick<Shareable, "designKey" | "content"> {
  /** The entry that the player made of it before. */
  readonly earlier?: DesignEntry;
  readonly onDone: (published: DesignRef) => void;
}

function PublishForm({ designKey, content: design, earlier, onDone }: FormProps): ReactNode {
  const { remixOf } = originOf(designKey);
  async function publish(form: FormData): Promise<void> {
    await ensurePlayer(form);
    const listed = form.get("reach") === "listed";
    const published =
      earlier && !form.has("anew")
        ? await call<DesignRef>("PUT", designPath({ id: earlier.id }), { design, listed })
        : await call<DesignRef>("POST", "/designs", { design, listed, remixOf });
    noteOrigin(designKey, { published: published.id });
    onDone(published);
  }
  return (
    <ActionForm submit={t("publish.submit")} onSubmit={publish}>
      {earlier && <p>{t("publish.again", { name: earlier.name, version: earlier.version })}</p>}
      {remixOf && <p>{t("publish.credit", { name: remixOf.name })}</p>}
      <PlayerNameField />
      {(["listed", "unlisted"] as const).map((reach) => (
        <label key={reach} className="choice">
          <input
            type="radio"
            name="reach"
            value={reach}
            defaultChecked={(earlier?.listed ?? true) === (reach === "listed")}
          />
          {t(`publish.${reach}`)}
        </label>
      ))}
      {earlier && (
        <label className="choice">
          <input type="checkbox" name="anew" />
          {t("publish.anew")}
        </label>
      )}
    </ActionForm>
  );
}

function Published({ id, version = 1 }: DesignRef): ReactNode {
  return (
    <>
      <p role="status">{t("publish.done", { version })}</p>
      <CopyField
        label={t("publish.address")}
        action={t("share.copy")}
        text={location.origin + entryPath({ id })}
      />
      <div className="row">
        {" "}
        <Link className="button primary" href={entryPath({ id })}>
          {t("publish.open")}
        </Link>
      </div>
    </>
  );
}

export function PublishDialog({ designKey, name, content, onClose }: Shareable): ReactNode {
  const player = useIdentity();
  const [id] = useState(() => originOf(designKey).published);
  const [published, setPublished] = useState<DesignRef | null>(null);
  const server = useAnswer<{ publishing: boolean }>("/gallery");
  const entry = useAnswer<DesignEntry>(id && player ? designPath({ id }) : null);

  function body(): ReactNode {
    if (published) return <Published {...published} />;
    if (!server.value) return <Waiting answer={server} />;
    if (!server.value.publishing) return <p>{t("publish.off")}</p>;
    // An entry that has been deleted is published anew.
    if (entry.isLoading || (entry.error && entry.error.code !== "NOT_FOUND"))
      return <Waiting answer={entry} />;
    const earlier = player && entry.value?.author?.id === player.id ? entry.value : undefined;
    return <PublishForm {...{ designKey, content, earlier }} onDone={setPublished} />;
  }
  return (
    <Dialog title={t("publish.title", { name })} onClose={onClose}>
      <div className="stack">{body()}</div>
    </Dialog>
  );
}
