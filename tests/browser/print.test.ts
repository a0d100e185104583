import { expect, test } from 'vitest';
import { axeViolations } from '../support/extension';
import { generateIn, openPanel } from '../support/panel';
import { button, countOf, statusIn, textOf, useExtension } from '../support/suite';

const extension = useExtension();
const MARKUP = '<img src=x onerror=alert(1)> & "</b>';

async function openPrint(panel) {
  const opened = extension.context.waitForEvent('page', (page) =>
    page.url().includes('print.html'),
  );
  await button(panel, 'Print').click();
  const page = await opened;
  await page.locator('.sheet').first().waitFor();
  return page;
}

const pagesIn = (pdf) => pdf.toString('latin1').match(/\/Type \/Page\b/g).length;
const cluesIn = (board) =>
  board.locator('.disc, .walls').evaluateAll((shapes) => shapes.map((shape) => shape.outerHTML));

test('a seed and a title full of markup stay text', async () => {
  const panel = await openPanel(extension);
  await generateIn(panel, 'zip', 6, MARKUP);
  const page = await openPrint(panel);
  await page.getByLabel('Title').fill(MARKUP);
  expect(await page.getByRole('heading', { level: 2 }).allTextContents()).toEqual([
    MARKUP,
    `${MARKUP}: answers`,
  ]);
  await textOf(page.locator('figcaption').first()).toContain(`seed ${MARKUP}`);
  expect(await Promise.all([panel, page].map((each) => each.locator('img').count()))).toEqual([
    0, 0,
  ]);
  expect(pagesIn(await page.pdf())).toBe(2);
});

test('a booklet fits A4 and Letter in every layout, and its captions rebuild its puzzles', async () => {
  const panel = await openPanel(extension);
  await generateIn(panel, 'zip', 6, 'Class 4b');
  const page = await openPrint(panel);
  await button(page, 'Booklet').click();
  await page.getByLabel('Puzzles', { exact: true }).fill('12');
  await page.getByLabel('Rising levels').check();
  await page.getByLabel('Name and date lines').check();
  await page.getByLabel('Title').fill('W'.repeat(80));
  await statusIn(page).toBe('12 of 12 puzzles made');
  expect(await axeViolations(page)).toEqual([]);

  for (const perPage of [1, 2, 4, 6]) {
    await page.getByLabel('Per page').selectOption(String(perPage));
    const sheets = 12 / perPage + 2;
    await countOf(page.locator('.sheet')).toBe(sheets);
    for (const format of ['A4', 'Letter']) expect(pagesIn(await page.pdf({ format }))).toBe(sheets);
    const overflowing = await page
      .locator('.sheet, figure')
      .evaluateAll(
        (boxes) =>
          boxes.filter(
            (box) =>
              box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1,
          ).length,
      );
    expect(overflowing).toBe(0);
  }

  const last = page.locator('figure').nth(11);
  const [, level, seed] =
    /^12 Zip 6 × 6 · (\w+) · with walls · symmetric · edition 2 · seed (\w+)$/.exec(
      await last.locator('figcaption').textContent(),
    );
  expect(level).toBe('hard');
  const printed = await cluesIn(last);
  await generateIn(panel, 'zip', 6, seed, level);
  expect(await cluesIn(panel.locator('.player'))).toEqual(printed);
});
