import { useEffect } from "react";

const PRODUCT = "Houserules";

export function usePageTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · ${PRODUCT}`;
  }, [title]);
}
