export const SERVICE_WORKER_PATH = "/service-worker.js";
/** The addresses of all the page's hashed files, as a JSON list. */
export const FILE_LIST_PATH = "/files.json";
