import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parsePuzzle } from '../../engine';
import { KINDS } from '../../engine/doors/kinds';
import { HEAVY_KINDS } from '../../engine/kinds/heavy';
import { SHARED_FAILURES } from '../../engine/search/rules';

const tables = Object.values(import.meta.glob('../../engine/**/reasons.ts', { eager: true }))
  .flatMap(Object.values)
  .filter(({ sentences }) => sentences);

test('the manual lists every reason code, and no other', () => {
  const kinds = Object.entries(HEAVY_KINDS);
  const worded = [...tables, ...kinds.flatMap(([, { teaching }]) => teaching.techniques)].flatMap(
    ({ sentences }) => Object.keys(sentences).map((key) => key.split('/')[0]),
  );
  const failures = kinds.flatMap(([name, kind]) =>
    Object.keys({ ...SHARED_FAILURES, ...kind.failures(KINDS[name].example.puzzle) }),
  );
  const codes = new Set([...worded, ...failures]);
  const listed = readFileSync('docs/reasons.md', 'utf8').match(/(?<=^\| `)[a-z-]+/gm);
  expect(new Set(listed)).toEqual(codes);
});

test('a reason is a code with the values that its sentence was made from', () => {
  expect(parsePuzzle('1 . .\n. 2\n. . 3').reason).toEqual({
    code: 'ragged',
    values: { line: 2, case: 'cells', row: 2, count: 2, model: 1, cols: 3 },
    message: 'Line 2: Row 2 has 2 cells, but row 1 has 3.',
    cells: [],
  });
});
