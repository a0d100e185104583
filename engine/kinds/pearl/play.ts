import { branches, brokenAt, Drawing, looseEnds } from '../../core/drawing';
import type { Cell, Edge } from '../../core/puzzle';
import type { Reason } from '../../core/reason';
import type { PearlPuzzle } from './puzzle';
import { pearlReason } from './reasons';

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
    ...brokenAt(white.filter(turns), pearlReason('white-straight')),
    ...brokenAt(
      white.filter((cell) => isStraight(cell) && links[cell]!.every(isStraight)),
      pearlReason('white-turn'),
    ),
    ...brokenAt(black.filter(isStraight), pearlReason('black-turn')),
    ...brokenAt(
      black.filter((cell) => links[cell]!.some(turns)),
      pearlReason('black-straight'),
    ),
    ...brokenAt(isAlone ? [] : loops.flat(), pearlReason('short-loop')),
    ...looseEnds(drawing, []),
    ...brokenAt(missed, pearlReason('missed-pearl')),
    ...(lines.length === 0 ? [pearlReason('no-loop')] : []),
  ];
}
