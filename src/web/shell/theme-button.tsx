import { Moon, Sun } from "lucide-react";
import { type ReactNode, useEffect, useLayoutEffect, useState } from "react";
import { tryStorage } from "../ui/browser-storage.js";
import { IconButton } from "../ui/icon-button.js";
import { t } from "./messages.js";

const THEME_KEY = "houserules:theme:v1";
type Theme = "light" | "dark";

function storedTheme(): Theme | null {
  const stored = tryStorage((storage) => storage.getItem(THEME_KEY), null);
  return stored === "light" || stored === "dark" ? stored : null;
}

/** The page follows the system's theme until the player picks one. */
export function ThemeButton(): ReactNode {
  const [chosen, setChosen] = useState(storedTheme);
  useLayoutEffect(() => {
    if (chosen) document.documentElement.dataset.theme = chosen;
  }, [chosen]);
  useEffect(() => {
    const follow = ({ key }: StorageEvent): void => {
      if (key === THEME_KEY) setChosen(storedTheme());
    };
    window.addEventListener("storage", follow);
    return () => window.removeEventListener("storage", follow);
  }, []);

  const dark = chosen ? chosen === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  const other = dark ? "light" : "dark";
  function toggle(): void {
    setChosen(other);
    tryStorage((storage) => storage.setItem(THEME_KEY, other), undefined);
  }
  return <IconButton icon={dark ? Sun : Moon} label={t(`theme.${other}`)} onClick={toggle} />;
}
