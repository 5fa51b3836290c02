import { Link2 } from "lucide-react";
import { lazy, type ReactNode, Suspense, useState } from "react";
import type { Setup } from "../../chess/index.js";
import { t } from "./messages.js";

const GameLink = lazy(() => import("./game-link.js"));

/** Copies a link to a setup, and shows the link for as long as it is the right one. */
export function LinkButton(props: {
  readonly setup: Setup;
  readonly disabled: boolean;
}): ReactNode {
  const [shared, setShared] = useState<string | null>(null);
  const current = JSON.stringify(props.setup);
  return (
    <>
      <button
        type="button"
        className="button"
        disabled={props.disabled}
        onClick={() => setShared(current)}
      >
        <Link2 size={17} aria-hidden />
        {t("link.share")}
      </button>
      {shared === current && (
        <Suspense>
          <GameLink setup={props.setup} />
        </Suspense>
      )}
    </>
  );
}
