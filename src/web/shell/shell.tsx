import "./shell.css";
import { CircleUserRound } from "lucide-react";
import { type ReactNode, Suspense, useEffect, useRef } from "react";
import { Link, Route, Switch, useLocation } from "wouter";
import { Picture } from "../pictures/picture.js";
import { PROFILE_ADDRESS } from "../player/identity.js";
import { MuteButton } from "../sound/mute-button.js";
import { CrashGuard, MissingPage } from "./fallback-pages.js";
import logo from "./logo.svg";
import { t } from "./messages.js";
import { NoticeBar } from "./notice-bar.js";
import { ROUTES } from "./routes.js";
import { ThemeButton } from "./theme-button.js";

function Navigation({ location }: { readonly location: string }): ReactNode {
  const section = `/${location.split("/")[1]}`;
  return (
    <nav aria-label={t("nav.label")}>
      {ROUTES.map(
        ({ path, nav }) =>
          nav && (
            <Link
              key={path}
              href={path}
              aria-current={section === path || nav.also?.includes(section) ? "page" : undefined}
            >
              <nav.icon size={18} aria-hidden />
              <span>
                {nav.short ?? nav.label}
                {nav.short && (
                  <span className="wide-only">{nav.label.slice(nav.short.length)}</span>
                )}
              </span>
            </Link>
          ),
      )}
    </nav>
  );
}

export function Shell(): ReactNode {
  const [location] = useLocation();
  const main = useRef<HTMLElement>(null);
  const shown = useRef(location);
  useEffect(() => {
    if (shown.current === location) return;
    shown.current = location;
    window.scrollTo(0, 0);
    // A new page starts at its top for the keyboard too, unless it has placed the focus itself.
    if (!main.current?.contains(document.activeElement)) {
      main.current?.focus({ preventScroll: true });
    }
  }, [location]);

  return (
    <div className="shell">
      <header className="masthead">
        <a className="skip-link button" href="#content">
          {t("skip")}
        </a>
        <Link href="/" className="brand">
          <img src={logo} alt="" width={26} height={26} />
          <span>{t("product")}</span>
        </Link>
        <Navigation location={location} />
        <div className="masthead-tools">
          <MuteButton />
          <ThemeButton />
          <Link
            className="button icon"
            href={PROFILE_ADDRESS}
            aria-label={t("profile")}
            title={t("profile")}
          >
            <CircleUserRound size={19} aria-hidden />
          </Link>
        </div>
      </header>
      <main id="content" ref={main} tabIndex={-1}>
        <NoticeBar />
        <CrashGuard location={location}>
          <Suspense fallback={<p className="page muted">{t("loading")}</p>}>
            <Switch>
              {ROUTES.map(({ path, page: Page }) => (
                <Route key={path} path={path}>
                  <Page />
                </Route>
              ))}
              <Route component={MissingPage} />
            </Switch>
          </Suspense>
        </CrashGuard>
      </main>
      {/* A sprite that nothing shows is dropped, and could not be fetched again offline. */}
      <span className="visually-hidden">
        <Picture name="crown" />
      </span>
    </div>
  );
}
