/** A struck tone that dies away. Times are in seconds, pitches in hertz. */
export interface Note {
  readonly at: number;
  readonly length: number;
  readonly pitch: number;
  /** Where the pitch has fallen to by the end. A quick fall is heard as a knock. */
  readonly fallsTo?: number;
  /** From 0 to 1. */
  readonly loudness: number;
}

function knock(at: number, pitch: number, loudness: number): Note[] {
  return [
    { at, length: 0.09, pitch, fallsTo: pitch / 2, loudness },
    { at, length: 0.025, pitch: pitch * 4, fallsTo: pitch * 2, loudness: loudness / 2 },
  ];
}

function chime(gap: number, length: number, ...pitches: number[]): Note[] {
  return pitches.map((pitch, place) => ({ at: place * gap, length, pitch, loudness: 0.35 }));
}

export const TUNES = {
  move: knock(0, 320, 0.8),
  capture: [...knock(0, 520, 0.9), ...knock(0.06, 260, 1)],
  blast: [
    { at: 0, length: 0.4, pitch: 190, fallsTo: 40, loudness: 0.9 },
    { at: 0, length: 0.25, pitch: 430, fallsTo: 70, loudness: 0.5 },
  ],
  shield: chime(0, 0.25, 1245, 1865),
  magic: chime(0.05, 0.2, 784, 988, 1319),
  card: chime(0.07, 0.25, 440, 659),
  check: chime(0.09, 0.14, 932, 932),
  refusal: chime(0.09, 0.1, 196, 165),
  attention: chime(0.12, 0.4, 659, 880),
  hurry: chime(0.14, 0.08, 1175, 1175, 1175),
  victory: chime(0.11, 0.55, 523, 659, 784, 1047),
  defeat: chime(0.18, 0.55, 392, 311, 262),
  draw: chime(0.18, 0.55, 440, 440),
} as const satisfies Record<string, readonly Note[]>;

export type Cue = keyof typeof TUNES;
