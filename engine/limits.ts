/** Past any of these, the engine refuses at once and names the limit. */
export const LIMITS = {
  side: { zip: { min: 2, max: 20 } },
  textLength: 100_000,
  textNesting: 32,
} as const;
