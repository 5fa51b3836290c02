import {
  Bot,
  FlaskConical,
  Globe,
  Layers,
  type LucideIcon,
  Megaphone,
  Play,
  Shuffle,
} from "lucide-react";
import { lazy, type ReactNode, Suspense, useState } from "react";
import { useLocation } from "wouter";
import { botSeatFor } from "../bot/settings.js";
import { BotSettingsFields } from "../bot/settings-fields.js";
import { play } from "../local/play.js";
import { RoomOptions } from "../online/room-options.js";
import { Dialog } from "../ui/dialog.js";
import { cardsIn, DeckDialog } from "./deck-dialog.js";
import { FavouriteButton } from "./favourite-button.js";
import { t } from "./messages.js";
import type { Readable } from "./open-entry.js";
import { remix } from "./take-apart.js";

const EntryPlaytest = lazy(() => import("./entry-playtest.js"));

type Task = "challenge" | "challenge.open" | "playtest" | "deck";

interface EntryActionsProps {
  readonly opened: Readable;
  readonly isPlayable: boolean;
  readonly onChange: () => void;
}

export function EntryActions({ opened, isPlayable, onChange }: EntryActionsProps): ReactNode {
  const { entry, design, game } = opened;
  const [, navigate] = useLocation();
  const [task, setTask] = useState<Task | null>(null);
  const close = (): void => setTask(null);
  const hasCards = design.kind === "rule" || (isPlayable && cardsIn(opened).length > 0);
  const canMeet = isPlayable && !entry.hidden;

  const button = (Icon: LucideIcon, label: string, isOn: boolean, run: () => void): ReactNode => (
    <button type="button" className="button" disabled={!isOn} onClick={run}>
      <Icon size={17} aria-hidden />
      {label}
    </button>
  );

  return (
    <>
      <div className="row entry-bot">
        <button
          type="button"
          className="button primary large"
          disabled={!isPlayable}
          onClick={() => play(game, navigate, botSeatFor())}
        >
          <Bot size={20} aria-hidden />
          {t("play.bot")}
        </button>
        <BotSettingsFields />
      </div>
      <div className="entry-buttons">
        {button(Globe, t("challenge"), canMeet, () => setTask("challenge"))}
        {button(Megaphone, t("challenge.open"), canMeet, () => setTask("challenge.open"))}
        {button(Play, t("play.here"), isPlayable, () => play(game, navigate))}
        {button(FlaskConical, t("playtest"), isPlayable, () => setTask("playtest"))}
        {button(Shuffle, t("remix"), true, () => navigate(remix(opened)))}
        {hasCards && button(Layers, t("deck"), true, () => setTask("deck"))}
        <FavouriteButton entry={entry} onChange={onChange} />
      </div>
      {task?.startsWith("challenge") && (
        <Dialog title={t("about", { action: t(task), name: entry.name })} onClose={close}>
          <RoomOptions
            game={{ design: { id: entry.id, version: entry.version } }}
            isListedAtFirst={task === "challenge.open"}
          />
        </Dialog>
      )}
      {task === "playtest" && (
        <Dialog wide title={t("playtest.title", { name: entry.name })} onClose={close}>
          <Suspense>
            <EntryPlaytest {...opened} />
          </Suspense>
        </Dialog>
      )}
      {task === "deck" && <DeckDialog opened={opened} onClose={close} />}
    </>
  );
}
