import type { Pixels } from './pixels';

/** The values that stand for black and white in one colour channel. */
export interface Levels {
  black: number;
  white: number;
}

const FULL_RANGE: Levels = { black: 0, white: 255 };
export const UNSTRETCHED = [FULL_RANGE, FULL_RANGE, FULL_RANGE];
/** An image that reaches these in every channel is left as it is. */
const NORMAL_RANGE: Levels = { black: 45, white: 225 };
const NARROWEST_RANGE = 40;
const SAMPLES = 100_000;
/** The share of pixels at each end that may be noise. */
const OUTLIERS = 0.001;

/** For red, green and blue. Stretching between them undoes dimming, haze and a night-light tint. */
export function levelsOf(pixels: Pixels): Levels[] {
  const levels = [0, 1, 2].map((channel) => rangeOf(pixels, channel));
  const isNormal = levels.every(
    ({ black, white }) => black <= NORMAL_RANGE.black && white >= NORMAL_RANGE.white,
  );
  const isBlank = levels.some(({ black, white }) => white - black < NARROWEST_RANGE);
  return isNormal || isBlank ? UNSTRETCHED : levels;
}

function rangeOf({ width, height, data }: Pixels, channel: number): Levels {
  const stride = Math.ceil((width * height) / SAMPLES);
  const total = Math.floor((width * height) / stride);
  const counts = new Int32Array(256);
  for (let sample = 0; sample < total; sample++) counts[data[sample * stride * 4 + channel]!]!++;
  const valueAt = (rank: number) => counts.findIndex((count) => (rank -= count) < 0);
  const skipped = Math.floor(OUTLIERS * total);
  return { black: valueAt(skipped), white: valueAt(total - 1 - skipped) };
}
