/// <reference types="vite/client" />

/** Made by scripts/pictures-plugin.ts. */
declare module "virtual:pictures" {
  export const spriteUrl: string;
  /** The icons in the sprite, in alphabetical order. */
  export const iconNames: readonly string[];
  /** Image addresses by `white-king`, `black-pawn` and so on. */
  export const pieceImages: Readonly<Record<string, string>>;
}
