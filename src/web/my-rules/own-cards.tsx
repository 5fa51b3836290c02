import { Bot, Copy, Download, Pencil, Play, Share2, Trash2 } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { Link, useLocation } from "wouter";
import type { Setup } from "../../chess/index.js";
import { gameOf, type OwnVariant, variantFile } from "../../designs/variant-file.js";
import { botSeatFor } from "../bot/settings.js";
import { CardFace } from "../cards/card-face.js";
import { RuleEmblem } from "../cards/rule-emblem.js";
import { downloadJson, nameOf } from "../designs/actions.js";
import { addRule } from "../designs/adopt.js";
import { gameAtHome } from "../designs/homes.js";
import { copyCredit } from "../designs/origins.js";
import {
  type OwnRule,
  playable,
  ruleAddress,
  useOwnRules,
  withOwnId,
} from "../designs/own-rules.js";
import { current, variantAddress, variantLibrary } from "../designs/own-variants.js";
import { saveRule } from "../designs/save-rule.js";
import { ShareDialog } from "../designs/share-dialog.js";
import { play } from "../local/play.js";
import { problemsOf } from "../setup/editable.js";
import { download } from "../ui/download.js";
import { freshKey } from "../ui/fresh-key.js";
import { IconButton } from "../ui/icon-button.js";
import { notify } from "../ui/notices.js";
import { t } from "./messages.js";

const LONGEST_COPIED_NAME = 70;

function copyName(name: string): string {
  return t("duplicate.name", { name: name.slice(0, LONGEST_COPIED_NAME) });
}

function offerUndo(name: string, run: () => void): void {
  notify(t("deleted", { name }), { label: t("deleted.undo"), run });
}

interface OwnCardProps {
  readonly id: string;
  readonly name: string;
  readonly address: string;
  readonly file: object;
  /** Null while it cannot be played or shared. */
  readonly game: Setup | null;
  /** Gives the key of the copy. */
  readonly onDuplicate: () => string;
  readonly onDelete: () => void;
  readonly children: ReactNode;
}

function OwnCard({
  id,
  name,
  address,
  file,
  game,
  onDuplicate,
  onDelete,
  children,
}: OwnCardProps): ReactNode {
  const [, navigate] = useLocation();
  const [sharing, setSharing] = useState(false);
  const about = (
    action: "edit" | "play" | "play.bot" | "share" | "export" | "duplicate" | "delete",
  ): string => t("about", { action: t(action), name });
  return (
    <li className="own-card">
      <div className="card">{children}</div>
      <div className="own-actions">
        <Link className="button" href={address} aria-label={about("edit")}>
          <Pencil size={15} aria-hidden />
          {t("edit")}
        </Link>
        <IconButton
          icon={Play}
          label={about("play")}
          disabled={!game}
          onClick={() => game && play(game, navigate)}
        />
        <IconButton
          icon={Bot}
          label={about("play.bot")}
          disabled={!game}
          onClick={() => game && play(game, navigate, botSeatFor())}
        />
        <IconButton
          icon={Share2}
          label={about("share")}
          disabled={!game}
          onClick={() => setSharing(true)}
        />
        <IconButton
          icon={Download}
          label={about("export")}
          onClick={() => downloadJson(name, file)}
        />
        <IconButton
          icon={Copy}
          label={about("duplicate")}
          onClick={() => copyCredit(id, onDuplicate())}
        />
        <IconButton icon={Trash2} label={about("delete")} onClick={onDelete} />
      </div>
      {sharing && (
        <ShareDialog designKey={id} name={name} content={file} onClose={() => setSharing(false)} />
      )}
    </li>
  );
}

export function PlainFace(props: {
  readonly id: string;
  readonly name: string;
  readonly picture?: string;
  readonly description?: string;
  readonly badge?: string;
}): ReactNode {
  return (
    <>
      <RuleEmblem rule={props} />
      <span className="card-body">
        <span className="card-title">
          <strong>{props.name}</strong>{" "}
          {props.badge && <span className="badge">{props.badge}</span>}
        </span>{" "}
        {props.description}
      </span>
    </>
  );
}

export function RuleCard({ id, item }: { readonly id: string; readonly item: OwnRule }): ReactNode {
  const name = nameOf(item.rule);
  const rule = playable(item.rule);
  return (
    <OwnCard
      id={id}
      name={name}
      address={ruleAddress(id)}
      file={item.rule}
      game={rule && gameAtHome(rule)}
      onDuplicate={() =>
        addRule(
          { ...item.rule, name: copyName(name) },
          item.given?.description === item.rule.description,
        )
      }
      onDelete={() => {
        saveRule(id, null);
        offerUndo(name, () => saveRule(id, { ...item, rule: withOwnId(item.rule, id) }));
      }}
    >
      {rule ? <CardFace rule={rule} /> : <PlainFace id={id} name={name} badge={t("unfinished")} />}
    </OwnCard>
  );
}

export function VariantCard({
  id,
  item,
}: {
  readonly id: string;
  readonly item: OwnVariant;
}): ReactNode {
  const own = useOwnRules();
  const variant = useMemo(() => current(item, own), [item, own]);
  const game = useMemo(() => gameOf(variant), [variant]);
  const isPlayable = useMemo(() => problemsOf(game).length === 0, [game]);
  const name = nameOf(variant);
  return (
    <OwnCard
      id={id}
      name={name}
      address={variantAddress(id)}
      file={variantFile(variant)}
      game={isPlayable ? game : null}
      onDuplicate={() => {
        const key = freshKey();
        variantLibrary.put(key, { ...variant, name: copyName(name) });
        return key;
      }}
      onDelete={() => {
        variantLibrary.remove(id);
        offerUndo(name, () => variantLibrary.put(id, variant));
      }}
    >
      <PlainFace
        id={id}
        name={name}
        picture="crown"
        description={variant.description}
        badge={isPlayable ? undefined : t("unfinished")}
      />
    </OwnCard>
  );
}

/** What cannot be read is never thrown away: the player can take it elsewhere. */
export function UnreadableCard({ text }: { readonly text: string }): ReactNode {
  return (
    <li className="card">
      <span className="card-body">{t("unreadable")}</span>
      <button
        type="button"
        className="button"
        onClick={() => download("houserules-unreadable.json", text)}
      >
        {t("export")}
      </button>
    </li>
  );
}
