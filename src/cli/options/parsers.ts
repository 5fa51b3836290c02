import { InvalidArgumentError } from "commander";
import type { Seed } from "../../kit/rng.js";

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text.trim()) ? Number(text) : Number.NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };
}

/** Digits are a number, so `--seed 7` is the library's `seed: 7`. Anything else is a text. */
export function seedOption(text: string): Seed {
  return /^\d{1,15}$/.test(text) ? Number(text) : text;
}

/** The end of a command's `--help`. */
export function examples(...commands: string[]): string {
  const heading = commands.length === 1 ? "Example" : "Examples";
  return `\n${heading}:\n${commands.map((command) => `  houserules ${command}`).join("\n")}`;
}
