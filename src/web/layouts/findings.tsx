import { CircleX, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { findRule, type Problem } from "../../chess/index.js";
import { t } from "./messages.js";

type Finding = Pick<Problem, "message"> & { readonly cure?: string };

interface FindingsProps {
  readonly id?: string;
  readonly errors: readonly Finding[];
  readonly warnings: readonly Finding[];
  /** Given the id of a shipped rule that would fix an error. */
  readonly onFix?: (rule: string) => void;
}

const CASTLING_LETTER = /(?<=castling right ")[a-z]+(?=")/i;

/** Each finding once. Those that differ only in a castling letter are told as one. */
function merged(findings: readonly Finding[]): Finding[] {
  const byGist = new Map<string, Finding>();
  for (const { message, cure } of findings) {
    const gist = message.replace(CASTLING_LETTER, "");
    const earlier = byGist.get(gist)?.message.match(CASTLING_LETTER)?.[0] ?? "";
    byGist.set(gist, { message: message.replace(CASTLING_LETTER, `${earlier}$&`), cure });
  }
  return [...byGist.values()];
}

/** What is wrong with a position, kept up to date as it changes. */
export function Findings({ id, errors, warnings, onFix }: FindingsProps): ReactNode {
  const lines = (kind: "error" | "warning", findings: readonly Finding[]): ReactNode =>
    merged(findings).map(({ message, cure }) => {
      const rule = cure === undefined ? undefined : findRule(cure);
      const Icon = kind === "error" ? CircleX : TriangleAlert;
      return (
        <p key={message} className="finding" data-kind={kind}>
          <Icon size={16} aria-hidden />
          <span>
            <span className="visually-hidden">{t(`finding.${kind}`)} </span>
            {message}{" "}
            {rule && onFix && (
              <button type="button" className="text-button" onClick={() => onFix(rule.id)}>
                {t("finding.fix", { name: rule.name })}
              </button>
            )}
          </span>
        </p>
      );
    });
  return (
    <div id={id} className="findings" aria-live="polite">
      {lines("error", errors)}
      {lines("warning", warnings)}
    </div>
  );
}
