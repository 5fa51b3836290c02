import { type Context, createContext, type ReactNode, useMemo } from "react";
import type { Color, Look } from "../../chess/index.js";
import { type StoredSwitch, storedSwitch } from "../ui/stored-switch.js";

interface Setting {
  readonly look?: Look;
  /** The side whose wedges point up; White when absent. */
  readonly bottom?: Color;
}

export const PieceSetting: Context<Setting> = createContext({});

export const internationalPieces: StoredSwitch = storedSwitch("houserules:pieces", "international");

/** Every piece drawn inside it takes a game's look. */
export function PieceLooks(props: Setting & { readonly children: ReactNode }): ReactNode {
  const { look, bottom, children } = props;
  const setting = useMemo(() => ({ look, bottom }), [look, bottom]);
  return <PieceSetting value={setting}>{children}</PieceSetting>;
}
