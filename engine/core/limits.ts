/** The limits that hold for every kind. Past one, the engine refuses at once and names it. */
export const COMMON_LIMITS = {
  backupBytes: 50_000_000,
  bookletPuzzles: 1000,
  bookletSections: 8,
  fileBytes: 20_000_000,
  seedLength: 200,
  imageBytes: 25_000_000,
  imagePixels: 40_000_000,
  textLength: 100_000,
  textLines: 10_000,
  textNesting: 32,
  textPuzzles: 500,
} as const;

/** Both ends are included. */
export interface Bounds {
  min: number;
  max: number;
}

export const isWithin = (value: unknown, { min, max }: Bounds) =>
  typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max;

/** Where the bounds are empty, `min` wins. */
export const clamp = (value: number, { min, max }: Bounds) => Math.max(min, Math.min(value, max));
