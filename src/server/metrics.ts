import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import type { Clients } from "./limits/clients.js";
import type { RoomNode } from "./node.js";

export interface Metrics {
  readonly registry: Registry;
  handled(kind: string, ms: number): void;
  refused(code: string): void;
}

export function createMetrics({ rooms, store, uptime }: RoomNode, clients: Clients): Metrics {
  const registry = new Registry();
  const named = (
    name: string,
    help: string,
  ): { name: string; help: string; registers: Registry[] } => ({
    name: `houserules_${name}`,
    help,
    registers: [registry],
  });
  const gauge = (name: string, help: string, read: () => number): Gauge =>
    new Gauge({
      ...named(name, help),
      collect() {
        this.set(read());
      },
    });
  const total = (name: string, help: string, read: () => number): Counter =>
    new Counter({
      ...named(name, help),
      collect() {
        this.reset();
        this.inc(read());
      },
    });

  collectDefaultMetrics({ register: registry });
  // These look at every socket, which would hold up a busy server at each scrape.
  for (const kind of ["handles", "resources"])
    for (const total of ["", "_total"])
      registry.removeSingleMetric(`nodejs_active_${kind}${total}`);
  gauge("sockets", "Open WebSockets.", () => clients.sockets);
  gauge("rooms_in_memory", "Rooms whose game this node holds.", () => rooms.inMemory);
  gauge("store_up", "1 while the store can be written to.", () => Number(uptime.isHealthy));
  total("commits_total", "Transactions that stored entries.", () => store.written.commits);
  total("entries_total", "Entries stored.", () => store.written.entries);
  const seconds = new Histogram({
    ...named("message_seconds", "From starting on a message to having stored and answered it."),
    labelNames: ["kind"],
    buckets: [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5],
  });
  const refusals = new Counter({
    ...named("refusals_total", "Messages that got an error."),
    labelNames: ["code"],
  });
  return {
    registry,
    handled: (kind, ms) => seconds.observe({ kind }, ms / 1000),
    refused: (code) => refusals.inc({ code }),
  };
}
