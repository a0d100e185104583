import { allCells } from '../../../core/geometry';
import type { Cell } from '../../../core/puzzle';
import { defineReasons } from '../../../core/reason';
import { cross, SIDES } from '../../../search/grid';
import { Position } from '../../../techniques/position';
import {
  drawn,
  marksEnclosing,
  openEdges,
  ruleOut,
  ruleOutLines,
  type Breach,
  type Technique,
} from '../../../techniques/technique';
import type { ZipPuzzle } from '../puzzle';

const say = defineReasons({
  'pocket/cut-off': 'cut the lit cells off from the rest of the board',
  'pocket/one-door':
    'leave the lit cells only one entrance, the circled cell. The line cannot pass through that twice, to go in and come out',
});

/**
 * Finds a part of the board that the line cannot both enter and leave. This is Tarjan's search for
 * cut vertices, from the 1.
 */
function breach(position: Position<ZipPuzzle>): Breach | undefined {
  const { grid, puzzle } = position;
  const walk: Cell[] = [];
  const places = new Int16Array(grid.cellCount).fill(-1);
  let pocket: { cells: Cell[]; door: Cell } | undefined;

  /**
   * Returns the earliest place in the depth-first order that this cell, or one in its subtree, lies
   * beside.
   */
  function visit(cell: Cell): number {
    const place = (places[cell] = walk.push(cell) - 1);
    let earliest = place;
    for (let side = 0; side < SIDES; side++) {
      if (position.isClosed(grid.edge(cell, side))) continue;
      const next = grid.beside(cell, side);
      const start = walk.length;
      const isNew = places[next] === -1;
      const reached = isNew ? visit(next) : places[next]!;
      earliest = Math.min(earliest, reached);
      const mayEndThere = puzzle.openEnd || places[puzzle.numbers.at(-1)!]! >= start;
      if (isNew && reached >= place && !mayEndThere && place > 0)
        pocket ??= { cells: walk.slice(start), door: cell };
    }
    return earliest;
  }
  visit(puzzle.numbers[0]!);

  if (walk.length < grid.cellCount) {
    const cells = allCells(grid).filter((cell) => places[cell] === -1);
    return { uses: marksEnclosing(position, cells), reason: say('pocket/cut-off', { cells }) };
  }
  return (
    pocket && {
      uses: marksEnclosing(position, pocket.cells, [pocket.door]),
      reason: say('pocket/one-door', { cells: pocket.cells }),
      named: [pocket.door],
    }
  );
}

export const onePiece: Technique<ZipPuzzle> = {
  code: 'pocket',
  name: 'Keep it in one piece',
  lesson:
    'One line must visit everything, so never wall off a part of the board. A part that can be entered through just one cell is lost too, unless the line ends inside it: there is no way back out.',
  example: {
    puzzle: { kind: 'zip', rows: 4, cols: 4, numbers: [12, 13, 9, 1, 10], walls: [] },
    marks: drawn([
      [1, 0, 4, 8, 9],
      [2, 3, 7],
      [5, 6],
      [11, 15, 14],
      [12, 13],
    ]),
  },
  sentences: say.sentences,
  breach,
  findAll: (position) => [
    ...ruleOutLines(position, breach),
    ...openEdges(position).flatMap(
      (edge) => ruleOut(position, cross(edge), () => breach(position)) ?? [],
    ),
  ],
};
