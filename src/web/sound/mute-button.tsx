import { Volume2, VolumeX } from "lucide-react";
import { type ReactNode, useSyncExternalStore } from "react";
import { IconButton } from "../ui/icon-button.js";
import { t } from "./messages.js";
import { isMuted, onMuteChange, setMuted } from "./mute.js";
import { sound } from "./synth.js";

export function MuteButton(): ReactNode {
  const muted = useSyncExternalStore(onMuteChange, isMuted);
  function toggle(): void {
    setMuted(!muted);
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
