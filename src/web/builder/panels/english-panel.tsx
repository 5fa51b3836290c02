import type { ReactNode } from "react";
import { narrate } from "../../../chess/index.js";
import { Narration } from "../../cards/rule-as-set.js";
import { t } from "../words/messages.js";
import { problemText, ruleProblemText } from "../words/wording.js";
import type { PanelProps } from "./panel.js";

export function EnglishPanel({ editor: { outline } }: PanelProps): ReactNode {
  if (!outline.valid) {
    const inBlocks = [...outline.blocks.values()].flatMap(({ sentence, problems }) =>
      problems.map((problem) => t("block.field", { field: sentence, text: problemText(problem) })),
    );
    return (
      <div className="problems">
        <strong>{t("english.blocked")}</strong>
        <ul>
          {[...new Set([...outline.otherProblems.map(ruleProblemText), ...inBlocks])].map(
            (text) => (
              <li key={text}>{text}</li>
            ),
          )}
        </ul>
      </div>
    );
  }
  const text = narrate(outline.valid);
  return (
    <div className="stack">
      <div className="english">
        <Narration text={text} />
      </div>
      {/\bowner/.test(text) && <p className="muted">{t("english.owner")}</p>}
    </div>
  );
}
