import type { Referee } from "../referee/referee.js";
import type { Store } from "../store/store.js";
import type { Documents } from "./documents.js";

export interface LogServices {
  readonly store: Store;
  readonly referee: Referee;
  readonly documents: Documents;
}
