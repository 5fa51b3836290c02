import type { ReactNode } from "react";
import { Link } from "wouter";
import { usePageTitle } from "../ui/use-page-title.js";
import { t } from "./messages.js";
import { downloadSave } from "./open-game.js";
import { LIBRARY_ADDRESS, type Summary } from "./stored-game.js";

export function UnreadableGame(props: {
  readonly summary: Summary;
  readonly text: string;
}): ReactNode {
  const { title, problem } = props.summary;
  usePageTitle(title);
  return (
    <div className="page">
      <h1>{title}</h1>
      <p className="problems" role="alert">
        {problem} {t("unreadable.kept")}
      </p>
      <div className="row">
        <button type="button" className="button" onClick={() => downloadSave(props.text)}>
          {t("save.download")}
        </button>
        <Link className="button" href={LIBRARY_ADDRESS}>
          {t("all-games")}
        </Link>
      </div>
    </div>
  );
}
