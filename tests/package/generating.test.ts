import { expect, test } from 'vitest';
import { parsePuzzles } from '../../engine';
import { KIND_NAMES, symmetryKey } from '../../engine/doors/kinds';
import { linesOf, MADE, throughline } from '../support/command';

test('one puzzle is what the engine makes of its seed', () =>
  expect(
    JSON.parse(
      throughline(['generate', 'zip', '--size', '6', '--seed', 'a b', '--format', 'json']).stdout,
    ),
  ).toEqual(MADE));

test.each(KIND_NAMES)(
  'a batch of %s repeats nothing, and is the same for any number of threads',
  (kind) => {
    const [one, three] = [1, 3].map(
      (jobs) =>
        throughline(
          `generate ${kind} --size 5 --difficulty easy --count 80 --seed a --jobs ${jobs}`,
        ).stdout,
    );
    expect(three).toBe(one);
    expect(new Set(parsePuzzles(one).puzzles.map(symmetryKey)).size).toBe(80);
  },
);

test.each(['text', 'json', 'code'])(
  'a batch in %s that is longer than any paste is solved whole',
  (format) => {
    const { stdout: input } = throughline(
      `generate zip --size 5 --difficulty easy --count 520 --seed a --format ${format}`,
    );
    const run = throughline('solve - --json', { input });
    expect([run.status, linesOf(run).length]).toEqual([0, 520]);
  },
);
