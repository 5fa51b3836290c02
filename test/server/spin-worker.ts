import { serve } from "../../src/server/workers/thread.js";

/** Keeps a processor busy until the test lets it go. With no gate it answers at once. */
serve(({ name, gate }: { name: string; gate?: Int32Array }) => {
  while (gate && Atomics.load(gate, 0) === 0);
  if (name === "broken") throw new RangeError("It broke.");
  return name;
});
