import { Download } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { toFen, variants, writePgn } from "../../chess/index.js";
import { CopyField } from "../ui/copy-field.js";
import { Dialog } from "../ui/dialog.js";
import { download } from "../ui/download.js";
import { fileNameOf } from "./download-record.js";
import { t } from "./export-messages.js";
import { knownScore } from "./known-score.js";
import type { GameSource } from "./source.js";

export interface ExportProps {
  readonly game: GameSource;
  /** The step of the game's history that is on the board. */
  readonly index: number;
  /** More ways to share it. */
  readonly children?: ReactNode;
}

/** Stands in for the PGN while a game has secrets. */
function KnownScore({ game }: Pick<ExportProps, "game">): ReactNode {
  const text = knownScore(game);
  return (
    <>
      <CopyField label={t("export.known")} action={t("export.copy-known")} text={text} rows={9}>
        <button
          type="button"
          className="button"
          onClick={() => download(fileNameOf({}, "txt"), text, "text/plain")}
        >
          <Download size={16} aria-hidden />
          {t("export.download-known")}
        </button>
      </CopyField>
      <small className="muted">{t("export.secrets")}</small>
    </>
  );
}

export default function ExportDialog(
  props: ExportProps & { readonly title: string; readonly onClose: () => void },
): ReactNode {
  const { game, index } = props;
  const state = game.stateAt?.(index);
  const record = useMemo(() => game.record?.(), [game]);
  const [namesInFull, setNamesInFull] = useState(false);
  const variant = variants.find(({ id }) => id === game.view.variant);
  const fullName = variant?.name ?? "";
  const pgn = useMemo(
    () => record && writePgn(record, namesInFull ? { Variant: fullName } : {}),
    [record, namesInFull, fullName],
  );
  // Fairy-Stockfish reads only a name of one word.
  const hasTwoNames = /[ -]/.test(fullName) && !variant?.aliases?.[0].match(/[ -]/);
  const hasHouseRules =
    game.view.nextDraftIn !== null ||
    game.view.heldCards !== undefined ||
    game.view.rules.some((rule) => !rule.ofVariant);

  return (
    <Dialog title={props.title} onClose={props.onClose}>
      <div className="stack">
        {state && (
          <CopyField label={t("export.fen")} action={t("export.copy-fen")} text={toFen(state)} />
        )}
        {record && pgn ? (
          <CopyField
            label={t("export.pgn")}
            action={t("export.copy-pgn")}
            text={pgn}
            rows={props.children ? 7 : 11}
          >
            <button
              type="button"
              className="button primary"
              onClick={() => download(fileNameOf(record, "pgn"), pgn, "application/x-chess-pgn")}
            >
              <Download size={16} aria-hidden />
              {t("export.download")}
            </button>
          </CopyField>
        ) : game.perspective && !game.record ? (
          <KnownScore game={game} />
        ) : (
          <p className="muted">{t("export.no-pgn")}</p>
        )}
        {pgn && hasTwoNames && !hasHouseRules && (
          <label className="row">
            <input
              type="checkbox"
              checked={namesInFull}
              onChange={(event) => setNamesInFull(event.currentTarget.checked)}
            />
            {t("export.full-name", { name: fullName })}
          </label>
        )}
        {pgn && hasHouseRules && <small className="muted">{t("export.rules")}</small>}
        {props.children}
      </div>
    </Dialog>
  );
}
