import { range } from '../../engine/doors/core';
import { kindOf, variantOf, type BookletEntry, type Puzzle } from '../../engine/doors/kinds';
import type { PageSetup } from '../host/stores';

export interface Page {
  entries: BookletEntry[];
  /** How many places it has, filled or not. */
  places: number;
  isAnswers: boolean;
  /** A puzzle for each set of rules that heads it. */
  rules: Puzzle[];
}

/** How many places a page can have. */
export const LAYOUTS = [1, 2, 4, 6];
/** About how wide a board can be, in millimetres, by the places on its page. */
const BOARD_MM: Record<number, number> = { 1: 170, 2: 100, 4: 85, 6: 62 };
const SMALLEST_CELL_MM = { puzzle: 5, largePuzzle: 11, answer: 4, largeAnswer: 8 };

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

/** Such as “Zip”, or “Zip, open end”. */
export const nameOfRules = (puzzle: Puzzle) =>
  [kindOf(puzzle).name, variantOf(puzzle)?.name.toLowerCase() ?? []].flat().join(', ');

function puzzlePages(entries: BookletEntry[], { perPage, isLarge, nameLines }: PageSetup): Page[] {
  const explained = new Set<string>();
  const isUnexplained = (puzzle: Puzzle) =>
    explained.size < explained.add(nameOfRules(puzzle)).size;
  return [...new Set(entries.map(({ section }) => section))].flatMap((place) => {
    const section = entries.filter((entry) => entry.section === place);
    // A section too short to fill a page gets larger boards.
    const places = isLarge
      ? 1
      : Math.min(perPage, LAYOUTS.find((each) => each >= section.length) ?? perPage);
    return inRuns(section, places).map((run) => {
      // Sheets with a name line are handed out one by one.
      if (nameLines) explained.clear();
      const rules = run.map(({ puzzle }) => puzzle).filter(isUnexplained);
      return { entries: run, places, isAnswers: false, rules };
    });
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

/** Says so if some cells will be too small for their reader. */
export function crampingOf(pages: Page[], { isLarge }: PageSetup): string | undefined {
  const smallest = SMALLEST_CELL_MM[isLarge ? 'largePuzzle' : 'puzzle'];
  const cramped = pages.find(
    (page) => !page.isAnswers && cellMm(page.entries, page.places) < smallest,
  );
  if (!cramped) return undefined;
  const remedy = cramped.places > 1 ? 'Put fewer puzzles on a page.' : 'Use larger paper.';
  return `Some cells will be too small ${isLarge ? 'for large print' : 'to draw in'}. ${remedy}`;
}
