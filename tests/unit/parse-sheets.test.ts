import { expect, test } from 'vitest';
import { generate, parsePuzzles } from '../../engine';
import { readingsOf } from '../../engine/api/parse';
import { draftOf, KIND_NAMES } from '../../engine/doors/kinds';
import { readFile } from '../../engine/api/read-file';

/** Spreadsheets leave empty cells blank, so a board's own blank rows look like those between boards. */

const boardsOf = (kind, rows, cols) =>
  Array.from({ length: 12 }, (_, seed) => generate({ kind, rows, cols, seed: `${seed}` }).puzzle);
const tokensOf = (puzzle) =>
  draftOf(puzzle).clues.map((clue) =>
    puzzle.kind === 'pearl' ? ['', 'W', 'B'][clue] : clue || '',
  );
const shapeOf = (puzzle) => `${puzzle.cols} ${tokensOf(puzzle).map(Boolean)}`;

function sheetOf(puzzles, { title, under = 0, between = 0 }) {
  const { rows, cols } = puzzles[0];
  const lineOf = (text) => text + ','.repeat(cols - 1);
  return puzzles
    .flatMap((puzzle, index) => [
      ...Array(index && between).fill(lineOf('')),
      ...(title ? [lineOf(title(puzzle, index))] : []),
      ...Array(under).fill(lineOf('')),
      ...Array.from({ length: rows }, (_, row) =>
        tokensOf(puzzle)
          .slice(row * cols, (row + 1) * cols)
          .join(),
      ),
    ])
    .join('\r\n');
}

const sized = ({ kind, rows, cols }) => `${kind} ${cols}x${rows}`;
const numbered = (_, index) => `Puzzle ${index + 1}`;
const STYLES = [
  ['sizes', { title: sized }, true],
  ['sizes and a blank row', { title: sized, between: 1 }, true],
  ['sizes between blank rows', { title: sized, between: 1, under: 1 }, true],
  ['titles and a blank row', { title: numbered, between: 1 }, true],
  ['titles between blank rows', { title: numbered, between: 1, under: 1 }, false],
  ['a blank row', { between: 1 }, false],
  ['two blank rows', { between: 2 }, false],
];

const SQUARES = KIND_NAMES.map((kind) => boardsOf(kind, 6, 6));
const setsIn = (boards) => boards.slice(2).map((_, at) => boards.slice(at, at + 2 + (at % 2)));

test.each(STYLES)(
  'square boards parted by %s are read right, or asked about',
  (_, style, isSure) => {
    for (const puzzles of SQUARES.flatMap(setsIn)) {
      const [text, { kind }] = [sheetOf(puzzles, style), puzzles[0]];
      const expected = puzzles.map(shapeOf);
      const { readings } = readingsOf(text, kind);
      expect(
        readings?.map((each) => each.puzzles.map(shapeOf)),
        text,
      ).toContainEqual(expected);
      const parsed = parsePuzzles(text, kind);
      if (isSure || parsed.ok) expect(parsed.puzzles?.map(shapeOf), text).toEqual(expected);
    }
  },
);

test.each(STYLES)('no boards parted by %s are misread', (_, style) => {
  const oblongs = KIND_NAMES.map((kind) => boardsOf(kind, 7, 6));
  for (const puzzles of [...SQUARES, ...oblongs].flatMap(setsIn)) {
    const text = sheetOf(puzzles, style);
    const parsed = parsePuzzles(text);
    if (parsed.ok) expect.soft(parsed.puzzles.map(shapeOf), text).toEqual(puzzles.map(shapeOf));
  }
});

test('a spare blank row that could be under the title or over the footer is asked about', () =>
  expect(parsePuzzles('Zip 3x3,,\n,,\n1,,\n,2,3\n,,\nHave fun,,').reason.code).toBe('ambiguous'));

test('a doubt about a sheet is kept in a file that is too long to read at once', () => {
  const board = 'Zip, 2 rows by 2 columns\n1 .\n2 .\n\n';
  const { puzzles, doubt } = readFile(`${board.repeat(501)}Zip\n1,,,\n,,,\n,,2,\n`);
  expect(puzzles).toHaveLength(502);
  expect(doubt.message).toMatch(/^The blank cells at the edge/);
});
