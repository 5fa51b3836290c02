/** The database could not be read or written. After a write, it may or may not have been kept. */
export class StoreError extends Error {}

export function storeErrorOf(cause: unknown): StoreError {
  return new StoreError(cause instanceof Error ? cause.message : String(cause), { cause });
}
