import { Volume2, VolumeX } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton } from "../ui/icon-button.js";
import { useSwitch } from "../ui/stored-switch.js";
import { t } from "./messages.js";
import { mute } from "./mute.js";
import { sound } from "./synth.js";

export function MuteButton(): ReactNode {
  const muted = useSwitch(mute);
  function toggle(): void {
    mute.set(!muted);
    sound(["move"]);
  }
  return (
    <IconButton
      icon={muted ? VolumeX : Volume2}
      label={t(muted ? "unmute" : "mute")}
      onClick={toggle}
    />
  );
}
