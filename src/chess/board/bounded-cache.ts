/** Remembers what is slow to build, forgetting the oldest so that odd rules cannot fill memory. */
export class BoundedCache<T> {
  private readonly entries = new Map<string, T>();
  private readonly capacity: number;

  constructor(capacity: number) {
    this.capacity = capacity;
  }

  get(key: string, build: () => T): T {
    const known = this.entries.get(key);
    if (known !== undefined) return known;
    const built = build();
    if (this.entries.size >= this.capacity) {
      const [oldest] = this.entries.keys();
      this.entries.delete(oldest);
    }
    this.entries.set(key, built);
    return built;
  }

  forget(key: string): void {
    this.entries.delete(key);
  }
}
