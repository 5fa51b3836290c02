import { type ReactNode, useEffect, useState } from "react";
import { useLocation } from "wouter";
import type { Variant } from "../../chess/index.js";
import type { IniReading } from "../../chess/ini/read-variants-ini.js";
import { ownVariantOf } from "../../designs/variant-file.js";
import { adoptVariant } from "../designs/adopt.js";
import { variantAddress } from "../designs/own-variants.js";
import { Dialog } from "../ui/dialog.js";
import { FileButton } from "../ui/file-button.js";
import { notify } from "../ui/notices.js";
import { Problems } from "../ui/problems.js";
import { t } from "./messages.js";

/** Past this many, the player says which ones they want. */
const TICKED_AT_ONCE = 12;
const TYPING_PAUSE_MS = 300;
const EXAMPLE = "[knights-rule:chess]\ncentaur = n\nflagPiece = k\nflagRegion = d4 e4 d5 e5";

type Source = string | Uint8Array;

function failure(message: string): IniReading {
  const problem = { code: "ini.unread", path: "", message, line: 1, variant: null, option: null };
  return { variants: [], problems: [problem] };
}

/** A large file takes seconds, so a worker reads it. Null until it has. */
function useReading(source: Source): IniReading | null {
  const [read, setRead] = useState<{ source: Source; reading: IniReading } | null>(null);
  useEffect(() => {
    if (source === "") return;
    const worker = new Worker(new URL("./ini-worker.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<IniReading>) => setRead({ source, reading: data });
    worker.onerror = () => setRead({ source, reading: failure(t("ini.failed")) });
    const pause = typeof source === "string" ? TYPING_PAUSE_MS : 0;
    const timer = setTimeout(() => worker.postMessage(source), pause);
    return () => {
      clearTimeout(timer);
      worker.terminate();
    };
  }, [source]);
  return read?.source === source ? read.reading : null;
}

interface PickerProps {
  readonly variants: readonly Variant[];
  readonly picked: readonly string[];
  readonly onChange: (picked: readonly string[]) => void;
}

function Picker({ variants, picked, onChange }: PickerProps): ReactNode {
  const isAll = picked.length === variants.length;
  return (
    <fieldset className="ini-variants">
      <legend>{t("ini.found", { count: variants.length })}</legend>
      {variants.length > 1 && (
        <button
          type="button"
          className="button"
          onClick={() => onChange(isAll ? [] : variants.map(({ id }) => id))}
        >
          {t(isAll ? "ini.none" : "ini.all")}
        </button>
      )}
      <div>
        {variants.map(({ id }) => (
          <label key={id}>
            <input
              type="checkbox"
              checked={picked.includes(id)}
              onChange={({ currentTarget }) =>
                onChange(
                  currentTarget.checked ? [...picked, id] : picked.filter((other) => other !== id),
                )
              }
            />
            {id}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface IniDialogProps {
  /** A file that the player has already chosen. */
  readonly file?: Uint8Array;
  readonly onClose: () => void;
}

/** Takes variants from a Fairy-Stockfish variants.ini file, or from its text. */
export function IniDialog({ file, onClose }: IniDialogProps): ReactNode {
  const [, navigate] = useLocation();
  const [source, setSource] = useState<Source>(file ?? "");
  const [refusal, setRefusal] = useState<IniReading | null>(null);
  const [ticked, setTicked] = useState<readonly string[] | null>(null);
  const read = useReading(source);
  const { variants = [], problems = [] } = refusal ?? read ?? {};
  const chosen = variants.filter(
    ({ id }) => ticked?.includes(id) ?? variants.length <= TICKED_AT_ONCE,
  );

  function take(next: Source): void {
    setSource(next);
    setRefusal(null);
    setTicked(null);
  }

  function add(close: () => void): void {
    const adopted = chosen.map((variant) => adoptVariant(ownVariantOf(variant)));
    const added = adopted.filter(({ isNew }) => isNew).length;
    close();
    notify(t("ini.added", { added, known: adopted.length - added }));
    if (adopted.length === 1) navigate(variantAddress(adopted[0].key));
  }

  return (
    <Dialog
      wide
      title={t("ini.title")}
      onClose={onClose}
      footer={(close) => (
        <button
          type="button"
          className="button primary"
          disabled={chosen.length === 0}
          onClick={() => add(close)}
        >
          {t("ini.add", { count: chosen.length })}
        </button>
      )}
    >
      <div className="stack">
        <p className="muted">{t("ini.intro")}</p>
        <div className="row">
          <FileButton
            label={t("ini.file")}
            accept=".ini,.txt,text/plain"
            maxMegabytes={1}
            onFile={take}
            onRefused={(why) => setRefusal(failure(why))}
          />
        </div>
        <label className="field">
          {t("ini.text")}
          <textarea
            className="input ini-text"
            rows={5}
            spellCheck={false}
            autoCapitalize="off"
            placeholder={EXAMPLE}
            value={typeof source === "string" ? source : ""}
            onChange={(event) => take(event.currentTarget.value)}
          />
        </label>
        <p className="muted" role="status">
          {source !== "" && !read && !refusal && t("ini.reading")}
        </p>
        {variants.length > 0 && (
          <Picker {...{ variants }} picked={chosen.map(({ id }) => id)} onChange={setTicked} />
        )}
        {problems.length > 0 && (
          <Problems
            still
            report={{
              title: t("ini.problems"),
              problems: problems.map((one) => ({ ...one, path: "" })),
            }}
          />
        )}
      </div>
    </Dialog>
  );
}
