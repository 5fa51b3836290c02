import type { FastifyInstance } from "fastify";
import { designRoutes } from "./http/design-routes.js";
import { playerRoutes } from "./http/player-routes.js";
import { previewRoutes } from "./http/preview-routes.js";
import { answerAsApi } from "./http/requests.js";
import { deferBodies, type Visits } from "./http/visits.js";

/** Players, their designs, and the addresses that those are shared by. */
export async function galleryApi(
  app: FastifyInstance,
  { visits, webRoot }: { visits: Visits; webRoot: string },
): Promise<void> {
  answerAsApi(app, visits.around);
  deferBodies(app);
  playerRoutes(app, visits);
  designRoutes(app, visits);
  previewRoutes(app, visits, webRoot);
}
