import { expect, test } from 'vitest';
import { solve, TECHNIQUES } from '../../engine';
import { edgeKey, edgesOfPath } from '../../engine/core/geometry';
import { pathFromOne } from '../../engine/kinds/zip/puzzle';
import { seeded, solvableZip } from '../support/boards';
import { bruteZip } from '../support/brute-force';
import { followHints } from '../support/follow-hints';
import { checkHint } from '../support/hint-checker/check-hint';
import { checkTeaching } from '../support/part-played';

const below = seeded(12);
const boards = Array.from({ length: 100 }, (_, round) => {
  const puzzle = solvableZip(
    below,
    { rows: 4 + below(3), cols: 4 + below(3) },
    4 + below(6),
    below(8),
  );
  return round % 5 === 0 ? { ...puzzle, openEnd: true } : puzzle;
});

test('every step follows from its own premises, and says only what is true', () => {
  const hints = boards.flatMap((puzzle) =>
    checkTeaching(
      below,
      puzzle,
      solve(puzzle).solutions[0],
      solve(puzzle).status === 'unique' ? 4 : 0,
    ),
  );
  const used = new Set(hints.flatMap(({ steps }) => steps.map(({ technique }) => technique)));
  expect(used).toEqual(
    new Set(TECHNIQUES.filter(({ kind }) => kind === 'zip').map(({ code }) => code)),
  );
});

test('the next move leaves the head of the player’s path, and nothing else is drawn', () => {
  for (const puzzle of boards) {
    for (const each of followHints(puzzle, { nextMove: true, drawsCrosses: false }).hints) {
      checkHint(puzzle, each.marks, each);
      const path = pathFromOne(puzzle, [...each.marks.lines, ...each.lines]);
      expect(path).toHaveLength(each.marks.lines.length + each.lines.length + 1);
    }
  }
});

test('a deduction holds in every solution that fits the marks, even on ambiguous boards', () => {
  const below = seeded(6);
  for (let round = 0; round < 80; round++) {
    const puzzle = solvableZip(below, { rows: 5, cols: 5 + below(2) }, 3 + below(4), below(6));
    let truths = bruteZip(puzzle).map(([path]) => new Set(edgesOfPath(path).map(edgeKey)));
    for (const { type, lines, crosses, reason } of followHints(puzzle).hints) {
      const fitting = truths.filter(
        (truth) =>
          lines.every((edge) => truth.has(edgeKey(edge))) &&
          !crosses.some((edge) => truth.has(edgeKey(edge))),
      );
      if (type === 'deduction') expect(fitting.length, reason.message).toBe(truths.length);
      truths = fitting;
    }
    expect(truths).toHaveLength(1);
  }
});
