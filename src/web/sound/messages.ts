import { translator } from "../../messages/index.js";

export const t = translator({
  mute: "Mute the sounds",
  unmute: "Turn the sounds on",
});
