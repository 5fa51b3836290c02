import { type ComponentType, createContext, type ReactNode, useContext } from "react";
import type { Holder, Place } from "../../../chess/rules/authoring.js";
import type { Json, JsonObject } from "../../../kit/json.js";
import type { PieceLook } from "../../pictures/piece-image.js";

export interface FieldsProps {
  readonly holder: Holder;
  readonly params: JsonObject;
  readonly place: Place;
  readonly onChange: (params: JsonObject) => void;
  /** The holder's one parameter needs no label of its own. */
  readonly bare?: string;
}

/** What every editor of one value gets. Undefined is a value that is left out. */
export interface EditorProps {
  readonly label: string;
  readonly value: Json | undefined;
  readonly place: Place;
  /** What leaving it out means; absent where it cannot be left out. */
  readonly absent?: string;
  readonly onChange: (value: Json | undefined) => void;
}

interface Kit {
  /** Forms hold editors and editors hold forms. Handing it down keeps the imports one-way. */
  readonly Fields: ComponentType<FieldsProps>;
  readonly pieceTypes: readonly PieceLook[];
}

export const FormKit = createContext<Kit>({ Fields: () => null, pieceTypes: [] });

export function SubForm(props: FieldsProps): ReactNode {
  const { Fields } = useContext(FormKit);
  return <Fields {...props} />;
}
