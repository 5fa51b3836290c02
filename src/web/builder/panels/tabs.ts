import type { ComponentType } from "react";
import { t as labText } from "../../playtest/messages.js";
import { PlaytestPanel } from "../../playtest/playtest-panel.js";
import { t } from "../words/messages.js";
import { CardPanel } from "./card-panel.js";
import { EnglishPanel } from "./english-panel.js";
import { JsonPanel } from "./json-panel.js";
import type { PanelProps } from "./panel.js";
import { SandboxPanel } from "./sandbox-panel.js";

export interface BuilderTab {
  readonly id: string;
  readonly label: string;
  readonly panel: ComponentType<PanelProps>;
  /** It stays alive while another tab is shown, and so keeps its state. */
  readonly lasts?: boolean;
}

/** The views beside the blocks. A new one is one line here. */
export const TABS: readonly BuilderTab[] = [
  { id: "sandbox", label: t("tab.sandbox"), panel: SandboxPanel, lasts: true },
  { id: "english", label: t("tab.english"), panel: EnglishPanel },
  { id: "card", label: t("tab.card"), panel: CardPanel },
  { id: "json", label: t("tab.json"), panel: JsonPanel },
  { id: "playtest", label: labText("tab"), panel: PlaytestPanel, lasts: true },
];
