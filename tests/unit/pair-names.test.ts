import { expect, test } from 'vitest';
import { generate, parsePuzzle, solve } from '../../engine';
import { hintsThrough } from '../../engine/api/hint';
import { readingsOf } from '../../engine/api/parse';
import { clueTyped } from '../../engine/doors/core';
import { describeCell, draftOf, promptFor } from '../../engine/doors/kinds';
import { nameColours, renamePairs } from '../../engine/kinds/numberlink/names';

const COLOURS =
  '#ff0000 #008000 #1028ff #eeee00 #ff7f00 #00ffff #ff0ac9 #a52a2a #800080 #ffffff #9f9fbd #00ff00'.split(
    ' ',
  );

function sentencesFor(puzzle) {
  return [...hintsThrough(puzzle)].flatMap(({ hint }) =>
    [hint, ...hint.steps].map(({ reason }) => reason.message),
  );
}

test.each(['medium', 'hard', 'expert'])(
  'no %s hint calls a coloured or lettered pair by its number',
  (difficulty) => {
    const { puzzle } = generate({
      kind: 'numberlink',
      rows: 8,
      cols: 8,
      difficulty,
      seed: 'names',
    });
    const namesPair = (sentence) => /\bthe (lit |two )?\d+(s|’s)?\b|: \d+,/i.test(sentence);
    expect(sentencesFor(puzzle).some(namesPair)).toBe(true);
    for (const names of [{ colours: COLOURS }, { labels: [...'ABCDEFGHIJKL'] }])
      expect(sentencesFor({ ...puzzle, ...names }).filter(namesPair)).toEqual([]);
  },
);

test('each way to name a pair reads well', () => {
  const say = (names) =>
    renamePairs(
      names,
      'The 1 cuts the two 2s off, and the 1s cross the 2’s path: 1, 2. Avoid a wrong number.',
    );
  expect(say({ colours: COLOURS })).toBe(
    'The red dot cuts the two green dots off, and the red pair cross the green pair’s path: red, green. Avoid a wrong colour.',
  );
  expect(say({ labels: ['A', 'B'] })).toBe(
    'The A dot cuts the two B dots off, and the A pair cross the B pair’s path: A, B. Avoid a wrong letter.',
  );
  expect(say({ labels: ['0', '1'] })).toBe(
    'The 0 cuts the two 1s off, and the 0s cross the 1’s path: 0, 1. Avoid a wrong number.',
  );
});

test('colours that are close get different names', () => {
  expect(nameColours(['#3928b5', '#1028ff', '#ff7cec', '#ff0ac9'])).toEqual([
    'navy',
    'blue',
    'pink',
    'magenta',
  ]);
});

test('a colour that is not one makes a puzzle invalid', () => {
  const puzzle = {
    kind: 'numberlink',
    rows: 2,
    cols: 2,
    pairs: [
      [0, 1],
      [2, 3],
    ],
  };
  expect(solve({ ...puzzle, colours: ['#ff0000'] }).status).toBe('unique');
  expect(solve({ ...puzzle, colours: ['url(x)'] }).status).toBe('invalid');
});

const SKIPPING = '2 . 2\n7 . 7\n4 . 4';

test.each([
  [SKIPPING, ['2', '4', '7']],
  ['b . b\nA . A', ['b', 'A']],
  ['2 . 2\n1 . 1', undefined],
  ['Numberlink\n山 . 山\n川 . 川', undefined],
])('a person is shown the labels of %j, and a program is not', (text, labels) => {
  expect(readingsOf(text).readings[0].puzzles[0].labels).toEqual(labels);
  expect(parsePuzzle(text).puzzle).not.toHaveProperty('labels');
});

test('a board with its own labels is edited and spoken in those', () => {
  const draft = draftOf(readingsOf(SKIPPING).readings[0].puzzles[0]);
  expect(describeCell(draft, 3)).toEqual(['number 7']);
  expect(promptFor({ ...draft, clues: draft.clues.with(3, 0) })).toBe('Place the other 7');
  expect(promptFor({ ...draft, clues: draft.clues.with(1, 4) })).toBe('Place the other 8');
  expect(clueTyped(draft, 4)).toEqual({ clue: 2, labels: ['2', '4', '7'] });
  expect(clueTyped(draft, 3)).toEqual({ clue: 4, labels: ['2', '4', '7', '3'] });
});
