import helmet from "@fastify/helmet";
import Fastify, { type FastifyInstance } from "fastify";
import { page } from "./page.js";

export interface AppOptions {
  /** The folder that the page was built into. */
  readonly webRoot: string;
}

/** The whole HTTP application, not yet listening. Each feature is a plugin registered here. */
export async function buildApp({ webRoot }: AppOptions): Promise<FastifyInstance> {
  // Without the forced close, a browser's idle connection would hold up a shutdown.
  const app = Fastify({ forceCloseConnections: true, logger: { level: "warn" } });
  await app.register(helmet, {
    // These would break play over plain HTTP on a home or school network. A proxy that adds
    // TLS is the place for them.
    contentSecurityPolicy: {
      directives: { upgradeInsecureRequests: null, imgSrc: ["'self'", "data:", "blob:"] },
    },
    strictTransportSecurity: false,
  });
  app.get("/healthz", (_request, reply) =>
    reply.header("cache-control", "no-store").send({ status: "ok" }),
  );
  await app.register(page, { webRoot });
  return app;
}
