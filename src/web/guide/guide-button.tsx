import { BookOpen } from "lucide-react";
import { lazy, type ReactNode, Suspense, useState } from "react";
import type { GuideSubject } from "./guide-dialog.js";
import { t } from "./messages.js";

const GuideDialog = lazy(() => import("./guide-dialog.js"));

interface GuideButtonProps {
  /** Asked when the button is pressed. */
  readonly subject: () => GuideSubject;
  readonly disabled?: boolean;
}

export function GuideButton({ subject, disabled }: GuideButtonProps): ReactNode {
  const [shown, setShown] = useState<GuideSubject | null>(null);
  const onClick = (): void => setShown(subject());
  return (
    <>
      <button type="button" className="button" title={t("open")} {...{ disabled, onClick }}>
        <BookOpen size={16} aria-hidden />
        <span>{t("open")}</span>
      </button>
      {shown && (
        <Suspense>
          <GuideDialog {...shown} onClose={() => setShown(null)} />
        </Suspense>
      )}
    </>
  );
}
