import { Download } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { type ByColor, type GameRecord, toFen, writePgn } from "../../chess/index.js";
import { CopyField } from "../ui/copy-field.js";
import { Dialog } from "../ui/dialog.js";
import { download } from "../ui/download.js";
import { t } from "./export-messages.js";
import type { GameSource } from "./source.js";

export interface ExportProps {
  readonly game: GameSource;
  /** The step of the game's history that is on the board. */
  readonly index: number;
  readonly playerNames?: Partial<ByColor<string>>;
}

/** The player's own date, as PGN writes it. */
function today(): string {
  const now = new Date();
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join(".");
}

function pgnOf(record: GameRecord, { white = "?", black = "?" }: Partial<ByColor<string>>): string {
  return writePgn(record, record.tags ? {} : { Date: today(), White: white, Black: black });
}

export default function ExportDialog(
  props: ExportProps & { readonly title: string; readonly onClose: () => void },
): ReactNode {
  const { game, index, playerNames: { white, black } = {} } = props;
  const state = game.stateAt?.(index);
  const pgn = useMemo(() => {
    const record = game.record?.();
    return record && pgnOf(record, { white, black });
  }, [game, white, black]);
  const name = `houserules-${today().replaceAll(".", "-")}.pgn`;
  const hasHouseRules =
    game.view.nextDraftIn !== null || game.view.rules.some((rule) => !rule.ofVariant);

  return (
    <Dialog title={props.title} onClose={props.onClose}>
      <div className="stack">
        {state && (
          <CopyField label={t("export.fen")} action={t("export.copy-fen")} text={toFen(state)} />
        )}
        {pgn ? (
          <CopyField label={t("export.pgn")} action={t("export.copy-pgn")} text={pgn} rows={11}>
            <button
              type="button"
              className="button primary"
              onClick={() => download(name, pgn, "application/x-chess-pgn")}
            >
              <Download size={16} aria-hidden />
              {t("export.download")}
            </button>
          </CopyField>
        ) : (
          <p className="muted">{t("export.no-pgn")}</p>
        )}
        {pgn && hasHouseRules && <small className="muted">{t("export.rules")}</small>}
      </div>
    </Dialog>
  );
}
