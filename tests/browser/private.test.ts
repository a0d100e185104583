import { expect, test } from 'vitest';
import { EXAMPLE } from '../../engine/kinds/zip/puzzle';
import { answerTo } from '../support/answers';
import { GAME_URL, paste } from '../support/extension';
import { button, movesIn, statusIn, useExtension } from '../support/suite';

const extension = useExtension({ allowsPrivateWindows: true });

async function openPrivately(content) {
  extension.serve(GAME_URL, content);
  const opened = extension.context.waitForEvent('page');
  await extension.inWorker(() => chrome.windows.create({ incognito: true, url: 'about:blank' }));
  const page = await opened;
  await page.goto(GAME_URL);
  return page;
}

test('what is read or typed in a private window reaches the overlay, but not storage', async () => {
  const page = await openPrivately({
    markup: 'hashed',
    puzzle: { ...EXAMPLE, numbers: EXAMPLE.numbers.with(7, 1) },
  });
  const before = await extension.stored();
  const popup = await extension.openPopup(page);
  await button(popup, 'Move the 8 left a cell').click();
  await movesIn(page.locator('throughline-overlay')).toBe(answerTo(EXAMPLE).arrows);

  const again = await extension.openPopup(page);
  await button(again, 'Edit your correction').waitFor();
  await paste(extension, again, '1 . .\n. 2 .\n. . 3');
  await statusIn(again).toMatch(/^More than one path/);
  expect(await extension.stored()).toEqual(before);
});
