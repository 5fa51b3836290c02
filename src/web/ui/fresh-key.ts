/** Seven random letters and digits. Plain HTTP has no `crypto.randomUUID`. */
export function freshKey(): string {
  return crypto.getRandomValues(new Uint32Array(1))[0].toString(36).padStart(7, "0");
}
