import { expect, test } from 'vitest';
import { solve } from '../../engine';
import { cluesFrom, emptyDraft, moveClue } from '../../engine/doors/core';
import {
  draftOf,
  KIND_NAMES,
  KINDS,
  promptFor,
  puzzleOf,
  resizeReading,
  validate,
  withVariant,
} from '../../engine/doors/kinds';
import { seeded } from '../support/boards';

/** A 3x3 Zip's clues, from the cell of each number in turn. */
const numbered = (cells) =>
  cluesFrom(
    { rows: 3, cols: 3 },
    cells.map((cell) => (cell === null ? [] : [cell])),
  );

test.each([
  ['goes in between others', [0, 1, 2], 8, 2, [0, 8, 1, 2]],
  ['moves earlier', [0, 1, 2, 3], 3, 2, [0, 3, 1, 2]],
  ['moves later', [0, 1, 2, 3], 0, 3, [1, 2, 0, 3]],
  ['fills a gap', [0, null, 2], 8, 2, [0, 8, 2]],
  ['pushes others only as far as a gap', [0, 1, null, 3], 8, 1, [8, 0, 1, 3]],
  ['leaves a gap below it', [0, 1], 1, 4, [0, null, null, 1]],
  ['stays', [0, 1], 1, 2, [0, 1]],
])('a number typed into a Zip %s', (_, before, cell, number, after) =>
  expect(KINDS.zip.editing.type(numbered(before), cell, number)).toEqual(numbered(after)),
);

test('a clue moves to a free cell, or changes places with another', () => {
  expect(moveClue(numbered([0, 1, 2]), 1, 8)).toEqual(numbered([0, 8, 2]));
  expect(moveClue(numbered([0, 1, 2]), 0, 2)).toEqual(numbered([2, 1, 0]));
});

test.each([
  ['zip', [1, 0, 0, 0], 'Tap a cell to place 2'],
  ['zip', [1, 3, 0, 0], 'Tap a cell to place 2'],
  ['zip', [1, 2, 2, 0], 'Take off one 2: there is more than one'],
  ['numberlink', [0, 0, 0, 0], 'Tap a cell to place 1'],
  ['numberlink', [1, 1, 2, 0], 'Place the other 2'],
  ['numberlink', [2, 2, 0, 0], 'Tap a cell to place 1'],
  ['numberlink', [1, 1, 1, 0], 'Take off one 1: there are more than two'],
  ['pearl', [0, 0, 0, 0], 'Tap a cell to place a pearl'],
])('a %s with the clues %j is no puzzle yet', (kind, clues, prompt) => {
  const draft = { ...emptyDraft(kind, { rows: 2, cols: 2 }), clues };
  expect([promptFor(draft), puzzleOf(draft)]).toEqual([prompt, undefined]);
});

test.each(KIND_NAMES)('the %s example has one answer, and is the same after editing', (kind) => {
  const { example } = KINDS[kind].editing;
  expect(solve(example).status).toBe('unique');
  for (const draft of [example, withVariant(example)].map(draftOf))
    expect(draftOf(puzzleOf(draft))).toEqual(draft);
});

test.each(KIND_NAMES)('whatever is done to a %s draft, its puzzle is valid', (kind) => {
  const [below, { tap, type, example }] = [seeded(7), KINDS[kind].editing];
  let [draft, puzzles] = [draftOf(example), 0];
  for (let turn = 0; turn < 2000; turn++) {
    const { clues } = turn % 8 === 0 ? (draft = draftOf(example)) : draft;
    const cell = () => below(clues.length);
    const size = { rows: 2 + below(6), cols: 2 + below(6) };
    draft = [
      () => ({ ...draft, clues: tap(clues, cell()) }),
      () => ({ ...draft, clues: type?.(clues, cell(), 1 + below(9)) ?? clues }),
      () => ({ ...draft, clues: moveClue(clues, cell(), cell()) }),
      () => resizeReading({ draft }, size).draft,
    ][below(4)]();
    const puzzle = puzzleOf(draft);
    if (puzzle && ++puzzles)
      expect([validate(puzzle), draftOf(puzzle)]).toEqual([undefined, draft]);
  }
  expect(puzzles).toBeGreaterThan(100);
});

test('doubts and marks keep their rows and columns when a board is resized', () => {
  const reading = {
    draft: emptyDraft('zip', { rows: 3, cols: 3 }),
    marks: { lines: [[3, 4]], crosses: [[4, 5]] },
    doubts: { cells: [4, 8], walls: [[1, 4]], notes: ['Blurred.'] },
  };
  expect(resizeReading(reading, { rows: 3, cols: 2 })).toMatchObject({
    marks: { lines: [[2, 3]], crosses: [] },
    doubts: { cells: [3], walls: [[1, 3]], notes: ['Blurred.'] },
  });
});
