import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatPuzzle, parsePuzzle, solve } from '../../engine';
import { TWO_PATHS, zip } from '../support/boards';

const WALLED = zip(
  3,
  3,
  [0, 4, 8],
  [
    [0, 1],
    [3, 4],
  ],
);
const PAYLOAD = JSON.stringify({
  gridSize: 3,
  orderedSequence: [0, 4, 8],
  solution: [],
  walls: [0, 3].map((cellIdx) => ({ cellIdx, direction: 'WallDirection_RIGHT' })),
});

test.each([
  '1 . .\n. 2 .\n. . 3',
  '1..\n.2.\n..3',
  '100\n020\n003\n',
  '1\t\t\n\t2\t\n\t\t3\n',
  '1,,\n,2,\n,,3',
  '1.0\t\t\n\t2.0\t\n\t\t3.0',
  '1 . .;\n. 2 .;\n. . 3;',
  '1;0;0;\n0;2;0;\n0;0;3;',
  '"1","",""\r\n"","2",""\r\n"","","3"',
  '1 - -\n- 2 -\n- - 3',
  '1 _ _\n_ 2 _\n_ _ 3',
  '1 None None\nNone 2 None\nNone None 3',
  '1.0,0.0,0.0\n0.0,2.0,0.0\n0.0,0.0,3.0',
  '1 . . / . 2 . / . . 3',
  '[[1,0,0],[0,2,0],[0,0,3]]',
  '[[1,_,_],[_,2,_],[_,_,3]]',
  '[[1,,],[,2,],[,,3]]',
  'grid = [\n  [1, None, None],  # top\n  [None, 2, None],\n  [None, None, 3],\n]',
  '[["01","  ","  "],["  ","02","  "],["  ","  ","03"]]',
  '[[1 0 0]\n [0 2 0]\n [0 0 3]]',
  'Zip #483\n\n```text\n1 . .\n\n. 2 .\n. . 3\n```\n\nGood luck!',
  'Monday\n1..\n.2.\n..3',
  'Board for today,,\n1,,\n,2,\n,,3',
  '2026-07-13\n1 0 0\n0 2 0\n0 0 3',
  '\ufeff1\u00a0-\u00a0-\r\n—\u00a0２\u00a0-\r\n– – ３',
  '3 3\n1 - -\n- 2 -\n- - 3',
  '| 1 | . | . |\n|---|---|---|\n| . | 2 | . |\n| . | . | 3 |',
  '+---+---+---+\n| 1 |   |   |\n+---+---+---+\n|   | 2 |   |\n+---+---+---+\n|   |   | 3 |\n+---+---+---+',
])('reads the grid %j', (text) => expect(parsePuzzle(text).puzzle).toEqual(TWO_PATHS));

test.each([
  PAYLOAD,
  `{"game":{"puzzle":{"trailGamePuzzle":${PAYLOAD}}}}`,
  `\\"trailGamePuzzle\\":${PAYLOAD.replaceAll('"', '\\"')}`,
  PAYLOAD.replaceAll('"', '\\\\\\"'),
  '{"size":3,"ordered_sequence":[0,4,8],"walls":{"0":["RIGHT"],"1":["LEFT"],"3":["RIGHT"],"4":["LEFT"]}}',
  '{"grid_size":[3,3],"nodes":[{"id":2,"row":1,"col":1},{"id":1,"row":0,"col":0},{"id":3,"row":2,"col":2}],"walls":[[[0,0],[0,1]],[[1,0],[1,1]]]}',
  '{"n":3,"numbers":[{"k":1,"r":0,"c":0},{"k":2,"r":1,"c":1},{"k":3,"r":2,"c":2}],"walls":[{"r1":0,"c1":0,"r2":0,"c2":1},{"r1":1,"c1":0,"r2":1,"c2":1}]}',
  JSON.stringify(WALLED),
  '3 3\n1 -1 -1\n-1 2 -1\n-1 -1 3\n\n1 0 0\n1 0 0\n0 0 0\n\n0 0 0\n0 0 0\n0 0 0',
  '.-.-.-.\n|1x | |\n.-.-.-.\n|ox2| |\n.-.-.-.\n| | |3|\n.-.-.-.',
  formatPuzzle(WALLED).replace(/.*\n/, ''),
])('reads the walls in %j', (text) => expect(parsePuzzle(text).puzzle).toEqual(WALLED));

