import { createHash, randomBytes, randomInt } from "node:crypto";
import type { Words } from "../../kit/rng.js";

/** Without the letters and digits that are taken for each other when a code is copied from a board. */
const CODE_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";
const CODE_LENGTH = 6;
const CODE = new RegExp(`^[${CODE_LETTERS}]{${CODE_LENGTH}}$`);

/** About 49 bits, since the id of a design that is not listed must not be guessed. */
const ID_LENGTH = 10;

export function newCode(length = CODE_LENGTH): string {
  return Array.from({ length }, () => CODE_LETTERS[randomInt(CODE_LETTERS.length)]).join("");
}

/** For a player, a device or a design. */
export function newId(): string {
  return newCode(ID_LENGTH).toLowerCase();
}

/** A code as people type it, in any case and with spaces or dashes. Null when it cannot be one. */
export function readCode(typed: string): string | null {
  const code = typed.replace(/[\s-]/g, "").toUpperCase();
  return CODE.test(code) ? code : null;
}

export function newToken(): string {
  return randomBytes(24).toString("base64url");
}

/** A token is too random to be guessed from a fast hash, so no salt is needed. */
export function keyOf(token: string): string {
  return createHash("sha256").update(token).digest("base64url");
}

export function newSeed(): Words {
  const word = (): number => randomInt(2 ** 32);
  return [word(), word(), word(), word()];
}
