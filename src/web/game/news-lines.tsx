import { type ReactNode, useLayoutEffect, useRef, useState } from "react";
import type { Rule } from "../../chess/index.js";
import { Dialog } from "../ui/dialog.js";
import { t } from "./messages.js";
import { Note } from "./move-list.js";
import type { News } from "./recent-news.js";

interface NewsProps {
  readonly news: News;
  readonly rules: readonly Rule[];
}

/** Whether the log has the room to show everything from a step's notes to its end. */
export function logHolds(screen: Element | null | undefined, from: number): boolean {
  const log = screen?.querySelector<HTMLElement>(".log");
  const notes = log?.querySelector<HTMLElement>(`.log-note[data-step="${from}"]`);
  if (!log || !notes || log.clientHeight === 0) return false;
  return log.scrollHeight - notes.offsetTop <= log.clientHeight;
}

export function NewsLines({ news, rules }: NewsProps): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: long text must scroll by keyboard
    <div className="news-lines" tabIndex={0}>
      {news.lines.map((line, at) => (
        <Note key={at} line={line} rules={rules} />
      ))}
    </div>
  );
}

/** Leads to the latest news when the log is too small for it. Give it a new `key` for each step. */
export function NewsButton(props: NewsProps): ReactNode {
  const button = useRef<HTMLButtonElement>(null);
  const [needed, setNeeded] = useState(false);
  const [open, setOpen] = useState(false);
  const { from } = props.news;
  useLayoutEffect(() => setNeeded(!logHolds(button.current?.closest(".game"), from)), [from]);
  return (
    <>
      <button
        ref={button}
        type="button"
        className="news-button"
        hidden={!needed}
        onClick={() => setOpen(true)}
      >
        {t("recap.ask")}
      </button>
      {open && (
        <Dialog title={t("recap.title")} onClose={() => setOpen(false)}>
          <NewsLines {...props} />
        </Dialog>
      )}
    </>
  );
}
