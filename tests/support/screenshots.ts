import { generate, solve } from '../../engine';
import { seeded } from './boards';

/** Lato and Nunito Sans are unknown to the reader, which has its digit shapes from other fonts. */
export const FONTS = [
  'lato-700',
  'nunito-sans-700',
  'roboto-500',
  'inter-600',
  'source-sans-3-700',
];
const COLOURS = ['#e8590c', '#1c7ed6', '#2f9e44', '#9c36b5', '#e03131', '#0c8599'];

export function puzzleFor(seed, side = 6) {
  const { puzzle } = generate({
    kind: 'zip',
    rows: side,
    cols: side,
    seed,
    difficulty: 'easy',
    walls: true,
  });
  return { puzzle, path: solve(puzzle).solutions[0][0] };
}

/** A board of some width on a phone, on a desktop, or cropped close. */
export function framed(puzzle, frame, boardWidth) {
  const cell = boardWidth / puzzle.cols;
  const [width, height, left, top] = {
    phone: [1.1, 2.3, 0.05, 0.5],
    desktop: [3.4, 1.9, 1.13, 0.31],
    cropped: [1.03, 1.03, 0.015, 0.015],
  }[frame].map((share) => share * boardWidth);
  return { puzzle, width: Math.round(width), height: Math.round(height), board: [left, top, cell] };
}

/** A varied screenshot to paint, the same for the same number. */
export function sceneFor(number) {
  const below = seeded(number);
  const oneOf = (choices) => choices[below(choices.length)];
  const { puzzle, path } = puzzleFor(`scene ${number}`, 5 + below(4));
  return {
    ...framed(puzzle, oneOf(['phone', 'desktop', 'cropped']), oneOf([250, 320, 400, 500, 700])),
    font: FONTS[number % FONTS.length],
    dark: below(2) === 0,
    colour: oneOf(COLOURS),
    line: below(2) === 0 ? path.slice(0, below(path.length - 4)) : [],
    ring: below(3) === 0,
    pointer: below(4) === 0 ? oneOf(puzzle.numbers) : undefined,
    blur: oneOf([0, 0, 0.6]),
    disc: oneOf([0.28, 0.32, 0.36]),
    wall: oneOf([0.12, 0.17, 0.22]),
  };
}
