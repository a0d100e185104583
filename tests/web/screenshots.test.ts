import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { standInPage } from '../../demo/page';
import { formatCode, generate, readImage } from '../../engine';
import { usePhone } from '../support/phone';

const { phone, linkTo } = usePhone();

async function readOnSmallPhone(page) {
  await page.setViewportSize({ width: 360, height: 590 });
  return readImage(PNG.sync.read(await page.screenshot()));
}

test.each(['light', 'dark'])(
  'a screenshot of our own Numberlink is read (%s)',
  async (colorScheme) => {
    for (const side of [6, 7, 8]) {
      const { puzzle } = generate({ kind: 'numberlink', rows: side, cols: side, seed: 'pale' });
      const page = await phone.open(linkTo(puzzle));
      await page.emulateMedia({ colorScheme });
      await page.getByText('Drag to draw').waitFor();
      const read = await readOnSmallPhone(page);
      expect(read.ok && formatCode(read.puzzle)).toBe(formatCode(puzzle));
    }
  },
);

test('long walls that are thick for their cells do not shift the grid', async () => {
  const options = { kind: 'zip', rows: 7, cols: 7, seed: 's0', difficulty: 'medium', walls: true };
  const { puzzle, solution } = generate(options);
  const page = await phone.context.newPage();
  await page.setContent(standInPage({ markup: 'hashed', puzzle, drawn: solution[0].slice(0, 12) }));
  const { puzzle: read, marks, doubts } = await readOnSmallPhone(page);
  expect([read, marks?.lines.length, doubts]).toEqual([puzzle, 11, undefined]);
});
