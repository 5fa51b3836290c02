import { type ReactNode, useEffect, useState } from "react";
import { Link, Redirect, useParams } from "wouter";
import { useSearch } from "wouter/use-browser-location";
import { byId } from "../../chess/catalog/shipped.js";
import { findRule, variants } from "../../chess/index.js";
import { type DesignKind, shippedEntryId } from "../../protocol/gallery.js";
import { freshKey } from "../ui/fresh-key.js";
import { t } from "./messages.js";
import { noteOrigin, originOf } from "./origins.js";
import { ruleAddress, ruleLibrary } from "./own-rules.js";
import { variantAddress, variantLibrary } from "./own-variants.js";

const KINDS = {
  rule: { library: ruleLibrary, address: ruleAddress, shipped: findRule },
  variant: {
    library: variantLibrary,
    address: variantAddress,
    shipped: (id: string) => byId(variants, id),
  },
};

/** A remix of a shipped design is kept only at its first change, and its credit with it. */
function creditWhenKept(kind: DesignKind, key: string, from: string): () => void {
  const { library, shipped } = KINDS[kind];
  return library.subscribe(() => {
    const source = shipped(from);
    if (source && library.get(key) && !originOf(key).remixOf)
      noteOrigin(key, { remixOf: { id: shippedEntryId(kind, source.id), name: source.name } });
  });
}

interface OwnPageProps {
  readonly kind: DesignKind;
  /** Given the key that the thing is kept under, and the id of what a new one starts from. */
  readonly children: (key: string, from: string | null) => ReactNode;
}

function NewKey({ kind }: Pick<OwnPageProps, "kind">): ReactNode {
  const [key] = useState(freshKey);
  return <Redirect replace to={KINDS[kind].address(key) + useSearch()} />;
}

/** Something new gets its lasting address at once, so that a reload finds it again. */
export function OwnPage({ kind, children }: OwnPageProps): ReactNode {
  const { key = "new" } = useParams();
  const from = new URLSearchParams(useSearch()).get("from");
  useEffect(() => (from === null ? undefined : creditWhenKept(kind, key, from)), [kind, key, from]);
  return key === "new" ? <NewKey kind={kind} /> : children(key, from);
}

export function NotHere({
  title,
  text,
}: {
  readonly title: string;
  readonly text: string;
}): ReactNode {
  return (
    <div className="page">
      <h1>{title}</h1>
      <p>{text}</p>
      <Link href="/builder">{t("rules.title")}</Link>
    </div>
  );
}
