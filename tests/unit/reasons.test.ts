import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parsePuzzle } from '../../engine';
import { KIND_NAMES, KINDS } from '../../engine/doors/kinds';
import { HEAVY_KINDS } from '../../engine/kinds/heavy';
import { CELL_RULES, DEEP_RULES } from '../../engine/techniques/wording';

const tables = Object.values(
  import.meta.glob('../../engine/**/reasons.ts', { eager: true }),
).flatMap(Object.values);

test('the manual lists every reason code, and no other', () => {
  const worded = tables.flatMap(({ sentences }) =>
    Object.keys(sentences).map((key) => key.split('/')[0]),
  );
  const rules = KIND_NAMES.flatMap((kind) =>
    Object.keys(HEAVY_KINDS[kind].teaching.vocabulary(KINDS[kind].example.puzzle).rules),
  );
  const codes = new Set([...worded, ...rules, ...CELL_RULES, ...DEEP_RULES, 'stranded', 'cut-off']);
  const listed = readFileSync('docs/reasons.md', 'utf8').match(/(?<=^\| `)[a-z-]+/gm);
  expect(new Set(listed)).toEqual(codes);
});

test('a reason is a code with the values that its sentence was made from', () => {
  expect(parsePuzzle('1 . .\n. 2\n. . 3').reason).toEqual({
    code: 'ragged',
    values: { case: 'cells', row: 2, count: 2, model: 1, cols: 3 },
    message: 'Row 2 has 2 cells, but row 1 has 3.',
    cells: [],
  });
});
