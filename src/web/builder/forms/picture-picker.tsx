import { iconNames } from "virtual:pictures";
import { Brush } from "lucide-react";
import { lazy, type ReactNode, Suspense, useState } from "react";
import { spaced } from "../../../chess/rules/authoring.js";
import { Picture } from "../../pictures/picture.js";
import { OUR_PICTURES } from "../../pictures/piece-sets.js";
import { t } from "../words/messages.js";
import type { EditorProps } from "./form-kit.js";

const PictureDialog = lazy(() => import("../../picture-editor/picture-dialog.js"));

export function PicturePicker({
  value,
  onChange,
  isPiece = false,
}: Pick<EditorProps, "value" | "onChange"> & { readonly isPiece?: boolean }): ReactNode {
  const [open, setOpen] = useState(false);
  const [isDrawing, setDrawing] = useState(false);
  return (
    <>
      <button type="button" className="button" aria-expanded={open} onClick={() => setOpen(!open)}>
        {typeof value === "string" && (
          <span className="tile-picture">
            <Picture name={value} />
          </span>
        )}
        {t("picture.pick")}
      </button>
      <button type="button" className="button" onClick={() => setDrawing(true)}>
        <Brush size={16} aria-hidden />
        {t("picture.own")}
      </button>
      {isDrawing && (
        <Suspense>
          <PictureDialog
            picture={value}
            isPiece={isPiece}
            onDone={onChange}
            onClose={() => setDrawing(false)}
          />
        </Suspense>
      )}
      {open && (
        <div className="tiles pictures">
          <button
            type="button"
            className="tile"
            aria-pressed={value === undefined}
            onClick={() => onChange(undefined)}
          >
            {t("picture.none")}
          </button>
          {[...iconNames, ...OUR_PICTURES].map((name) => (
            <button
              key={name}
              type="button"
              className="tile"
              aria-label={spaced(name)}
              title={spaced(name)}
              aria-pressed={value === name}
              onClick={() => onChange(name)}
            >
              <span className="tile-picture">
                <Picture name={name} />
              </span>
            </button>
          ))}
        </div>
      )}
    </>
  );
}
