import { boundedCache } from "../../kit/cache.js";

// Rooms hold much that is equal. One copy for all spares the garbage collector, whose pauses grow
// with the number of objects and are what a busy server's slowest moves wait for.

const values = boundedCache<unknown>(64);

/** An equal value, which other rooms may hold too. */
export function sharedValue<T>(value: T): T {
  return values(JSON.stringify(value), () => value) as T;
}
