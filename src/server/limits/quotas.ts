export const MEGABYTE = 1024 * 1024;

/** What the host lets players keep here. */
export interface Quotas {
  readonly publishing: boolean;
  readonly designsPerPlayer: number;
  /** Of every version of their designs, and all that they sync. */
  readonly bytesPerPlayer: number;
  readonly bytesInAll: number;
}

export const DEFAULT_QUOTAS: Quotas = {
  publishing: true,
  designsPerPlayer: 500,
  bytesPerPlayer: 20 * MEGABYTE,
  bytesInAll: 4096 * MEGABYTE,
};
