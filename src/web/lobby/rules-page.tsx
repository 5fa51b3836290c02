import { type ReactNode, useMemo } from "react";
import { Link, useLocation, useParams } from "wouter";
import { byId } from "../../chess/catalog/shipped.js";
import { type Variant, variants } from "../../chess/index.js";
import { botSeatFor } from "../bot/settings.js";
import { Guide } from "../guide/guide.js";
import { t } from "../guide/messages.js";
import { openStart } from "../guide/open-start.js";
import { play } from "../local/play.js";
import { proposeOnline } from "../setup/proposal.js";
import { usePageTitle } from "../ui/use-page-title.js";

function Rules({ variant }: { readonly variant: Variant }): ReactNode {
  const [, navigate] = useLocation();
  const setup = { variant: variant.id };
  const state = useMemo(() => openStart({ variant }), [variant]);
  if (!state) return null;
  return (
    <Guide state={state} description={variant.description}>
      <button
        type="button"
        className="button primary"
        onClick={() => play(setup, navigate, botSeatFor())}
      >
        {t("play.bot")}
      </button>
      <button type="button" className="button" onClick={() => play(setup, navigate)}>
        {t("play.two")}
      </button>
      <button type="button" className="button" onClick={() => navigate(proposeOnline(setup))}>
        {t("play.online")}
      </button>
    </Guide>
  );
}

/** The rules of a shipped variant, at an address of their own. */
export default function RulesPage(): ReactNode {
  const { id } = useParams<{ id: string }>();
  const variant = byId(variants, id);
  const title = variant ? t("title", { name: variant.name }) : t("missing", { id });
  usePageTitle(title);
  return (
    <div className="page">
      <h1>{title}</h1>
      {variant && <Rules variant={variant} />}
      <Link href="/">{t("all")}</Link>
    </div>
  );
}
