import { expect, test, vi } from 'vitest';
import { formatPuzzle } from '../../engine';
import { edgesOfPath } from '../../engine/core/geometry';
import { NO_MARKS } from '../../engine/doors/core';
import { EXAMPLE, KINDS } from '../../engine/doors/kinds';
import { JOBS } from '../../engine/doors/worker';
import { HEAVY_KINDS } from '../../engine/kinds/heavy';
import { ONE_PATH, TWO_PATHS, zip } from '../support/boards';

test('a board is searched once for its answer, its grade and its hints, however its keys are ordered', () => {
  const searches = vi.spyOn(HEAVY_KINDS.zip, 'precheck');
  const reordered = Object.fromEntries(Object.entries(EXAMPLE).reverse());
  expect(JOBS.solve({ puzzle: EXAMPLE }).status).toBe('unique');
  expect(JOBS.solve({ puzzle: { ...EXAMPLE, walls: [] } }).status).toBe('multiple');
  expect(JOBS.grade({ puzzle: reordered })).toBeDefined();
  expect(JOBS.hint({ puzzle: EXAMPLE, marks: NO_MARKS, proved: [] }).type).toBe('deduction');
  expect(searches.mock.calls.filter(([{ rows }]) => rows === EXAMPLE.rows)).toHaveLength(2);
});

test('the eight boards used last are remembered, and no more', () => {
  const solved = (end) => JOBS.solve({ puzzle: zip(4, 4, [0, end]) });
  const [first, second] = [1, 2, 3, 4, 5, 6, 7, 8].map(solved);
  expect(solved(1)).toBe(first);
  solved(9);
  expect(solved(1)).toBe(first);
  expect(solved(2)).not.toBe(second);
});

test('only a board with one solution has a grade', () => {
  const grades = [ONE_PATH, TWO_PATHS, zip(3, 3, [0, 1])].map((puzzle) => JOBS.grade({ puzzle }));
  expect(grades).toEqual([{ difficulty: 'easy', needs: ['No loop'] }, undefined, undefined]);
});

test('a board whose every line has been shown is not called solved until it is drawn', () => {
  const whole = { lines: edgesOfPath([0, 1, 2, 5, 4, 3, 6, 7, 8]), crosses: [] };
  const hinted = (marks) => JOBS.hint({ puzzle: ONE_PATH, marks, proved: whole.lines }).reason;
  expect(hinted(NO_MARKS)).toMatchObject({ code: 'done', values: { case: 'shown' } });
  expect(hinted(whole)).toMatchObject({ code: 'done', values: { case: 'solved' } });
});

test('text of another kind than the one asked for is refused', () => {
  const text = formatPuzzle(KINDS.pearl.example.puzzle);
  expect(JOBS.read({ text }).ok).toBe(true);
  expect(JOBS.read({ text, kind: 'zip' }).ok).toBe(false);
});

test('an invalid board is offered no fixes', () =>
  expect(JOBS.fixes({ puzzle: { ...ONE_PATH, walls: undefined } })).toEqual([]));
