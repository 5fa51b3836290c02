import type { Setup } from "../../chess/index.js";
import { tabValue } from "../ui/tab-storage.js";
import { isEditable } from "./editable.js";

/** The forms that start a game, as the player left them. */
export const FORMS = {
  custom: tabValue<Setup>("custom", {}, isEditable),
  online: tabValue<Setup>("online", { draft: true }, isEditable),
};
