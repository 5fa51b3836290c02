import { type ReactNode, useLayoutEffect, useRef } from "react";
import { COLORS, type Rule } from "../../chess/index.js";
import type { LogLine, Names } from "../../messages/index.js";
import { RuleEmblem } from "../cards/rule-emblem.js";
import { logRows } from "./log-rows.js";
import { t } from "./messages.js";
import type { GameSource } from "./source.js";
import type { Timeline } from "./use-timeline.js";

export function Note({
  line,
  rules,
}: {
  readonly line: LogLine;
  readonly rules: readonly Rule[];
}): ReactNode {
  const rule = line.type === "rule-activated" && rules.find(({ id }) => id === line.rule);
  if (!rule)
    return (
      <span className="log-line" data-type={line.type}>
        {line.text}
      </span>
    );
  return (
    <span className="log-line log-card">
      <RuleEmblem rule={rule} />
      <span>
        <strong>{line.text}</strong> {rule.description}
      </span>
    </span>
  );
}

interface MoveListProps {
  readonly game: GameSource;
  readonly names: Names;
  readonly timeline: Timeline;
}

/** The moves and the log in one list. Every entry leads to its moment of the game. */
export function MoveList({ game, names, timeline }: MoveListProps): ReactNode {
  const box = useRef<HTMLElement>(null);
  const rows = logRows(game.history, names);
  // The entry that Tab stops at; the arrow keys step on from there.
  const current = Math.max(
    rows.at(0)?.index ?? 0,
    ...rows
      .flatMap((row) => (row.kind === "moves" ? Object.values(row.steps).flat() : [row.index]))
      .filter((index) => index <= timeline.index),
  );

  useLayoutEffect(() => {
    const list = box.current;
    if (!list) return undefined;
    // Not `scrollIntoView`, which would move the whole page on a small screen.
    const reveal = (): void => {
      const entry = [...list.querySelectorAll<HTMLElement>(`[data-step="${current}"]`)].at(-1);
      if (!entry) return;
      const bottom = entry.offsetTop + entry.offsetHeight - list.clientHeight;
      // An entry taller than the list shows its beginning.
      list.scrollTop = Math.min(entry.offsetTop, Math.max(bottom, list.scrollTop));
    };
    const resizes = new ResizeObserver(reveal);
    resizes.observe(list);
    return () => resizes.disconnect();
  }, [current]);

  const entry = (index: number, className: string, children: ReactNode): ReactNode => (
    <button
      key={index}
      type="button"
      className={className}
      data-step={index}
      tabIndex={index === current ? 0 : -1}
      aria-current={index === timeline.index ? "step" : undefined}
      onClick={() => timeline.stops.includes(index) && timeline.goTo(index)}
    >
      {children}
    </button>
  );

  return (
    <section ref={box} className="log" aria-label={t("log.title")}>
      {rows.length === 0 && <p className="log-empty muted">{t("log.empty")}</p>}
      <ol className="plain-list">
        {rows.map((row) => (
          <li key={row.kind + row.index} className={`log-${row.kind}`}>
            {row.kind === "notes" ? (
              entry(
                row.index,
                "log-note",
                row.lines.map((line, at) => <Note key={at} line={line} rules={game.rules} />),
              )
            ) : (
              <>
                <span className="log-number">{row.number}</span>
                {COLORS.map((color) => (
                  <span key={color} className={`log-turn ${color}`}>
                    {row.steps[color].map((index) =>
                      entry(index, "log-move", game.history[index].notation?.text),
                    )}
                  </span>
                ))}
              </>
            )}
          </li>
        ))}
      </ol>
    </section>
  );
}
