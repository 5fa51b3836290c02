import {
  ArrowUpDown,
  ChevronFirst,
  ChevronLast,
  ChevronLeft,
  ChevronRight,
  Undo2,
} from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { IconButton } from "../ui/icon-button.js";
import { usePageKeys } from "../ui/use-page-keys.js";
import { t } from "./messages.js";
import type { GameSource } from "./source.js";
import type { Timeline } from "./use-timeline.js";

interface ControlsProps {
  readonly game: GameSource;
  readonly timeline: Timeline;
  readonly onFlip: () => void;
  readonly children?: ReactNode;
}

export function Controls({ game, timeline, onFlip, children }: ControlsProps): ReactNode {
  const earlier = timeline.stops.filter((stop) => stop < timeline.index);
  const later = timeline.stops.filter((stop) => stop > timeline.index);
  const towards = (stop: number | undefined): { disabled: boolean; onClick: () => void } => ({
    disabled: stop === undefined,
    onClick: () => timeline.goTo(stop ?? timeline.index),
  });
  const back = towards(earlier.at(-1));
  const forward = towards(later.at(0));
  const bar = useRef<HTMLDivElement>(null);
  usePageKeys({ ArrowLeft: back.onClick, ArrowRight: forward.onClick }, bar);

  return (
    <div ref={bar} className="controls">
      <IconButton icon={ChevronFirst} label={t("step.first")} {...towards(earlier.at(0))} />
      <IconButton icon={ChevronLeft} label={t("step.back")} {...back} />
      <IconButton icon={ChevronRight} label={t("step.forward")} {...forward} />
      <IconButton icon={ChevronLast} label={t("step.last")} {...towards(later.at(-1))} />
      <IconButton icon={ArrowUpDown} label={t("flip")} onClick={onFlip} />
      {game.undo && (
        <IconButton
          icon={Undo2}
          label={t("undo")}
          disabled={!game.undo.possible}
          onClick={() => {
            timeline.goTo(game.history.length - 1);
            game.undo?.run();
          }}
        />
      )}
      {children}
    </div>
  );
}

/** `onText` says whether the text was played; if not, it stays to be corrected. */
export function MoveField({ onText }: { readonly onText: (text: string) => boolean }): ReactNode {
  const [text, setText] = useState("");
  return (
    <form
      className="move-field"
      onSubmit={(event) => {
        event.preventDefault();
        if (text.trim() !== "" && onText(text.trim())) setText("");
      }}
    >
      <input
        className="input"
        aria-label={t("field.label")}
        placeholder={t("field.placeholder")}
        autoComplete="off"
        autoCapitalize="off"
        spellCheck={false}
        maxLength={80}
        value={text}
        onChange={(event) => setText(event.currentTarget.value)}
      />
    </form>
  );
}
