import { relative, sep } from "node:path";
import fastifyStatic from "@fastify/static";
import type { FastifyInstance, FastifyRequest } from "fastify";

const WORKER = /-worker-[\w-]+\.js(\.\w+)?$/;
/** A worker obeys the policy sent with its own script. The bot needs WebAssembly, and the page does not. */
const WORKER_POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

/** Files under assets/ have their content's hash in their name, so they never change. */
function cachePolicy(webRoot: string, file: string): string {
  const isHashed = relative(webRoot, file).startsWith(`assets${sep}`);
  return isHashed ? "public, max-age=31536000, immutable" : "no-cache";
}

/** A missing script must be a 404: the page in its place would fail in a far stranger way. */
function isPageRoute(request: FastifyRequest): boolean {
  const [path] = request.url.split("?");
  if (!["GET", "HEAD"].includes(request.method) || /^\/(assets|api)\//.test(path)) return false;
  return !/\.\w+$/.test(path) || (request.headers.accept ?? "").includes("text/html");
}

/** Serves the built page. Its router lives in the browser, so every route gets index.html. */
export async function page(app: FastifyInstance, { webRoot }: { webRoot: string }): Promise<void> {
  await app.register(fastifyStatic, {
    root: webRoot,
    preCompressed: true,
    cacheControl: false,
    setHeaders(reply, file) {
      reply.header("cache-control", cachePolicy(webRoot, file));
      if (WORKER.test(file)) reply.header("content-security-policy", WORKER_POLICY);
      reply.header("vary", "accept-encoding");
    },
  });
  app.setNotFoundHandler((request, reply) =>
    isPageRoute(request) ? reply.sendFile("index.html") : reply.code(404).send("Not found."),
  );
}
