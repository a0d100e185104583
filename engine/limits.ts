/** Past any of these, the engine refuses at once and names the limit. */
export const LIMITS = {
  side: { zip: { min: 2, max: 20 }, numberlink: { min: 2, max: 80 }, pearl: { min: 2, max: 80 } },
  generatedSide: {
    zip: { min: 5, max: 12 },
    numberlink: { min: 5, max: 15 },
    pearl: { min: 5, max: 20 },
  },
  bookletPuzzles: 100,
  seedLength: 200,
  imageBytes: 25_000_000,
  imagePixels: 40_000_000,
  textLength: 100_000,
  textNesting: 32,
} as const;

/** Whether a value is a whole number in a range, ends included. */
export const isWithin = (value: number, { min, max }: { min: number; max: number }) =>
  Number.isInteger(value) && value >= min && value <= max;
