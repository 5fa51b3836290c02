import "./ui/theme.css";
import "./ui/ui.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { keepOffline } from "./offline/keep-offline.js";
import { Shell } from "./shell/shell.js";
import { keepInStep } from "./sync/start.js";

const root = document.getElementById("root");
if (!root) throw new Error("The page has no #root element.");
createRoot(root).render(
  <StrictMode>
    <Shell />
  </StrictMode>,
);
keepInStep();
if (import.meta.env.PROD) keepOffline();
