import type { BookletEntry } from '../api/booklet';
import type { Shape } from '../core/shapes';

/** Lengths on a page are in points, 72 to the inch. */
export const INCH = 72;
export const MM = INCH / 25.4;

export const PAGE_SIZES = {
  A4: [210 * MM, 297 * MM],
  Letter: [8.5 * INCH, 11 * INCH],
  A5: [148 * MM, 210 * MM],
  '6x9': [6 * INCH, 9 * INCH],
  '8.5x11': [8.5 * INCH, 11 * INCH],
} as const;

export const PAPERS = ['A4', 'Letter'] as const;
export const TRIMS = ['6x9', '8.5x11', 'A5', 'A4'] as const;
export const PER_PAGE = [1, 2, 4, 6];
export const TEXT_LIMITS = { title: 80, author: 80, copyright: 2000 };

export interface PageSetup {
  /** With a trim size it is a book, and without one a worksheet. */
  trim?: (typeof TRIMS)[number];
  /** One of `PER_PAGE`, or 0 for as many as leave the cells roomy. */
  perPage: number;
  answers: 'back' | 'alone' | 'none';
  isLarge: boolean;
  showsCodes?: boolean;
  showsQr?: boolean;
  /** These are for a worksheet. */
  paper?: (typeof PAPERS)[number];
  nameLines: boolean;
  isLandscape: boolean;
  showsFooter?: boolean;
}

export interface Contents {
  entries: BookletEntry[];
  title: string;
  author?: string;
  copyright?: string;
  /** The line that would make the same puzzles again. */
  footer?: string;
  /** The modules of a QR code that opens a puzzle, where the web app's address is known. */
  qrOf?: (entry: BookletEntry) => boolean[][];
}

export interface Page {
  /** A page is drawn only when it is wanted, so that a long book is never all in memory. */
  draw(): Shape[];
  bookmark?: string;
  /** The side of its smallest cell, if it has boards. */
  cell?: number;
  isAnswers?: boolean;
}

export interface Layout {
  width: number;
  height: number;
  title: string;
  author?: string;
  pages: Page[];
}
