import { range } from '../../../core/geometry';
import type { Cell, Size } from '../../../core/puzzle';
import { defineReasons } from '../../../core/reason';
import { line } from '../../../search/grid';
import { Position } from '../../../techniques/position';
import {
  drawn,
  openEdges,
  ruleOut,
  type Breach,
  type Technique,
} from '../../../techniques/technique';
import type { ZipPuzzle } from '../puzzle';

const say = defineReasons({
  'rim-order': 'make the line cross itself, as both dashed stretches run from rim to rim',
});

/** Clockwise from the top left. */
function rimOf({ rows, cols }: Size): Cell[] {
  return [
    ...range(cols - 1),
    ...range(rows - 1).map((row) => row * cols + cols - 1),
    ...range(cols - 1).map((col) => rows * cols - 1 - col),
    ...range(rows - 1).map((row) => (rows - 1 - row) * cols),
  ];
}

/**
 * By cell: a rank that is higher where the line is known to arrive later, or 0 if nothing is known.
 * A strand with a single number may run either way, so its cells all get the same rank.
 */
function timesOf(position: Position<ZipPuzzle>): Int16Array {
  const { numbers, openEnd } = position.puzzle;
  const times = new Int16Array(position.grid.cellCount);
  let time = 0;
  numbers.forEach((cell, index) => {
    if (times[cell]) return;
    const strand = position.strandAt(cell);
    const next = strand.indexOf(numbers[index + 1]!);
    const isLast = !openEnd && index === numbers.length - 1;
    const runsBack = next !== -1 ? next < strand.indexOf(cell) : (strand[0] === cell) === isLast;
    const hasDirection = next !== -1 || index === 0 || isLast;
    time++;
    for (const each of runsBack ? strand.reverse() : strand)
      times[each] = hasDirection ? time++ : time;
  });
  return times;
}

/** The line up to any moment and the line after it never cross, so they cannot alternate round the rim. */
function breach(position: Position<ZipPuzzle>): Breach | undefined {
  const times = timesOf(position);
  const rim = rimOf(position.grid).filter((cell) => times[cell]);
  for (const moment of rim.map((cell) => times[cell]!)) {
    const isEarly = (cell: Cell) => times[cell]! <= moment;
    const cells = rim
      .filter((cell, place) => isEarly(cell) !== isEarly(rim.at(place - 1)!))
      .slice(0, 4);
    if (cells.length < 4) continue;
    return {
      uses: cells.flatMap((cell) => position.linesAlong(position.strandAt(cell))),
      reason: say('rim-order', { cells }),
      spans: [
        [cells[0]!, cells[2]!],
        [cells[1]!, cells[3]!],
      ],
    };
  }
  return undefined;
}

export const rimOrder: Technique<ZipPuzzle> = {
  code: 'rim-order',
  name: 'Order round the rim',
  lesson:
    'A stretch of line that runs from the rim to the rim cuts the board in two, and no later stretch can cross it. So, going round the rim, you never meet the line early, late, early and late again.',
  example: {
    puzzle: {
      kind: 'zip',
      rows: 4,
      cols: 4,
      numbers: [3, 10, 15, 7],
      walls: [
        [4, 5],
        [6, 10],
        [3, 7],
      ],
    },
    marks: drawn([
      [1, 0, 4, 8, 12, 13],
      [2, 3],
      [5, 6],
      [9, 10],
      [11, 15, 14],
    ]),
  },
  sentences: say.sentences,
  breach,
  findAll: (position) =>
    openEdges(position)
      .filter((edge) =>
        position.grid.cellsOf(edge).some((cell) => position.degree[cell] || position.clues[cell]),
      )
      .flatMap((edge) => ruleOut(position, line(edge), () => breach(position)) ?? []),
};
