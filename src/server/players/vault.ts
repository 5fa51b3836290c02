import { createCipheriv, createDecipheriv, createHmac, randomBytes } from "node:crypto";

// Synced items include seat tokens, which the store otherwise holds only as hashes. So they are
// sealed with a secret of the player's, and that secret with each of the player's keys.

const CIPHER = "aes-256-gcm";
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/** Unrelated to the hash by which a key is stored. */
function cipherKey(secret: string): Buffer {
  return createHmac("sha256", secret).update("vault").digest();
}

export function seal(secret: string, text: string): string {
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv(CIPHER, cipherKey(secret), nonce);
  const parts = [nonce, cipher.update(text), cipher.final(), cipher.getAuthTag()];
  return Buffer.concat(parts).toString("base64");
}

export function unseal(secret: string, sealed: string): string {
  const bytes = Buffer.from(sealed, "base64");
  const cipher = createDecipheriv(CIPHER, cipherKey(secret), bytes.subarray(0, NONCE_BYTES));
  cipher.setAuthTag(bytes.subarray(-TAG_BYTES));
  const text = cipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES));
  return Buffer.concat([text, cipher.final()]).toString();
}
