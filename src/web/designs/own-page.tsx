import { type ReactNode, useState } from "react";
import { Link, Redirect, useParams } from "wouter";
import { useSearch } from "wouter/use-browser-location";
import { freshKey } from "../ui/fresh-key.js";
import { t } from "./messages.js";

interface OwnPageProps {
  readonly address: (key: string) => string;
  /** Given the key that the thing is kept under, and the id of what a new one starts from. */
  readonly children: (key: string, from: string | null) => ReactNode;
}

function NewKey({ address }: Pick<OwnPageProps, "address">): ReactNode {
  const [key] = useState(freshKey);
  return <Redirect replace to={address(key) + useSearch()} />;
}

/** Something new gets its lasting address at once, so that a reload finds it again. */
export function OwnPage({ address, children }: OwnPageProps): ReactNode {
  const { key = "new" } = useParams();
  const from = new URLSearchParams(useSearch()).get("from");
  return key === "new" ? <NewKey address={address} /> : children(key, from);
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
