import { expect, test } from 'vitest';
import { check, generate } from '../../engine';
import { Drawing } from '../../engine/core/drawing';
import { edgesOfPath, tidyEdges } from '../../engine/core/geometry';
import { edgesOfSolution, KINDS, standingOf, strokeRulesOf } from '../../engine/doors/kinds';
import { Progress } from '../../engine/play/progress';
import { dragStroke, startStroke, toggleCross } from '../../engine/play/stroke';
import { ONE_PATH, seeded } from '../support/boards';

const NO_MARKS = { lines: [], crosses: [] };
const LINKS = {
  kind: 'numberlink',
  rows: 4,
  cols: 4,
  pairs: [
    [4, 7],
    [1, 13],
  ],
};
const PEARL = { kind: 'pearl', rows: 4, cols: 4, white: [2, 8], black: [0] };

/** The marks after some drags, each given as the cells where the pointer was seen. */
const play = (puzzle, ...drags) =>
  drags.reduce(
    (marks, [start, ...stops]) =>
      stops
        .reduce(
          (stroke, cell) => dragStroke(strokeRulesOf(puzzle), stroke, cell),
          startStroke(start, marks),
        )
        .at(-1).marks,
    NO_MARKS,
  );

test.each([
  ['a fast drag fills what it skipped', PEARL, [[0, 3, 11]], [[0, 1, 2, 3, 7, 11]]],
  ['a slanting drag goes the longer way first', PEARL, [[0, 9]], [[0, 4, 5, 9]]],
  ['cutting a corner on the way back still erases', PEARL, [[0, 1, 5, 0]], []],
  ['dragging back erases', PEARL, [[0, 3, 1]], [[0, 1]]],
  [
    'a new stroke back along a line erases, then draws',
    PEARL,
    [
      [0, 3],
      [3, 1, 5],
    ],
    [[0, 1, 5]],
  ],
  ['a loop closes in one stroke', PEARL, [[0, 1, 5, 4, 0]], [[0, 1, 5, 4, 0]]],
  [
    'retracing Zip’s line towards its tip keeps it',
    ONE_PATH,
    [
      [0, 2, 5],
      [1, 2, 5, 4],
    ],
    [[0, 1, 2, 5, 4]],
  ],
  [
    'going back from behind the tip rubs out the tip too',
    ONE_PATH,
    [
      [0, 2, 8],
      [2, 1],
    ],
    [[0, 1]],
  ],
  [
    'retracing a path from its number keeps it',
    LINKS,
    [
      [4, 6],
      [4, 7],
    ],
    [[4, 5, 6, 7]],
  ],
  ['a wall stops the line', ONE_PATH, [[0, 6]], []],
  ['Zip’s line stops at itself', ONE_PATH, [[0, 2, 5, 4, 1]], [[0, 1, 2, 5, 4]]],
  [
    'turning off Zip’s line gives up the rest',
    ONE_PATH,
    [
      [0, 2, 8],
      [1, 4],
    ],
    [[0, 1, 4]],
  ],
  [
    'drawing across a path cuts it',
    LINKS,
    [
      [4, 6],
      [1, 13],
    ],
    [[1, 5, 9, 13]],
  ],
  [
    'the halves of a finished path stay on their numbers',
    LINKS,
    [
      [4, 7],
      [1, 13],
    ],
    [
      [6, 7],
      [1, 5, 9, 13],
    ],
  ],
  [
    'backing out mends the cut',
    LINKS,
    [
      [4, 7],
      [1, 9, 1],
    ],
    [[4, 5, 6, 7]],
  ],
  ['another pair’s number stops a path', LINKS, [[4, 0, 3]], [[4, 0]]],
  ['a path stops at its own number', LINKS, [[4, 7, 15]], [[4, 5, 6, 7]]],
  [
    'a path is drawn from both ends',
    LINKS,
    [
      [4, 5],
      [7, 5],
    ],
    [[4, 5, 6, 7]],
  ],
  [
    'leaving a number afresh drops its old path',
    LINKS,
    [
      [4, 6],
      [4, 12],
    ],
    [[4, 8, 12]],
  ],
])('%s', (_, puzzle, drags, paths) => {
  expect(tidyEdges(play(puzzle, ...drags).lines)).toEqual(tidyEdges(paths.flatMap(edgesOfPath)));
});

test('a tap crosses an edge out, and a line replaces the cross', () => {
  const crossed = toggleCross(NO_MARKS, [0, 1]);
  expect(crossed.crosses).toEqual([[0, 1]]);
  expect(toggleCross(crossed, [1, 0])).toEqual(NO_MARKS);
  expect(dragStroke(strokeRulesOf(PEARL), startStroke(0, crossed), 1).at(-1).marks).toEqual({
    lines: [[0, 1]],
    crosses: [],
  });
});

test.each(['zip', 'numberlink'])(
  'no dragging makes a %s line branch, and every move can be replayed',
  (kind) => {
    const below = seeded(21);
    const { puzzle } = generate({ kind, rows: 6, cols: 6, seed: 'drag' });
    const progress = new Progress(puzzle);
    for (let round = 0; round < 300; round++) {
      const stops = Array.from({ length: 5 }, () => below(36));
      const { marks } = stops
        .reduce(
          (stroke, cell) => dragStroke(strokeRulesOf(puzzle), stroke, cell),
          startStroke(below(36), progress.marks),
        )
        .at(-1);
      progress.read(progress.entriesFor([{ marks, seconds: 0 }]));
      expect(tidyEdges(progress.marks.lines)).toEqual(tidyEdges(marks.lines));
      expect(new Drawing(puzzle, marks.lines).cellsWhere((degree) => degree > 2)).toEqual([]);
    }
  },
);

test('with all pairs joined and cells empty, the standing says how many', () => {
  const lines = [
    [4, 5, 6, 7],
    [1, 2],
  ].flatMap(edgesOfPath);
  expect(
    standingOf(
      {
        ...LINKS,
        pairs: [
          [4, 7],
          [1, 2],
        ],
      },
      lines,
    ),
  ).toEqual({
    solved: false,
    broken: [],
    unfilled: 'All pairs are joined, but 10 cells are still empty.',
  });
});

test('a blank board is not complete', () => {
  expect(standingOf(ONE_PATH, []).unfilled).toBeUndefined();
});

test.each(Object.values(KINDS).map(({ example }) => example))(
  'the example for $puzzle.kind obeys its rules',
  ({ puzzle, solution }) => {
    expect(check(puzzle, edgesOfSolution(puzzle, solution))).toEqual([]);
  },
);
