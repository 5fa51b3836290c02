import { Download } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { toFen, writePgn } from "../../chess/index.js";
import { CopyField } from "../ui/copy-field.js";
import { Dialog } from "../ui/dialog.js";
import { download } from "../ui/download.js";
import { t } from "./export-messages.js";
import type { GameSource } from "./source.js";

export interface ExportProps {
  readonly game: GameSource;
  /** The step of the game's history that is on the board. */
  readonly index: number;
}

export default function ExportDialog(
  props: ExportProps & { readonly title: string; readonly onClose: () => void },
): ReactNode {
  const { game, index } = props;
  const state = game.stateAt?.(index);
  const record = useMemo(() => game.record?.(), [game]);
  const pgn = useMemo(() => record && writePgn(record), [record]);
  const name = `houserules-${(record?.startedAt ?? new Date().toISOString()).slice(0, 10)}.pgn`;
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
