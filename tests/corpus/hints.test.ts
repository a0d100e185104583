import { expect, test } from 'vitest';
import { edgesOfPath, tidyEdges, withoutEdges } from '../../engine/core/geometry';
import { suggestFixes } from '../../engine/kinds/zip/fixes';
import { seeded } from '../support/boards';
import { corpusRows } from '../support/corpus';
import { followHints } from '../support/follow-hints';
import { checkHint } from '../support/hint-checker/check-hint';
import { checkTeaching } from '../support/part-played';

const dailies = corpusRows('zip-dailies.jsonl');

test('hints make no wrong mark on any daily, and finish 98% with no reveal', () => {
  const deduced = dailies.filter(({ id, puzzle, solution }) => {
    const { hints, lines, crosses } = followHints(puzzle);
    const answer = edgesOfPath(solution[0]);
    expect(tidyEdges(lines), id).toEqual(tidyEdges(answer));
    expect(withoutEdges(crosses, answer), id).toEqual(crosses);
    return hints.every(({ type }) => type === 'deduction');
  });
  console.log(`Finished with no reveal: ${deduced.length} of ${dailies.length}`);
  expect(deduced.length / dailies.length).toBeGreaterThanOrEqual(0.98);
});

test('every hint on a daily is true, from any position and for either question', () => {
  const below = seeded(1);
  for (const { puzzle, solution } of dailies) {
    const { hints } = followHints(puzzle, { nextMove: true, drawsCrosses: false });
    for (const each of hints) checkHint(puzzle, each.marks, each);
    for (const { type, lines } of [...hints, ...checkTeaching(below, puzzle, solution, 8)])
      if (type !== 'mistake') expect(lines.length).toBeLessThanOrEqual(solution[0].length / 4);
  }
});

test('the original is among the fixes for 80% of boards left with no path by a moved clue', () => {
  const keyOf = ({ numbers, walls }) => JSON.stringify([numbers, tidyEdges(walls)]);
  const broken = corpusRows('zip-misread.jsonl').filter(
    ({ status, slip }) => status === 'none' && slip.endsWith('-moved'),
  );
  const mended = broken.filter(({ puzzle, original }) =>
    suggestFixes(puzzle)
      .map((fix) => keyOf(fix.puzzle))
      .includes(keyOf(dailies.find(({ id }) => id === original).puzzle)),
  );
  console.log(`Original among the first five fixes: ${mended.length} of ${broken.length}`);
  expect(mended.length / broken.length).toBeGreaterThanOrEqual(0.8);
});
