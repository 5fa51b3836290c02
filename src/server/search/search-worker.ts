import { serve } from "../workers/thread.js";
import { DesignIndex, type Indexed, type Query } from "./design-index.js";

export type SearchJob = { readonly changed: readonly Indexed[] } | { readonly query: Query };

const index = new DesignIndex();

serve((job: SearchJob) => {
  if ("query" in job) return index.search(job.query);
  for (const design of job.changed) index.put(design);
  return null;
});
