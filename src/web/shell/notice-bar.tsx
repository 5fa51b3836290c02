import { TriangleAlert, X } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton } from "../ui/icon-button.js";
import { dismissNotice, useNotices } from "../ui/notices.js";
import { t } from "./messages.js";

export function NoticeBar(): ReactNode {
  return useNotices().map((notice) => (
    <div key={notice.text} className="notice" role="alert">
      <TriangleAlert size={18} aria-hidden />
      <p>{notice.text}</p>
      {notice.action && (
        <button type="button" className="button" onClick={notice.action.run}>
          {notice.action.label}
        </button>
      )}
      <IconButton icon={X} label={t("dismiss")} onClick={() => dismissNotice(notice)} />
    </div>
  ));
}
