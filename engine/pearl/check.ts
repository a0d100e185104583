import { branches, brokenAt, looseEnds } from '../broken-rules';
import { Drawing } from '../drawing';
import { reason, type Cell, type Edge, type PearlPuzzle, type Reason } from '../puzzle';

/** A pearl's rule counts as broken only once the drawn line breaks it, not while it is unfinished. */
export function checkPearl({ white, black, ...size }: PearlPuzzle, lines: Edge[]): Reason[] {
  const drawing = new Drawing(size, lines);
  const { links } = drawing;
  const isStraight = (cell: Cell) =>
    drawing.degree(cell) === 2 && links[cell]![0]! + links[cell]![1]! === 2 * cell;
  const turns = (cell: Cell) => drawing.degree(cell) === 2 && !isStraight(cell);
  const { paths, loops } = drawing.strands();
  const missed = [...white, ...black].filter((cell) => drawing.degree(cell) === 0);
  const isAlone = loops.length === 1 && paths.length === 0 && missed.length === 0;

  return [
    ...branches(drawing),
    ...brokenAt(
      white.filter(turns),
      'white-straight',
      'The loop must go straight through a white pearl.',
    ),
    ...brokenAt(
      white.filter((cell) => isStraight(cell) && links[cell]!.every(isStraight)),
      'white-turn',
      'The loop must turn just before or after a white pearl.',
    ),
    ...brokenAt(black.filter(isStraight), 'black-turn', 'The loop must turn on a black pearl.'),
    ...brokenAt(
      black.filter((cell) => links[cell]!.some(turns)),
      'black-straight',
      'The loop must go straight through both cells beside a black pearl.',
    ),
    ...brokenAt(
      isAlone ? [] : loops.flat(),
      'short-loop',
      'There must be one loop, through every pearl.',
    ),
    ...looseEnds(drawing, []),
    ...brokenAt(missed, 'missed-pearl', 'The loop must pass every pearl.'),
    ...(lines.length === 0 ? [reason('no-loop', 'There is no loop yet.')] : []),
  ];
}
