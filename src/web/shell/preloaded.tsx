import { type ComponentType, lazy, type ReactNode, useState } from "react";

/** A lazy page that is fetched at once, beside the first paint. Once it is here, it shows with no fallback. */
export function preloaded(load: () => Promise<{ default: ComponentType }>): ComponentType {
  let Page: ComponentType = lazy(load);
  load().then(
    (loaded) => {
      Page = loaded.default;
    },
    // The lazy page tries again when it is shown, and reports the failure then.
    () => undefined,
  );
  return function Preloaded(): ReactNode {
    const [Shown] = useState(() => Page);
    return <Shown />;
  };
}
