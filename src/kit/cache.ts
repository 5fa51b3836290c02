import QuickLRU from "quick-lru";

/** Remembers what is slow to build, up to a number of entries, so that odd input cannot fill memory. */
export function boundedCache<T>(maxSize: number): (key: string, build: () => T) => T {
  const cache = new QuickLRU<string, T>({ maxSize });
  return (key, build) => {
    const known = cache.get(key);
    if (known !== undefined) return known;
    const built = build();
    cache.set(key, built);
    return built;
  };
}

/** What the cache holds for the key, which `compute` makes the first time. It must not give undefined. */
export function getOrCompute<Key extends object, Value>(
  cache: WeakMap<Key, Value>,
  key: Key,
  compute: (key: Key) => Value,
): Value {
  const known = cache.get(key);
  if (known !== undefined) return known;
  const computed = compute(key);
  cache.set(key, computed);
  return computed;
}
