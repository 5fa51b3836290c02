import { createClient } from "redis";

const CHANNEL = "houserules:rooms";

/** Tells other nodes that a room's log has grown. It may lose any notice: the store is polled too. */
export interface Bus {
  announce(code: string, head: number): void;
  close(): void;
}

/** It does not wait for Redis, and goes on trying to reach it for as long as the node runs. */
export function connectBus(
  url: string,
  onNotice: (code: string, head: number) => void,
  onError: (error: unknown) => void,
): Bus {
  const options = { url, socket: { reconnectStrategy: () => 500 } };
  const publisher = createClient({
    ...options,
    disableOfflineQueue: true,
    commandsQueueMaxLength: 1000,
  });
  const subscriber = createClient(options);
  for (const client of [publisher, subscriber])
    client.on("error", onError).connect().catch(onError);

  function hear(message: string): void {
    for (const notice of message.split(",")) {
      const [code, head] = notice.split(":");
      onNotice(code, Number(head));
    }
  }
  // Subscribing again to the same listener changes nothing, and mends a first try that failed.
  subscriber.on("ready", () => subscriber.subscribe(CHANNEL, hear).catch(onError));

  const notices: string[] = [];
  function flush(): void {
    const message = notices.splice(0).join();
    if (publisher.isReady) publisher.publish(CHANNEL, message).catch(onError);
  }

  return {
    announce(code, head) {
      if (notices.push(`${code}:${head}`) === 1) setImmediate(flush);
    },
    close() {
      for (const client of [publisher, subscriber]) if (client.isOpen) client.destroy();
    },
  };
}
