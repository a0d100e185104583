import type { EdgeId } from './grid';

/** One of the two things that can be said of an edge: it is a line, or it is crossed out. */
export type Literal = number;

export const line = (edge: EdgeId): Literal => edge * 2;
export const cross = (edge: EdgeId): Literal => edge * 2 + 1;
export const not = (literal: Literal): Literal => literal ^ 1;
export const edgeOf = (literal: Literal): EdgeId => literal >> 1;
export const isLine = (literal: Literal) => (literal & 1) === 0;
