import type { ReactNode } from "react";
import { cards } from "../../chess/index.js";
import { t } from "./messages.js";

export default function HeroNote(): ReactNode {
  return t("hero.note", { count: cards.length });
}