test('A follows 9', () =>
  expect(parsePuzzle('1234\n5678\n9a__').puzzle.numbers).toEqual([...Array(10).keys()]));

test.each([
  ['1 . .\n. 2\n. . 3', /Row 2 has 2 cells, but row 1 has 3/],
  ['[[1,0,0,0],[0,2,0],[0,0,3]]', /Row 1 has 4 cells/],
  ['1 . .\n. 2 .\n. . 4', /number 3 is missing, though row 3, column 3 holds 4/],
  ['1 . 2\n. 2 .\n. . 3', /2 appears twice: at row 1, column 3 and at row 2, column 2/],
  ['1 . oops\n. 2 .\n. . 3', /^Line 1: “oops” is not a clue/],
  ['1 . .\n. 2 _\n. . 3', /^Line 2: “_” at row 2, column 3 .* marked another way/],
  ['1,0,0\n0,2,\n0,0,3', /row 2, column 3 is blank/],
  ['1 | . .\n. | 2 .\n. . 3', /^Line 1: “\|” could be a wall or a grid line/],
  [
    '+-+-+-+\n|1x | |\n+ +-+ +\n|  2  |\n+ + + +\n|    3|\n+-+-+-+',
    /row 1, column 2 could be a wall/,
  ],
  ['1 . .\n. 2 .\n. . 3\nwalls: 0-1', /“walls: 0-1” is not part of the grid/],
  ['[[1,0],[2,0]]\nwalls = [((0,0),(0,1))]', /more here than one list/],
  ['4 4\n1 . .\n. 2 .\n. . 3', /4 by 4, the grid below it is 3 by 3/],
  [PAYLOAD.slice(0, 60), /cut short/],
  [
    PAYLOAD.replace('"cellIdx":3', '"cellIdx":2'),
    /wall 2, at cell 2, lies on the board’s outer edge/,
  ],
  [`1 2${' .'.repeat(19)}\n${'. '.repeat(21)}`, /2 to 20 cells a side/],
  ['1'.repeat(100_001), /limit of 100,000 characters/],
  ['['.repeat(5000), /nested past the limit of 32/],
  ['Hello there', /No grid/],
  [' \n', /no text/],
])('refuses bad text %#', (text, message) => {
  expect(parsePuzzle(text, 'zip')).toMatchObject({
    ok: false,
    reason: { message: expect.stringMatching(message) },
  });
});

test('the parser never throws, and accepts only valid puzzles', () => {
  const pieces = [
    ...'0123.-_ ,;|+x[](){}":/\t\n',
    'None',
    '---',
    'wall',
    'Zip',
    'b',
    'w',
    '"kind":"zip"',
    '"rows":2',
  ];
  const soup = fc
    .array(fc.constantFrom(...pieces), { maxLength: 60, size: 'max' })
    .map((parts) => parts.join(''));
  const damaged = fc
    .tuple(
      fc.constantFrom(
        PAYLOAD,
        formatPuzzle(WALLED),
        'https://puzz.link/p?mashu/4/3/l030',
        'numlin/4/3/1i2g2g1i',
        '6x5:BaWza',
        JSON.stringify(WALLED),
        '3 3\n1 . .\n. 2 .\n. . 3',
      ),
      fc.nat(120),
      fc.nat(6),
      fc.constantFrom('', ...pieces),
    )
    .map(([text, at, cut, piece]) => text.slice(0, at) + piece + text.slice(at + cut));
  const property = fc.property(
    fc.oneof(soup, damaged, fc.string({ unit: 'binary' }), fc.json()),
    (text) => {
      const parsed = parsePuzzle(text);
      if (parsed.ok) expect(solve(parsed.puzzle, { nodeLimit: 0 }).status).not.toBe('invalid');
      else expect(parsed.reason.message).not.toMatch(/undefined|NaN/);
    },
  );
  fc.assert(property, { seed: 3, numRuns: 20_000 });
});

test('keys that are not the puzzle’s are ignored in JSON', () => {
  const own = { ...WALLED, solution: [0, 1], author: 'x' };
  expect(parsePuzzle(JSON.stringify(own)).puzzle).toEqual(WALLED);
  const game = { kind: 'daily', gridSize: 3, orderedSequence: [0, 4, 8] };
  expect(parsePuzzle(JSON.stringify(game)).puzzle).toMatchObject({ rows: 3, numbers: [0, 4, 8] });
});
