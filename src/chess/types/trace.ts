/** A trigger that has fired, or a primitive inside one that is about to run. */
export interface TraceStep {
  /** The rule's id. */
  readonly rule: string;
  /** The primitive's place in the rule, such as `0.primitives.2.then.0`. */
  readonly node: string;
}

/** It is called in the middle of a move, and may call any function of the library. */
export type Tracer = (step: TraceStep) => void;

export interface RunOptions {
  /** Hears of every step in order. The state and the events are the same with it and without. */
  readonly trace?: Tracer;
}
