import { useEffect, useRef } from "react";
import { sound } from "./synth.js";
import type { Cue } from "./tunes.js";

/** Plays the cues whenever `subject` changes. What is already so when a screen opens is no news. */
export function useSound(subject: unknown, cues: readonly Cue[]): void {
  const heard = useRef(subject);
  useEffect(() => {
    if (heard.current === subject) return;
    heard.current = subject;
    sound(cues);
  });
}
