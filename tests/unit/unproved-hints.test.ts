import { expect, test } from 'vitest';
import { hint, solve } from '../../engine';
import { joinMarks, NO_MARKS, withoutEdges } from '../../engine/doors/core';
import { edgesOfSolution, noticeOf, statusOf } from '../../engine/doors/kinds';
import { HEAVY_KINDS } from '../../engine/kinds/heavy';
import { TWO_PATHS } from '../support/boards';
import { slowToProve } from '../support/slow-to-prove';

const puzzle = slowToProve();
const answer = edgesOfSolution(puzzle, solve(puzzle, { prove: false }).solutions[0]);
const ASSUMING = HEAVY_KINDS.numberlink.teaching.techniques.flatMap(({ code, holds }) =>
  holds ? code : [],
);
const assumes = ({ steps }) => steps.some(({ technique }) => ASSUMING.includes(technique));

function firstHints(status) {
  let marks = NO_MARKS;
  return Array.from({ length: 30 }, () => {
    const next = hint(puzzle, marks, { status });
    marks = joinMarks(marks, next);
    return next;
  });
}

test('before the proof, just the hints that rest on one answer say so', () => {
  const hints = firstHints();
  expect(hints.map(({ proviso }) => proviso?.code)).toEqual(
    hints.map((each) => (assumes(each) ? 'one-answer' : undefined)),
  );
  expect(new Set(hints.map(assumes)).size).toBe(2);
});

test('told of the proof, hints are the same but for that sentence', () =>
  expect(firstHints('unique')).toEqual(
    firstHints().map((each) => ({ ...each, proviso: undefined })),
  ));

test('told of a second answer, hints do not rest on there being one', () =>
  expect(firstHints('multiple').filter(assumes)).toEqual([]));

test('a status that is plainly false is not believed', () =>
  expect(hint(TWO_PATHS, NO_MARKS, { status: 'unique' })).toEqual(hint(TWO_PATHS, NO_MARKS)));

test('before the proof, a line is called wrong only if a search rules it out', () => {
  const lines = [
    [68, 69],
    [166, 186],
  ];
  const cases = (status) =>
    lines.map(
      (edge) => hint(puzzle, { ...NO_MARKS, lines: [edge] }, { status }).reason.values.case,
    );
  expect(withoutEdges(lines, answer)).toEqual(lines);
  expect(cases()).toEqual(['certain', 'unsure']);
  expect(cases('unique')).toEqual(['certain', 'certain']);
});

test('a game remembers whether it has one answer or several', () => {
  const stored = (status) => statusOf({ notice: noticeOf(puzzle, { status }) });
  expect(['unique', 'multiple', 'unproved', 'limit'].map(stored)).toEqual([
    'unique',
    'multiple',
    undefined,
    undefined,
  ]);
  expect(statusOf({ isUnchecked: true })).toBeUndefined();
});
