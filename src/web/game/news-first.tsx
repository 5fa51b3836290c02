import "./prompt.css";
import { type ReactNode, useId, useLayoutEffect, useRef, useState } from "react";
import type { Rule } from "../../chess/index.js";
import { t } from "./messages.js";
import { logHolds, NewsLines } from "./news-lines.js";
import { Prompt, type PromptProps } from "./prompt.js";
import { type News, recentNews } from "./recent-news.js";
import { usePromptFocus } from "./use-prompt-focus.js";

interface RecapProps {
  readonly news: News;
  readonly rules: readonly Rule[];
  readonly next: string;
  readonly onRead: () => void;
}

function Recap({ news, rules, next, onRead }: RecapProps): ReactNode {
  const box = useRef<HTMLElement>(null);
  const titleId = useId();
  usePromptFocus(box, ".recap-done");
  return (
    <section ref={box} className="prompt recap" aria-labelledby={titleId}>
      <h2 id={titleId}>{t("recap.title")}</h2>
      <NewsLines news={news} rules={rules} />
      <button
        type="button"
        className="button primary recap-done"
        // The second half of a double click on an answer would dismiss this unread.
        onClick={(event) => event.detail < 2 && onRead()}
      >
        {next}
      </button>
    </section>
  );
}

/** A prompt, which waits until the latest news has been read if it would crowd that out of the log. */
export function NewsFirst(props: PromptProps): ReactNode {
  const { game, names, question } = props;
  const anchor = useRef<HTMLSpanElement>(null);
  const [news] = useState(() => recentNews(game, names));
  const [waiting, setWaiting] = useState(false);
  useLayoutEffect(() => {
    if (news && !logHolds(anchor.current?.closest(".game"), news.from)) setWaiting(true);
  }, [news]);
  return (
    <>
      <span ref={anchor} hidden />
      {news && waiting ? (
        <Recap
          news={news}
          rules={game.rules}
          next={t(question.choice.kind === "card" ? "recap.cards" : "recap.continue")}
          onRead={() => setWaiting(false)}
        />
      ) : (
        <Prompt {...props} />
      )}
    </>
  );
}
