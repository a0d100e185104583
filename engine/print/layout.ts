import type { BookletEntry } from '../api/booklet';
import { DIFFICULTIES } from '../core/puzzle';
import { kindOf } from '../kinds/light';
import { layOutBook } from './book';
import { cellSizesFor, fitsQr } from './figures';
import { MM, type Contents, type Layout, type PageSetup } from './setup';
import { describeLacking, tidyText } from './text';
import { layOutWorksheet } from './worksheet';

/** Print-on-demand services bind no fewer pages than this, and their figures for the gutter stop at the most. */
const BOUND_PAGES = { min: 24, max: 700 };
const MOST_NOTICES = 3;

const rankOf = ({ difficulty }: BookletEntry) =>
  DIFFICULTIES.indexOf(difficulty ?? 'expert') + Number(!difficulty);

/** In the order that they are numbered. Each section of a book goes from easy to hard, as each level has a page before it. */
export const inPrintOrder = (entries: BookletEntry[], { trim }: PageSetup) =>
  entries.toSorted((a, b) => a.section - b.section || (trim ? rankOf(a) - rankOf(b) : 0));

function defaultTitleOf(entries: BookletEntry[]): string {
  const [name, other] = new Set(entries.map(({ puzzle }) => kindOf(puzzle).name));
  return name && !other ? name : 'Puzzles';
}

/** Says which of the user's words cannot go into a PDF, if any cannot. */
export function checkWords({
  title,
  author,
  copyright,
}: Omit<Contents, 'entries'>): string | undefined {
  const [[name, lacking] = []] = Object.entries({ title, author, 'copyright page': copyright })
    .map(([part, text]) => [part, describeLacking(tidyText(text))])
    .filter(([, found]) => found);
  return lacking && `Change the ${name}. ${lacking}`;
}

/** The one layout, which the preview, printing and the PDF all draw. Its entries are in print order. */
export function layOut(given: Contents, setup: PageSetup): Layout & { warnings: string[] } {
  const oneLine = (text?: string) => tidyText(text).replace(/\s+/g, ' ');
  const contents = {
    ...given,
    title: oneLine(given.title) || defaultTitleOf(given.entries),
    author: oneLine(given.author) || undefined,
    copyright: tidyText(given.copyright),
  };
  const layout = setup.trim
    ? layOutBook(contents, setup, setup.trim)
    : layOutWorksheet(contents, setup);
  const { length } = layout.pages;
  const faulty = given.entries.flatMap(({ notice, place }, index) => {
    const other = place && place !== index + 1 ? ` (no. ${place} in your list)` : '';
    return notice ? { number: `${index + 1}${other}`, notice } : [];
  });
  const rest = faulty.slice(MOST_NOTICES).map(({ number }) => number);
  const warnings = [
    ...faulty.slice(0, MOST_NOTICES).map(({ number, notice }) => `Puzzle ${number}: ${notice}`),
    rest.length > 0 && `Also without exactly one answer: ${rest.join(', ')}.`,
    setup.showsQr &&
      given.qrOf &&
      !given.entries.every(fitsQr) &&
      'Some puzzles are too large for a QR code, and have none.',
    ...[false, true].map((isAnswers) => crampingOf(layout, isAnswers, setup)),
    setup.trim &&
      length < BOUND_PAGES.min &&
      `This book has ${length} pages. Print-on-demand services ask for at least ${BOUND_PAGES.min}.`,
    setup.trim &&
      length > BOUND_PAGES.max &&
      `This book has ${length} pages. Ask your printer whether they bind so many.`,
  ];
  return { ...layout, warnings: warnings.filter((warning) => typeof warning === 'string') };
}

function crampingOf({ pages }: Layout, isAnswers: boolean, { isLarge, perPage }: PageSetup) {
  const cells = pages.map((page) =>
    page.cell && page.isAnswers === isAnswers ? page.cell / MM : Infinity,
  );
  const smallest = Math.min(...cells);
  if (smallest >= cellSizesFor(isAnswers, isLarge).least) return undefined;
  const use = isLarge ? 'for large print' : isAnswers ? 'to read' : 'to draw in';
  const remedy =
    !isAnswers && !isLarge && perPage > 1
      ? 'Put fewer puzzles on a page.'
      : 'Use a larger page or smaller boards.';
  const side = (Math.floor(10 * smallest) / 10).toFixed(1);
  return `Some ${isAnswers ? 'answers’ ' : ''}cells will be ${side} mm, as on page ${cells.indexOf(smallest) + 1}, which is too small ${use}. ${remedy}`;
}
