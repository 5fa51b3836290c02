import helmet from "@fastify/helmet";
import Fastify, { type FastifyBaseLogger, type FastifyInstance } from "fastify";
import { galleryApi } from "./gallery-api.js";
import { Visits } from "./http/visits.js";
import { Backlogs } from "./limits/backlogs.js";
import { Clients } from "./limits/clients.js";
import { createQueues } from "./limits/fair-queue.js";
import { DEFAULT_QUOTAS, type Quotas } from "./limits/quotas.js";
import { createMetrics } from "./metrics.js";
import { type Storage, startNode } from "./node.js";
import { page } from "./page.js";
import { roomApi } from "./room-api.js";
import { sockets } from "./sockets/sockets.js";

export interface AppOptions extends Storage {
  /** The folder that the page was built into. */
  readonly webRoot: string;
  readonly rateLimit: boolean;
  /** How many proxies stand in front, whose X-Forwarded-For gives the client's address. */
  readonly proxies?: number;
  readonly quotas?: Partial<Quotas>;
}

const QUIET_MS = 10_000;

/** An outage fails everything in the same way, many times a second. The log says so now and then. */
function reporter(log: FastifyBaseLogger): (error: unknown) => void {
  const said = new Set<string>();
  return (error) => {
    const words = String(error);
    if (said.has(words)) return;
    said.add(words);
    setTimeout(() => said.delete(words), QUIET_MS).unref();
    // Only these two: a driver's error may carry its connection, or the row that it could not write.
    log.error({ stack: error instanceof Error ? error.stack : undefined }, words);
  };
}

/** The whole application, not yet listening. It rejects when the store cannot be opened. */
export async function buildApp(options: AppOptions): Promise<FastifyInstance> {
  const { webRoot, rateLimit, proxies = 0 } = options;
  const app = Fastify({
    // Without the forced close, a browser's idle connection would hold up a shutdown.
    forceCloseConnections: true,
    // A request that is never finished would hold its connection for good.
    requestTimeout: 30_000,
    logger: { level: "warn" },
    trustProxy: proxies > 0 && ((_address, hop) => hop < proxies),
  });
  const node = await startNode(options, reporter(app.log));
  app.addHook("onClose", node.stop);
  await app.register(helmet, {
    // These would break play over plain HTTP on a home or school network. A proxy that adds
    // TLS is the place for them.
    contentSecurityPolicy: {
      directives: { upgradeInsecureRequests: null, imgSrc: ["'self'", "data:", "blob:"] },
    },
    strictTransportSecurity: false,
  });
  const clients = new Clients(rateLimit);
  const metrics = createMetrics(node, clients);
  const { rooms, report } = node;
  const around = {
    rooms,
    report,
    clients,
    metrics,
    queues: createQueues(),
    backlogs: new Backlogs(),
  };
  await sockets(app, around);
  await app.register(roomApi, { node, around, metrics });
  const visits = new Visits(around, node.gallery, { ...DEFAULT_QUOTAS, ...options.quotas });
  await app.register(galleryApi, { visits, webRoot });
  await app.register(page, { webRoot });
  return app;
}
