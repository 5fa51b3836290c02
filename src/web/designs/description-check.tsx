import { type ReactNode, useState } from "react";
import type { JsonObject } from "../../kit/json.js";
import { sameJson } from "../../kit/same-json.js";
import { t } from "./messages.js";

interface DescriptionCheckProps {
  readonly rule: JsonObject;
  readonly onClear: () => void;
}

/** The player's own words are never dropped for them, so they are told when the blocks have moved on. */
export function DescriptionCheck({ rule, onClear }: DescriptionCheckProps): ReactNode {
  const [described, setDescribed] = useState(rule);
  const hadNoBlocks = sameJson(described.primitives, []);
  if (described.description !== rule.description) setDescribed(rule);
  else if (rule.description && !hadNoBlocks && !sameJson(described.primitives, rule.primitives)) {
    return (
      <p className="note">
        {t("description.stale")}{" "}
        <button type="button" onClick={onClear}>
          {t("description.clear")}
        </button>
      </p>
    );
  }
  return null;
}
