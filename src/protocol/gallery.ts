import type { Color } from "../chess/index.js";

// What the routes for players and designs answer. docs/gallery-api.md describes each route.
// Every date is an ISO time.

export const MAX_PLAYER_NAME = 40;
export const MAX_QUERY_LENGTH = 200;
export const MAX_REPORT_LENGTH = 1000;
export const MAX_ITEMS_SENT = 200;
export const ITEM_KEY = /^[^\p{Cc}\p{Cs}]{1,200}$/u;
export const MOST_VERSIONS = 200;
export const PLAYER_FORMAT = "houserules-player";
export const PAGE_SIZE = 24;
export const DESIGN_KINDS = ["variant", "rule"] as const;
export const SORTS = ["best", "new", "played", "favourites"] as const;

export type DesignKind = (typeof DESIGN_KINDS)[number];
export type Sort = (typeof SORTS)[number];

/** A published design. Without a version, its latest. */
export interface DesignRef {
  readonly id: string;
  readonly version?: number;
}

/** The shipped catalogue has the same ids in every gallery. */
export function shippedEntryId(kind: DesignKind, id: string): string {
  return `${kind}-${id}`;
}

export function entryPath({ id, version }: DesignRef): string {
  return `/d/${encodeURIComponent(id)}${version === undefined ? "" : `?v=${version}`}`;
}

export interface Author {
  readonly id: string;
  readonly name: string;
}

/** Of finished online games. */
export interface Results {
  readonly white: number;
  readonly black: number;
  readonly draws: number;
}

export interface DesignSummary {
  readonly id: string;
  readonly name: string;
  readonly kind: DesignKind;
  /** Null for the shipped catalogue, as is `updated`. */
  readonly author: Author | null;
  readonly updated: string | null;
  /** Files by ranks, as in "10x8". */
  readonly board: string;
  /** The beginnings of its author's words, and of the sentences made from its rules. */
  readonly description: string;
  readonly sentences: string;
  readonly version: number;
  readonly listed: boolean;
  /** The host has hidden it, so only its author sees it. */
  readonly hidden: boolean;
  readonly results: Results;
  readonly favourites: number;
}

export interface DesignList {
  readonly designs: readonly DesignSummary[];
  readonly total: number;
  readonly page: number;
  readonly pages: number;
  /** The sizes that there are to search by, smallest first. */
  readonly boards: readonly string[];
}

/** What a remix was made from. `id` is null unless that is listed, since an id opens a design. */
export interface Credit {
  readonly id: string | null;
  readonly version: number | null;
  /** Null once it has been deleted or hidden. */
  readonly name: string | null;
  readonly author: Author | null;
}

export interface DesignEntry extends DesignSummary {
  /** The file of `version`, as it was sent. */
  readonly design: object;
  readonly versions: readonly {
    readonly version: number;
    readonly published: string | null;
    readonly results: Results;
  }[];
  readonly remixOf: Credit | null;
}

export interface Device {
  readonly id: string;
  readonly label: string;
  readonly added: string;
  /** Its key is the one that asked. */
  readonly current: boolean;
}

export interface Credentials extends Author {
  readonly key: string;
}

/** What only a player may know of themselves. */
export interface Account extends Author {
  readonly showsGames: boolean;
  readonly blocked: boolean;
  readonly devices: readonly Device[];
  readonly favourites: readonly string[];
  readonly bytes: number;
  readonly quota: { readonly designs: number; readonly bytes: number };
}

export interface FinishedGame {
  readonly code: string;
  readonly title: string;
  readonly color: Color;
  readonly opponent: string;
  readonly winner: Color | null;
  readonly ended: string;
}

export interface PlayerPage extends Author {
  readonly joined: string;
  /** Null where the player does not show them. */
  readonly games: readonly FinishedGame[] | null;
}

/** Something that follows a player between devices. `text` is null once it has been deleted. */
export interface SyncedItem {
  readonly key: string;
  readonly revision: number;
  readonly text: string | null;
}

export interface ItemPage {
  readonly items: readonly SyncedItem[];
  /** The revision of the player's last change. */
  readonly latest: number;
  readonly more: boolean;
}
