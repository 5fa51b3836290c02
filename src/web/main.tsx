import "./ui/theme.css";
import "./ui/ui.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { keepOffline } from "./offline/keep-offline.js";
import { Shell } from "./shell/shell.js";

const root = document.getElementById("root");
if (!root) throw new Error("The page has no #root element.");
createRoot(root).render(
  <StrictMode>
    <Shell />
  </StrictMode>,
);
if (import.meta.env.PROD) keepOffline();
