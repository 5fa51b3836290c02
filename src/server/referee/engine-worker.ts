import { serve } from "../workers/thread.js";
import { type JobInput, type JobName, runJob } from "./jobs.js";

// The first job would otherwise be timed with the compiling of the engine, and might seem slow.
runJob("open", { draft: true });

serve(({ name, input }: { name: JobName; input: JobInput<JobName> }) => runJob(name, input));
