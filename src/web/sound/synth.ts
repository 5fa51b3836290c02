import { mute } from "./mute.js";
import { type Cue, type Note, TUNES } from "./tunes.js";

const VOLUME = 0.35;
const ATTACK_SECONDS = 0.003;
/** An exponential fade cannot reach zero. */
const INAUDIBLE = 0.0001;
/** From the start of one cue to that of the next. */
const GAP_SECONDS = 0.16;
/** Whoever holds an arrow key down should not hear moves long after letting go. */
const LONGEST_WAIT_SECONDS = 0.7;

let speakers: AudioContext | undefined;
let freeAt = 0;

function strike(audio: AudioContext, start: number, note: Note): void {
  const from = start + note.at;
  const until = from + note.length;
  const tone = new OscillatorNode(audio, { type: "triangle", frequency: note.pitch });
  tone.frequency.setValueAtTime(note.pitch, from);
  tone.frequency.exponentialRampToValueAtTime(note.fallsTo ?? note.pitch, until);
  const fade = new GainNode(audio, { gain: 0 });
  fade.gain.setValueAtTime(0, from);
  fade.gain.linearRampToValueAtTime(note.loudness * VOLUME, from + ATTACK_SECONDS);
  fade.gain.exponentialRampToValueAtTime(INAUDIBLE, until);
  tone.connect(fade).connect(audio.destination);
  tone.start(from);
  tone.stop(until);
}

/** Until the player has touched the page, a browser would hold sounds back and play them late. */
function maySound(): boolean {
  return "AudioContext" in window && navigator.userActivation?.hasBeenActive !== false;
}

/** Plays the cues in turn, after any that are still waiting. */
export function sound(cues: readonly Cue[]): void {
  if (cues.length === 0 || mute.isOn() || !maySound()) return;
  speakers ??= new AudioContext();
  if (speakers.state !== "running") void speakers.resume();
  for (const cue of cues) {
    const start = Math.max(speakers.currentTime, freeAt);
    if (start > speakers.currentTime + LONGEST_WAIT_SECONDS) return;
    for (const note of TUNES[cue]) strike(speakers, start, note);
    freeAt = start + GAP_SECONDS;
  }
}
