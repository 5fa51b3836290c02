import "../layouts/layouts.css";
import { lazy, type ReactNode, Suspense, useState } from "react";
import type { Setup } from "../../chess/index.js";
import { LayoutOptions } from "../layouts/layout-options.js";
import { Preview } from "../layouts/preview.js";
import { VariantOptions } from "../layouts/variant-options.js";
import { relettered } from "../setup/sketch-fen.js";
import { t } from "./messages.js";

const EditorDialog = lazy(() => import("../editor/editor-dialog.js"));

interface LayoutFieldProps {
  readonly setup: Setup;
  readonly onChange: (setup: Setup) => void;
}

/** Picks a setup's variant and layout. It keeps nothing of its own but whether the editor is open. */
export function LayoutField(props: LayoutFieldProps): ReactNode {
  const { setup } = props;
  const onChange = (next: Setup): void => props.onChange(relettered(next));
  const [editing, setEditing] = useState(false);
  const edit = (): void => setEditing(true);
  return (
    <div className="layout-field">
      <div className="layout-choices">
        <VariantOptions {...{ setup, onChange }} />
        <LayoutOptions {...{ setup, onChange }} onCustom={edit} />
      </div>
      <Preview {...{ setup, onChange }} onEdit={edit} />
      {editing && (
        <Suspense fallback={<p className="muted">{t("custom.loading")}</p>}>
          <EditorDialog setup={setup} onUse={onChange} onClose={() => setEditing(false)} />
        </Suspense>
      )}
    </div>
  );
}
