import "./cards.css";
import type { ReactNode } from "react";
import type { Rule } from "../../chess/index.js";
import { hashSeed } from "../../kit/index.js";
import { chessText } from "../../messages/index.js";
import { Picture } from "../pictures/picture.js";
import { cssVariables } from "../ui/css-variables.js";
import { t } from "./messages.js";

/** A rule's picture on a colour of its own, so that it is known again at a glance. */
export function RuleEmblem({ rule }: { readonly rule: Pick<Rule, "id" | "picture"> }): ReactNode {
  return (
    <span className="emblem" style={cssVariables({ "--hue": hashSeed(rule.id) % 360 })}>
      <Picture name={rule.picture} />
    </span>
  );
}

function lengthText({ card }: Rule, plies: number | null | undefined): string {
  if (typeof plies === "number") return chessText("chess.plies", { plies });
  if (plies === null || (card && !card.plies)) return t("length.once");
  if (!card?.plies) return t("length.lasting");
  const [min, max] = card.plies;
  return min === max ? chessText("chess.plies", { plies: min }) : t("length.range", { min, max });
}

interface CardFaceProps {
  readonly rule: Rule;
  /** The length on offer, null for at once. Without it the card shows its range. */
  readonly plies?: number | null;
}

/** The content of any element with the class `card`. */
export function CardFace({ rule, plies }: CardFaceProps): ReactNode {
  return (
    <>
      <RuleEmblem rule={rule} />
      <span className="card-body">
        <span className="card-title">
          <strong>{rule.name}</strong> <span className="badge">{lengthText(rule, plies)}</span>
        </span>{" "}
        {rule.description}
      </span>
    </>
  );
}
