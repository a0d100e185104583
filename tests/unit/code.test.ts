import { expect, test } from 'vitest';
import { formatCode, parsePuzzle, parsePuzzles } from '../../engine';
import { withVariant } from '../../engine/doors/kinds';
import { seeded } from '../support/boards';
import { anyBoard } from '../support/written';

const ZIP = {
  kind: 'zip',
  rows: 3,
  cols: 4,
  numbers: [8, 0, 11],
  walls: [
    [0, 1],
    [5, 9],
  ],
};
const PEARL = { kind: 'pearl', rows: 3, cols: 4, white: [1, 7], black: [0] };
const LINKS = {
  kind: 'numberlink',
  rows: 3,
  cols: 4,
  pairs: [
    [4, 6],
    [0, 8],
  ],
};

// People keep these for ever, so none may change.
test.each([
  ['TL12o6EDMvGPCrNL', ZIP],
  ['TL12o6EDMvGXLrNL', { ...ZIP, openEnd: true }],
  ['TL1A7GrE4a1xG', PEARL],
  ['TL13WtagWmA6uf', LINKS],
  ['TL13WtagWuJ6uf', { ...LINKS, emptyCells: true }],
])('%s is the code that it has always been', (code, puzzle) => {
  expect(formatCode(puzzle)).toBe(code);
  expect(parsePuzzle(code)).toEqual({ ok: true, puzzle });
});

test.each([
  ['Stuck on CODE, any ideas?', ['Stuck on', ', any ideas?']],
  ['(CODE).', ['(', ').']],
  ['https://example.test/games/index.html#/play/CODE', undefined],
  ['[today](https://example.test/#/play/CODE)', ['[today](', ')']],
  ['https://mail.test/?url=https%3A%2F%2Fexample.test%2F%23%2Fplay%2FCODE', undefined],
])('a code is read in %j', (text, ignored) =>
  expect(parsePuzzle(text.replace('CODE', formatCode(ZIP)))).toEqual({
    ok: true,
    puzzle: ZIP,
    ignored,
  }),
);

test('a code that a mail has wrapped is read', () =>
  expect(parsePuzzle(`${formatCode(ZIP).replace(/.{9}/, '$&\n')}\nbye`).puzzle).toEqual(ZIP));

test('any one changed, missing or added character is refused, even beside another puzzle', () => {
  const below = seeded(8);
  for (let round = 0; round < 12; round++) {
    const board = anyBoard(below);
    const code = formatCode(round % 2 ? withVariant(board) : board);
    for (let place = 0; place < code.length; place++) {
      const [before, after] = [code.slice(0, place), code.slice(place + 1)];
      const others = [...'012aAlzZ-', code[place].toLowerCase(), code[place].toUpperCase()].filter(
        (each) => each !== code[place],
      );
      for (const damaged of [
        before + after,
        ...others.map((other) => before + other + after),
        before + 'x' + code.slice(place),
      ])
        expect(parsePuzzles(`${formatCode(PEARL)} or ${damaged}`).reason?.code, damaged).toBe(
          'bad-code',
        );
    }
  }
});

test('a code from a later version is called that', () =>
  expect(parsePuzzle('TL2abcdefghjkmnp').reason.message).toContain('newer version'));
