import { type ReactNode, useEffect, useRef } from "react";
import type { Problem } from "../../chess/index.js";

export interface ProblemReport {
  readonly title: string;
  readonly problems: readonly Problem[];
}

interface ProblemsProps {
  readonly report: ProblemReport | null;
  /** For problems that change as the player types, who must not be scrolled away. */
  readonly still?: boolean;
}

/** Every problem with its path. It scrolls itself into view. */
export function Problems({ report, still }: ProblemsProps): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (report && !still) box.current?.scrollIntoView({ block: "nearest" });
  }, [report, still]);
  if (!report) return null;

  const distinct = new Map(report.problems.map((each) => [`${each.path} ${each.message}`, each]));
  return (
    <div ref={box} className="problems" role="alert">
      <strong>{report.title}</strong>
      <ul>
        {[...distinct].map(([key, { path, message }]) => (
          <li key={key}>
            {path && <code>{path}</code>} {message}
          </li>
        ))}
      </ul>
    </div>
  );
}
