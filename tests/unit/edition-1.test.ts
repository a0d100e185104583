import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { formatPuzzle, generate } from '../../engine';
import { edgesOfSolution } from '../../engine/doors/kinds';
import { levelOf } from '../../engine/generation/edition-1/scale';
import { HEAVY_KINDS } from '../../engine/kinds/heavy';
import { line } from '../../engine/search/literal';
import { bottleneckSteps } from '../../engine/search/regions/bottleneck';
import { pocketSteps } from '../../engine/search/regions/pocket';
import { UNNAMED } from '../../engine/search/rule';
import { fingerprintsOf, recordedFingerprints } from '../support/fingerprints';
import { optionsAt } from '../support/sweep';

// A failure here means that people can no longer reprint their puzzles. Mend the code, not the files.

const QUICK_SIZES = ['5x5', '5x8', '6x6', '7x7', '8x6', '9x9'];
const recorded = recordedFingerprints();

test.each(recorded.filter(({ rows, cols }) => QUICK_SIZES.includes(`${rows}x${cols}`)))(
  '$kind $rows by $cols generates and grades as it did at its release',
  (row) => expect(fingerprintsOf(row)).toBe(row.recorded),
);

test('every size of every kind is recorded, for the benchmark to compare', () =>
  expect(recorded).toHaveLength(8 * 8 + 11 * 11 + 16 * 16));

test.each(['zip', 'pearl', 'numberlink'])(
  'a %s seed gives the picture that it always has',
  (kind) => {
    const pictures = [
      [5, 5],
      [6, 6],
      [7, 9],
      [12, 12],
    ]
      .flatMap(([rows, cols]) => optionsAt(kind, { rows, cols }))
      .map(
        (options) =>
          `${JSON.stringify(options)}\n${formatPuzzle(generate({ ...options, seed: 'Gölden 🌱' }).puzzle)}\n`,
      );
    expect(pictures.join('\n')).toBe(readFileSync(`tests/edition-1/${kind}.txt`, 'utf8'));
  },
);

test.each(['zip', 'pearl'])('a rule that the %s search gains changes no grade', (kind) => {
  const { puzzle, solution } = generate({
    kind,
    rows: 7,
    cols: 7,
    difficulty: 'hard',
    seed: 'closed',
  });
  const rules = HEAVY_KINDS[kind].rules(puzzle);
  const ruleList = {
    direct: ['loop', 'order', 'short-loop', 'pearls'],
    wholeBoard: ['early-finish'],
    regions: [pocketSteps, bottleneckSteps],
  };
  const lines = edgesOfSolution(puzzle, solution).map((edge) => line(rules.grid.idOf(edge)));
  const oracle = {
    name: 'oracle',
    write: (require) => lines.forEach((each) => require(UNNAMED, each)),
  };
  const rulesWith = () => ({ ...rules, clauses: [...rules.clauses, oracle] });
  expect(levelOf({ ruleList, rulesWith }, [])).toBe('hard');
  expect(
    levelOf({ ruleList: { ...ruleList, direct: [...ruleList.direct, 'oracle'] }, rulesWith }, []),
  ).toBe('easy');
});
