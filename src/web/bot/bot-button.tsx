import { Bot } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { BotSeat } from "../../bot/seat.js";
import { COLORS, type Color, otherColor } from "../../chess/index.js";
import { colorName } from "../../messages/index.js";
import { Dialog } from "../ui/dialog.js";
import { IconButton } from "../ui/icon-button.js";
import { t } from "./messages.js";
import { type BotSettings, botSeatFor, changeBotSettings, useBotSettings } from "./settings.js";
import { SeatFields } from "./settings-fields.js";

interface BotButtonProps {
  readonly seat: BotSeat | null;
  /** The side that the bot takes when it is invited. */
  readonly vacant: Color;
  /** Once seated, the bot keeps its side, whose secrets a change would show. */
  readonly isFixed: boolean;
  readonly disabled: boolean;
  readonly onSeat: (seat: BotSeat | null) => void;
}

/** Invites the bot into a game between people, and after that opens its settings. */
export function BotButton({ seat, vacant, isFixed, disabled, onSeat }: BotButtonProps): ReactNode {
  const { difficulty } = useBotSettings();
  // The bot must not move for a side that the player is only passing in the list.
  const [edited, setEdited] = useState<BotSettings | null>(null);

  function press(): void {
    if (seat) setEdited({ side: otherColor(seat.color), difficulty: seat.difficulty });
    else onSeat({ color: vacant, difficulty });
  }

  const footer = (settings: BotSettings, close: () => void): ReactNode => {
    const finish = (next: BotSeat | null): void => {
      if (next) changeBotSettings({ difficulty: next.difficulty });
      onSeat(next);
      close();
    };
    return (
      <>
        {isFixed ? (
          <span className="muted">{t("fixed")}</span>
        ) : (
          <button type="button" className="button" onClick={() => finish(null)}>
            {t("dismiss")}
          </button>
        )}
        <button
          type="button"
          className="button primary"
          onClick={() => finish(botSeatFor(settings))}
        >
          {t("done")}
        </button>
      </>
    );
  };

  return (
    <>
      <IconButton
        icon={Bot}
        label={seat ? t("settings") : t("invite", { color: colorName(vacant) })}
        disabled={disabled}
        onClick={press}
      />
      {edited && (
        <Dialog
          title={t("settings")}
          footer={(close) => footer(edited, close)}
          onClose={() => setEdited(null)}
        >
          <SeatFields
            settings={edited}
            sides={isFixed ? [edited.side] : COLORS}
            onChange={(change) => setEdited({ ...edited, ...change })}
          />
        </Dialog>
      )}
    </>
  );
}
