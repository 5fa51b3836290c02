import { Component, type ReactNode } from "react";
import { Link } from "wouter";
import { usePageTitle } from "../ui/use-page-title.js";
import { t } from "./messages.js";

export function MissingPage(): ReactNode {
  usePageTitle(t("missing.title"));
  return (
    <div className="page">
      <h1>{t("missing.title")}</h1>
      <p>
        {t("missing.text")} <Link href="/">{t("home")}</Link>
      </p>
    </div>
  );
}

interface GuardProps {
  readonly location: string;
  readonly children: ReactNode;
}

/** Keeps the navigation working when a page throws or its script cannot be fetched. */
export class CrashGuard extends Component<GuardProps, { cause: string | null }> {
  override state: { cause: string | null } = { cause: null };

  static getDerivedStateFromError(error: unknown): { cause: string } {
    return { cause: error instanceof Error ? error.message : String(error) };
  }

  override componentDidUpdate(previous: GuardProps): void {
    if (previous.location !== this.props.location) this.setState({ cause: null });
  }

  override render(): ReactNode {
    const { cause } = this.state;
    if (cause === null) return this.props.children;
    return (
      <div className="page" role="alert">
        <h1>{t("crash.title")}</h1>
        <p>{t("crash.text", { cause })}</p>
        <div className="row">
          <button type="button" className="button primary" onClick={() => location.reload()}>
            {t("crash.reload")}
          </button>
          <a className="button" href="/">
            {t("home")}
          </a>
        </div>
      </div>
    );
  }
}
