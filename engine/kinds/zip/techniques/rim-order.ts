import { colOf, range, rowOf } from '../../../core/geometry';
import { clamp } from '../../../core/limits';
import type { Cell, Edge, Size } from '../../../core/puzzle';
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
import { Areas } from './areas';

/** A cell on the rim, by the number that it holds or that its line leads to. */
interface Post {
  number: number;
  isNumber: boolean;
}

const nameOf = ({ number, isNumber }: Post) => `the ${number}${isNumber ? '' : '’s line'}`;

const say = defineReasons({
  'rim-order': ({ fence, parted }: { fence: [Post, Post]; parted: [Post, Post] }) => {
    const route =
      fence[0].number === fence[1].number
        ? `The ${fence[0].number}’s line`
        : `From ${nameOf(fence[0])} to ${nameOf(fence[1])} it`;
    return `make the line cross itself. ${route} is a rim-to-rim fence, like the dashed one. That blocks the way from ${nameOf(parted[0])} to ${nameOf(parted[1])}`;
  },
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

/**
 * The argument holds however the fence winds, so it is drawn as a sketch and not as a route. It
 * bends towards the centre, which keeps it off the rim when both ends are on one side.
 */
function sketchFence(size: Size, [from, to]: Edge): Cell[] {
  const middle = (of: typeof rowOf, length: number) =>
    clamp(Math.round((of(size, from) + of(size, to) + length - 1) / 4), {
      min: 1,
      max: length - 2,
    });
  return [from, middle(rowOf, size.rows) * size.cols + middle(colOf, size.cols), to];
}

/** Tells four rim cells, which alternate, as a fence between two of them that parts the others. */
function tellFence(position: Position<ZipPuzzle>, rim: Cell[], times: Int16Array) {
  const { owners } = new Areas(position);
  const inOrder = rim.toSorted((a, b) => times[a]! - times[b]!);
  const [early, late] = [inOrder.slice(0, 2), inOrder.slice(2)] as [Edge, Edge];
  // Two cells on one number's line are joined already, so they can only be the fence.
  const [fence, parted] = owners[late[0]] === owners[late[1]] ? [late, early] : [early, late];
  const postAt = (cell: Cell) => ({ number: owners[cell]!, isNumber: !!position.clues[cell] });
  const posts = ([a, b]: Edge): [Post, Post] => [postAt(a), postAt(b)];
  return {
    reason: say('rim-order', { fence: posts(fence), parted: posts(parted), cells: fence }),
    routes: [sketchFence(position.grid, fence)],
    labels: rim
      .filter((cell) => !position.clues[cell])
      .map((cell): [Cell, number] => [cell, owners[cell]!]),
    named: parted,
  };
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
      ...tellFence(position, cells, times),
    };
  }
  return undefined;
}

export const rimOrder: Technique<ZipPuzzle> = {
  code: 'rim-order',
  name: 'Order round the rim',
  lesson:
    'The rim is the board’s outer edge. Line that runs from one rim cell to another is a fence across the board, however it winds. If two later numbers on the rim lie on opposite sides of that fence, the line can never get from one to the other.',
  example: {
    puzzle: { kind: 'zip', rows: 5, cols: 5, numbers: [22, 13, 10, 2, 8, 24], walls: [] },
    marks: drawn([
      [1, 0, 5],
      [3, 4, 9],
      [7, 8],
      [15, 20, 21],
      [18, 23],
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
