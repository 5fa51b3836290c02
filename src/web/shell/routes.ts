import { Blocks, Dices, Globe, Layers, LayoutGrid, type LucideIcon, Swords } from "lucide-react";
import { type ComponentType, lazy } from "react";
import { LobbyPage } from "../lobby/lobby-page.js";
import { PROFILE_ADDRESS } from "../player/identity.js";
import { t } from "./messages.js";
import { preloaded } from "./preloaded.js";

export interface PageRoute {
  readonly path: string;
  readonly page: ComponentType;
  /** Gives the page a place in the navigation. */
  readonly nav?: {
    readonly label: string;
    /** For a phone. It is the beginning of the label. */
    readonly short?: string;
    readonly icon: LucideIcon;
    /** Where other pages that belong under it begin. */
    readonly also?: readonly string[];
  };
}

const MoreGamesPage = lazy(() => import("../more-games/more-games-page.js"));

/** Only what the first paint needs is in the front page's script. */
export const ROUTES: readonly PageRoute[] = [
  {
    path: "/",
    page: LobbyPage,
    nav: {
      label: t("nav.play"),
      icon: Swords,
      also: ["/play", "/library", "/import", "/analysis", "/variants"],
    },
  },
  { path: "/play/:id", page: preloaded(() => import("../local/local-game-page.js")) },
  { path: "/variants/:id", page: lazy(() => import("../lobby/rules-page.js")) },
  { path: "/library", page: lazy(() => import("../lobby/library-page.js")) },
  {
    path: "/online",
    page: lazy(() => import("../online/online-page.js")),
    nav: { label: t("nav.online"), icon: Globe },
  },
  { path: "/online/:code", page: lazy(() => import("../online/room-page.js")) },
  {
    path: "/gallery",
    page: lazy(() => import("../gallery/gallery-page.js")),
    nav: { label: t("nav.gallery"), icon: LayoutGrid, also: ["/d", "/players"] },
  },
  { path: "/d/:id", page: lazy(() => import("../gallery/entry-page.js")) },
  { path: "/players/:id", page: lazy(() => import("../gallery/player-page.js")) },
  { path: PROFILE_ADDRESS, page: lazy(() => import("../profile/profile-page.js")) },
  {
    path: "/cards",
    page: lazy(() => import("../catalogue/catalogue-page.js")),
    nav: { label: t("nav.cards"), icon: Layers },
  },
  {
    path: "/builder",
    page: lazy(() => import("../my-rules/my-rules-page.js")),
    nav: { label: t("nav.builder"), icon: Blocks, also: ["/shared"] },
  },
  { path: "/builder/rule/:key", page: lazy(() => import("../builder/builder-page.js")) },
  { path: "/builder/variant/:key", page: lazy(() => import("../my-rules/variant-page.js")) },
  { path: "/shared", page: lazy(() => import("../my-rules/shared-page.js")) },
  {
    path: "/games",
    page: MoreGamesPage,
    nav: { label: t("nav.more-games"), short: t("nav.more"), icon: Dices },
  },
  { path: "/games/:id/:saved?", page: MoreGamesPage },
  { path: "/analysis/:id?", page: lazy(() => import("../analysis/analysis-page.js")) },
  { path: "/import", page: lazy(() => import("../notation/import-page.js")) },
  { path: "/import/:number", page: lazy(() => import("../notation/review-page.js")) },
  { path: "/credits", page: lazy(() => import("../credits/credits-page.js")) },
];
