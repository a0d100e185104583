import { range } from '../../engine/doors/core';
import type { BookletEntry, KindName } from '../../engine/doors/kinds';

export interface PageSetup {
  perPage: number;
  nameLines: boolean;
  answers: 'back' | 'alone' | 'none';
  isLandscape: boolean;
  isLarge: boolean;
}

export interface Page {
  entries: BookletEntry[];
  /** How many places it has, filled or not. */
  places: number;
  isAnswers: boolean;
  /** The kinds whose rules head it. */
  rules: KindName[];
}

/** About how wide a board can be, in millimetres, by the places on its page. */
const BOARD_MM: Record<number, number> = { 1: 170, 2: 100, 4: 85, 6: 62 };
const SMALLEST_CELL_MM = { puzzle: 5, answer: 4, largeAnswer: 8 };

const longestSide = (entries: BookletEntry[]) =>
  Math.max(1, ...entries.flatMap(({ puzzle }) => [puzzle.rows, puzzle.cols]));
const cellMm = (entries: BookletEntry[], places: number) =>
  BOARD_MM[places]! / longestSide(entries);

const inRuns = <Item>(items: Item[], length: number) =>
  range(Math.ceil(items.length / length)).map((run) =>
    items.slice(run * length, (run + 1) * length),
  );

/** Each section starts a page. The answers follow, as many to a page as can be read. */
export function pagesOf(entries: BookletEntry[], setup: PageSetup): Page[] {
  return [
    ...(setup.answers === 'alone' ? [] : puzzlePages(entries, setup)),
    ...(setup.answers === 'none' ? [] : answerPages(entries, setup)),
  ];
}

function puzzlePages(entries: BookletEntry[], { perPage, isLarge, nameLines }: PageSetup): Page[] {
  const places = isLarge ? 1 : perPage;
  const explained = new Set<KindName>();
  return [...new Set(entries.map(({ section }) => section))]
    .flatMap((place) =>
      inRuns(
        entries.filter(({ section }) => section === place),
        places,
      ),
    )
    .map((run) => {
      // Sheets with a name line are handed out one by one.
      if (nameLines) explained.clear();
      const rules = [...new Set(run.map(({ puzzle }) => puzzle.kind))].filter(
        (kind) => !explained.has(kind),
      );
      for (const kind of rules) explained.add(kind);
      return { entries: run, places, isAnswers: false, rules };
    });
}

function answerPages(entries: BookletEntry[], { isLarge }: PageSetup): Page[] {
  const solved = entries.filter(({ solution }) => solution);
  const smallest = SMALLEST_CELL_MM[isLarge ? 'largeAnswer' : 'answer'];
  const fitting = (isLarge ? [2] : [6, 4, 2]).find((places) => cellMm(solved, places) >= smallest);
  const places = (solved.length > 1 && fitting) || 1;
  return inRuns(solved, places).map((run) => ({
    entries: run,
    places,
    isAnswers: true,
    rules: [],
  }));
}

/** Whether some cells will be too small to draw in, and need not be. */
export const isCramped = (pages: Page[]) =>
  pages.some(
    ({ entries, places, isAnswers }) =>
      !isAnswers && places > 1 && cellMm(entries, places) < SMALLEST_CELL_MM.puzzle,
  );
