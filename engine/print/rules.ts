import { drawPuzzle } from '../api/draw';
import { variantOf } from '../api/format';
import { CELL, type Point, type Shape } from '../core/shapes';
import { kindOf, type Puzzle } from '../kinds/light';

/** Such as “Zip”, or “Zip, open end”. */
export const nameOfRules = (puzzle: Puzzle) =>
  [kindOf(puzzle).name, variantOf(puzzle)?.name.toLowerCase() ?? []].flat().join(', ');

export const rulesOf = (puzzle: Puzzle) => (variantOf(puzzle) ?? kindOf(puzzle)).howToPlay;

/** One puzzle for each set of rules among them. */
export const oneOfEachRules = (puzzles: Puzzle[]) => [
  ...new Map(puzzles.map((each) => [nameOfRules(each), each])).values(),
];

/** The example of a puzzle's rules, `side` wide. */
export function drawExample(puzzle: Puzzle, at: Point, side: number, isSolved: boolean): Shape {
  const { example } = variantOf(puzzle) ?? kindOf(puzzle);
  const shapes = drawPuzzle(example.puzzle, isSolved ? example.solution : undefined);
  return { type: 'group', at, scale: side / (example.puzzle.cols * CELL), shapes };
}
