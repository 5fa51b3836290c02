import { TriangleAlert, X } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { useLocation } from "wouter";
import { BackupButton } from "../backup/backup-note.js";
import { IconButton } from "../ui/icon-button.js";
import { dismissNotice, type PageNotice, useNotices } from "../ui/notices.js";
import { t } from "./messages.js";

export function NoticeBar(): ReactNode {
  const notices = useNotices();
  const [location] = useLocation();
  const seen = useRef<{ location: string; notices: readonly PageNotice[] }>({
    location,
    notices: [],
  });

  // A notice goes once the player has acted with it in view and moved on; a redirect keeps it.
  useEffect(() => {
    if (seen.current.location !== location) seen.current.notices.forEach(dismissNotice);
    seen.current = { location, notices: [] };
    const note = (): void => {
      seen.current = { location, notices };
    };
    window.addEventListener("click", note, true);
    return () => window.removeEventListener("click", note, true);
  }, [location, notices]);

  return notices.map((notice) => (
    <div key={notice.text} className="notice" role="alert">
      <TriangleAlert size={18} aria-hidden />
      <p>{notice.text}</p>
      {notice.action === "backup" && <BackupButton />}
      {typeof notice.action === "object" && (
        <button type="button" className="button" onClick={notice.action.run}>
          {notice.action.label}
        </button>
      )}
      <IconButton icon={X} label={t("dismiss")} onClick={() => dismissNotice(notice)} />
    </div>
  ));
}
