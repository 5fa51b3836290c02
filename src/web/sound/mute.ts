import { type StoredSwitch, storedSwitch } from "../ui/stored-switch.js";

export const mute: StoredSwitch = storedSwitch("houserules:sound", "muted");
