import "./cards.css";
import { EyeOff } from "lucide-react";
import type { ReactNode } from "react";
import { byId } from "../../chess/catalog/shipped.js";
import { type Color, type DealtRule, decks } from "../../chess/index.js";
import { colorName } from "../../messages/index.js";
import { t } from "./messages.js";

/** The back of a card, which is the same for every rule. */
export function SecretEmblem(): ReactNode {
  return (
    <span className="emblem face-down">
      <EyeOff size="0.72em" aria-hidden />
    </span>
  );
}

export interface UnknownRule {
  readonly chooser?: Color;
  readonly secret?: boolean;
  /** What it is dealt from, if it is dealt. */
  readonly oneOf?: DealtRule["oneOf"];
}

export function unknownRuleName({ oneOf }: UnknownRule): string {
  if (oneOf === undefined) return t("unknown.secret");
  if (typeof oneOf !== "string") return t("unknown.list", { count: oneOf.length });
  const deck = byId(decks, oneOf);
  return t(deck?.handicaps ? "unknown.handicap" : "unknown.deck", { deck: deck?.name ?? oneOf });
}

/** As `CardFace`, for a rule that is secret or has yet to be dealt. */
export function SecretFace(props: UnknownRule): ReactNode {
  const player = colorName(props.chooser ?? "white");
  const sentences = [
    props.oneOf !== undefined && t("unknown.dealt", { player }),
    props.secret && t("unknown.known", { player }),
  ];
  return (
    <>
      <SecretEmblem />
      <span className="card-body">
        <span className="card-title">
          <strong>{unknownRuleName(props)}</strong>
        </span>{" "}
        <span className="card-text">{sentences.filter(Boolean).join(" ")}</span>
      </span>
    </>
  );
}
