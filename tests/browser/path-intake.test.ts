import { afterAll, expect, test } from 'vitest';
import { openCanvas } from '../support/canvas';
import { axeViolations } from '../support/extension';
import { linesIn, openPanelTab } from '../support/panel';
import {
  dotsScene,
  paintDots,
  playedBoard,
  slanted,
  SLANTED_CORNERS,
} from '../support/path-pictures';
import { drag } from '../support/pixels';
import { pzprPage } from '../support/pzpr-page';
import { button, countOf, statusIn, textOf, useExtension } from '../support/suite';

const extension = useExtension();
const canvas = await openCanvas([]);
afterAll(canvas.close);

async function pastePicture(page, file) {
  await extension.context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate(async (encoded) => {
    const bytes = Uint8Array.from(atob(encoded), (char) => char.charCodeAt(0));
    await navigator.clipboard.write([
      new ClipboardItem({ 'image/png': new Blob([bytes], { type: 'image/png' }) }),
    ]);
  }, file.toString('base64'));
  await page.keyboard.press('ControlOrMeta+v');
}

const choose = (page, buffer) =>
  page
    .getByLabel('Read a screenshot')
    .setInputFiles({ name: 'board.png', mimeType: 'image/png', buffer });

test('a picture of coloured dots that is pasted beside a game keeps its colours and its pipes', async () => {
  const scene = dotsScene(3, { side: 7, share: 0.3 });
  const panel = await openPanelTab(extension);
  await pastePicture(panel, await canvas.paint(scene, paintDots));
  await statusIn(panel).toBe('Exactly one answer');
  await panel.getByRole('note', { name: 'Explanation' }).waitFor();
  // The list of techniques is hidden while a hint shows.
  await panel.getByText(/^Needs: /).waitFor({ state: 'attached' });
  await countOf(panel.locator('.badge')).toBe(0);
  const fills = () =>
    panel
      .locator('.link-end circle')
      .evaluateAll((dots) => dots.map((dot) => getComputedStyle(dot).fill));
  expect(await fills()).toContain('rgb(255, 0, 0)');

  await panel.reload();
  await button(panel, 'Play it').click();
  await expect.poll(() => linesIn(panel)).toBe(scene.marks.lines.length);
  expect(await fills()).toContain('rgb(255, 0, 0)');
});

test('a photograph is read once its corners have been dragged onto it', async () => {
  const { puzzle } = playedBoard('pearl', 2, { side: 6 });
  const page = await canvas.photograph(pzprPage(puzzle, { width: 740 }), {
    isReady: () => window.player,
  });
  const popup = await extension.openPopup(
    await extension.open('<p>No board', 'https://example.test/'),
  );
  await choose(
    popup,
    await canvas.photograph(slanted(page), { isReady: () => document.images[0].complete }),
  );
  await textOf(popup.getByRole('alert')).toMatch(/^That picture was not read. No Zip, Numberlink/);
  await button(popup, 'Mark its corners').click();
  const picture = popup.getByAltText('Your picture');
  await expect.poll(() => picture.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
  const { x, y, width, height } = await picture.boundingBox();
  for (const [index, name] of ['Top left', 'Top right', 'Bottom right', 'Bottom left'].entries()) {
    const from = await button(popup, `${name} corner`).boundingBox();
    const [across, down] = Object.values(SLANTED_CORNERS[index]);
    await drag(popup, [
      { x: from.x + from.width / 2, y: from.y + from.height / 2 },
      { x: x + across * width, y: y + down * height },
    ]);
  }
  for (const side of ['Rows', 'Columns']) await popup.getByLabel(side).fill('6');
  expect(await axeViolations(popup)).toEqual([]);
  await button(popup, 'Read it').click();
  await button(popup, 'It matches').waitFor();
  await button(popup, 'It matches').click();
  await statusIn(popup).toBe('Exactly one answer');
  await countOf(popup.locator('.pearl.black')).toBe(puzzle.black.length);
  await countOf(popup.locator('.pearl.white')).toBe(puzzle.white.length);
});
