import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { draftOf, EXAMPLE, formatCode } from '../../engine/doors/kinds';
import { answerTo } from '../support/answers';
import { GAPPED } from '../support/boards';
import { until } from '../support/extension';
import { dragPath, generateIn, goTo, openPanel, storedGames, titleIn } from '../support/panel';
import { button, lines, movesIn, statusIn, textOf, useExtension } from '../support/suite';

const extension = useExtension();
const openEditor = async () =>
  extension.openPopup(await extension.open('<p>Any page', 'https://example.test/'));

test('two windows share each game, and neither loses the other’s moves', async () => {
  const first = await openPanel(extension);
  const { puzzle, solution } = await generateIn(first, 'zip', 6, 'two windows');
  await extension.inWorker(() => chrome.windows.create({ url: '/popup.html?tab' }));
  await button(
    await until(() => extension.viewAt('popup.html?tab'), 'a second window'),
    'Practice',
  ).click();
  const second = await until(
    () =>
      extension.context.pages().find((page) => page !== first && page.url().includes('sidepanel')),
    'a second panel',
  );
  await titleIn(second).waitFor();
  await goTo(second, '/play');
  await textOf(titleIn(second)).toBe('Zip 6 × 6, easy');

  for (const [turn, [player, watcher]] of [
    [first, second],
    [second, first],
  ].entries()) {
    await dragPath(player, puzzle, solution[0].slice(turn * 5, turn * 5 + 6));
    await lines(watcher).toBe(turn * 5 + 5);
  }
  await generateIn(second, 'pearl', 6, 'its own tab');
  await dragPath(first, puzzle, solution[0].slice(10));
  await statusIn(first).toMatch(/^Solved/);
  await textOf(titleIn(second)).toBe('Pearl 6 × 6, easy');
  expect(await storedGames(extension)).toMatchObject([{ options: { seed: 'two windows' } }]);
});

test('full storage is reported, loses nothing, and saving resumes once there is room', async () => {
  const popup = await openEditor();
  await popup.getByRole('gridcell').first().click();
  const before = await until(async () => (await extension.stored()).editor, 'the first save');
  await extension.inWorker(async () => {
    const { local } = chrome.storage;
    await local.set({ filler: 'x'.repeat(local.QUOTA_BYTES - (await local.getBytesInUse()) - 12) });
  });
  await button(popup, 'Example').click();
  await textOf(popup.getByRole('alert')).toMatch(
    /could not be saved: Throughline’s storage is full/,
  );
  await movesIn(popup).toBe(answerTo(EXAMPLE).arrows);
  expect((await extension.stored()).editor).toEqual(before);

  await extension.inWorker(() => chrome.storage.local.remove('filler'));
  await button(popup, 'Clear').click();
  await expect
    .poll(async () => (await extension.stored()).editor.data.histories.zip.past.at(-1).draft)
    .toEqual(draftOf(EXAMPLE));
});

test.each([
  ['corrupt', { version: 1, data: { current: { puzzle: 'torn' }, past: 7 } }],
  ['not even an object', 'junk'],
  ['from a newer version', { version: 99, data: { precious: true } }],
])('data that is %s is reported and kept aside', async (_, value) => {
  const aside = async () =>
    Object.entries(await extension.stored()).flatMap(([key, kept]) =>
      key.startsWith('unreadable:') ? [kept] : [],
    );
  await extension.store({ editor: value, 'game:zip': value });
  const popup = await openEditor();
  await textOf(popup.getByRole('alert')).toMatch(/kept aside/);
  await button(popup, 'Example').click();
  await movesIn(popup).toBe(answerTo(EXAMPLE).arrows);
  await expect.poll(aside).toEqual([value]);
  const panel = await openPanel(extension);
  await textOf(panel.getByRole('alert')).toMatch(/kept aside/);
  await expect.poll(aside).toEqual([value, value]);
});

/**
 * What each format version’s release left in storage after the same short use, less its picture.
 * The third is the second with a hint added to one log, in the log’s version 2. Never edit one.
 */
const SAMPLES = 'tests/browser/storage-samples';

test.each(readdirSync(SAMPLES))('everything in %s opens whole', async (file) => {
  await extension.store(JSON.parse(readFileSync(`${SAMPLES}/${file}`)));
  const popup = await openEditor();
  await statusIn(popup).toMatch(/^Check this reading/);
  await button(popup, 'Undo').click();
  await statusIn(popup).toBe('Exactly one path');
  await popup.getByRole('button', { name: /more (number|moves)/ }).waitFor();

  const misread = { ...EXAMPLE, numbers: EXAMPLE.numbers.with(7, 1) };
  const overlay = await extension.showOverlay(
    await extension.open({ markup: 'hashed', puzzle: misread }),
  );
  await overlay.getByText('as you corrected it').waitFor();

  const panel = await openPanel(extension);
  async function expectCaption(caption) {
    await button(panel, 'Share').click();
    await textOf(panel.locator('.caption')).toMatch(caption);
    await button(panel, 'Close').click();
  }
  async function open(name, action) {
    await goTo(panel, '/library');
    await statusIn(panel).toBe('3 games');
    await button(panel.getByRole('listitem').filter({ hasText: name }), action).click();
  }
  await goTo(panel, '/settings');
  expect(await panel.getByLabel('Mark broken rules').isChecked()).toBe(false);
  await open('Pearl', 'Resume');
  await lines(panel).toBe(5);
  await textOf(panel.getByRole('timer')).not.toBe('0:00');
  await open('Numberlink', 'Resume');
  await button(panel, 'Redo').click();
  await lines(panel).toBe(2);
  await goTo(panel, '/library/times');
  await textOf(panel.getByRole('table')).toContain('Zip 5 × 5, easy0:02');
  const { puzzle } = (await storedGames(extension)).find(({ finishedIn }) => finishedIn);
  await goTo(panel, `/play/${formatCode(puzzle)}`);
  await statusIn(panel).toMatch(/^Solved in 0:02/);
  await expectCaption(/edition 1 · seed “finished”/);
  await button(panel, 'Next').click();
  await lines(panel).toBe(0);
  await expectCaption(/^Zip 5 × 5 · easy · with walls.*edition 2/);
  expect(
    Object.keys(await extension.stored()).filter((key) => key.startsWith('unreadable')),
  ).toEqual([]);
});

test('a Numberlink that version 1 stored as having no answer is offered empty cells', async () => {
  const notice = 'This puzzle has no solution.';
  const current = { id: 'gapped', puzzle: GAPPED, notice, moves: [], played: 0, helped: false };
  await extension.store({ 'game:numberlink': { version: 1, data: { current } } });
  const panel = await openPanel(extension);
  await button(panel, 'Resume').click();
  await button(panel, 'Allow empty cells').click();
  await panel.getByText('Empty cells allowed: the paths need not fill the grid.').waitFor();
});
