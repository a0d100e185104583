import { encode } from 'uqr';

/** Level M still reads with a smudge or a stray pencil mark on it. */
export const encodeQr = (text: string): boolean[][] => encode(text, { ecc: 'M', border: 0 }).data;
