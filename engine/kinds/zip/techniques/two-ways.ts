import { allCells } from '../../../core/geometry';
import type { Cell } from '../../../core/puzzle';
import { defineReasons } from '../../../core/reason';
import { line } from '../../../search/grid';
import { countingWays, useEveryWay } from '../../../techniques/basics';
import { Position } from '../../../techniques/position';
import { drawn, type Finding, type Technique } from '../../../techniques/technique';
import type { ZipPuzzle } from '../puzzle';

const say = defineReasons({
  'ways-out/one-end':
    'On this board the line need not end on a number. One lit cell has a single open side, so it ends there. It must pass through the other, using its last open sides.',
  'stranded/two-ends': 'leave two dead ends, and the line can stop in only one',
});

const nameClue = (_: ZipPuzzle, clue: number) => `the ${clue}`;
const counting = countingWays(nameClue);

const waysAt = (position: Position<ZipPuzzle>, cell: Cell) =>
  position.degree[cell]! + position.countOpenAt(cell);

/** With an open end: the cells, other than the 1, where the line could only stop. */
const deadEnds = (position: Position<ZipPuzzle>) =>
  allCells(position.grid).filter(
    (cell) => position.clues[cell] !== 1 && waysAt(position, cell) === 1,
  );

/** With an open end, a cell may be where the line stops, unless something shows that it is not. */
function findWithOpenEnd(position: Position<ZipPuzzle>, cell: Cell): Finding | undefined {
  if (!position.puzzle.openEnd) return undefined;
  if (position.isFull(cell) || position.clues[cell] === 1 || waysAt(position, cell) !== 2)
    return undefined;
  const strand = position.follow(cell);
  if (position.clues[strand.at(-1)!] === 1) {
    const finding = useEveryWay(position, cell, nameClue);
    return { ...finding, uses: [...finding.uses, ...position.linesAlong(strand)] };
  }
  const [end] = deadEnds(position);
  if (end === undefined) return undefined;
  return {
    marks: position.openAt(cell).map(line),
    uses: [end, cell].flatMap((each) => position.marksAround(each)),
    reason: say('ways-out/one-end', { cells: [end, cell] }),
  };
}

export const twoWays: Technique<ZipPuzzle> = {
  ...counting,
  name: 'Corners and corridors',
  lesson:
    'The line goes into every cell and out again, so a cell with only two open sides uses both. A side is closed by the rim, a wall, a cross, or a cell that the line has already passed through. The two ends of the line need just one side.',
  example: {
    puzzle: { kind: 'zip', rows: 4, cols: 4, numbers: [14, 10, 2], walls: [] },
    marks: drawn([]),
  },
  sentences: { ...counting.sentences, ...say.sentences },
  findAt: (position, cell) => counting.findAt(position, cell) ?? findWithOpenEnd(position, cell),
  supposeAt: (position, cell) =>
    counting.supposeAt(position, cell) ?? findWithOpenEnd(position, cell),
  breach(position) {
    const cells = position.puzzle.openEnd ? deadEnds(position).slice(0, 2) : [];
    if (cells.length < 2) return undefined;
    return {
      uses: cells.flatMap((cell) => position.marksAround(cell)),
      reason: say('stranded/two-ends', { cells }),
    };
  },
};
