import type { ReactNode } from "react";
import { Refusal, useAction } from "./requests.js";

interface ActionFormProps {
  /** The button's words. */
  readonly submit: string;
  readonly isDangerous?: boolean;
  readonly onSubmit: (form: FormData) => Promise<unknown>;
  readonly children?: ReactNode;
}

/** A form that asks something of the server, and shows a refusal beside what was typed. */
export function ActionForm({
  submit,
  isDangerous,
  onSubmit,
  children,
}: ActionFormProps): ReactNode {
  const { isBusy, error, run } = useAction();
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        const form = new FormData(event.currentTarget);
        run(() => onSubmit(form));
      }}
    >
      {children}
      <Refusal error={error} />
      <div className="row">
        <button
          type="submit"
          className={isDangerous ? "button danger" : "button primary"}
          aria-disabled={isBusy}
        >
          {submit}
        </button>
      </div>
    </form>
  );
}
