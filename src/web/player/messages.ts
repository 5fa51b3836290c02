import { translator } from "../../messages/index.js";

export const t = translator({
  unreachable: "The server cannot be reached. Check your connection and try again.",
  loading: "Loading…",
  retry: "Try again",
  "name.label": "Your name, as others will see it",
  "name.note": "There is no sign-up. This browser gets a secret key, which proves what is yours.",
  "key.unsaved":
    "This browser would not store your key, so it lasts only until the page is closed. Add another device on your profile to keep your designs.",
  "profile.link": "Open your profile",
  "device.name": "{browser} on {system}",
  "device.unknown": "A browser",
});
