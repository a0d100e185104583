import { expect, test } from 'vitest';
import { formatCode, formatPuzzle, generate } from '../../engine';
import { formatCaption } from '../../engine/doors/kinds';
import { GAPPED } from '../support/boards';
import { axeViolations, paste, readClipboard } from '../support/extension';
import {
  dragPath,
  fillGenerator,
  linesIn,
  openPanelTab,
  storedGames,
  titleIn,
} from '../support/panel';
import { pzprOf } from '../support/written';
import { button, countOf, movesIn, statusIn, textOf, useExtension } from '../support/suite';

const extension = useExtension();
/** A 3x3 Zip, unless each row's last comma is one more cell. */
const TRAILING_COMMAS = '1,,,\n,2,,\n,,3,';

test('a board that needs empty cells says so, and is played that way with the moves made so far', async () => {
  const panel = await openPanelTab(extension);
  await paste(extension, panel, formatPuzzle(GAPPED));
  await textOf(panel.getByRole('alert')).toBe(
    'This puzzle has an answer only if cells may stay empty.',
  );
  await dragPath(panel, GAPPED, [0, 1, 2]);
  await button(panel, 'Allow empty cells').click();
  await panel.getByText('Empty cells allowed: the paths need not fill the grid.').waitFor();
  await dragPath(panel, GAPPED, [6, 7, 8]);
  await statusIn(panel).toMatch(/^Solved/);
  const kept = JSON.stringify(await storedGames(extension));
  expect(kept.match(/"pairs"/g)).toHaveLength(kept.match(/"emptyCells":true/g).length);
});

test('of two readings, the user chooses one in the panel', async () => {
  const panel = await openPanelTab(extension);
  await paste(extension, panel, TRAILING_COMMAS);
  await button(panel, 'Zip 3 × 3').waitFor();
  expect(await axeViolations(panel)).toEqual([]);
  await button(panel, 'Zip 3 × 4').click();
  await textOf(titleIn(panel)).toContain('Zip 3 × 4');
  await countOf(panel.locator('.readings')).toBe(0);
});

test('the popup asks too, and takes a caption of any kind', async () => {
  const popup = await extension.openPopup(
    await extension.open('<p>No board</p>', 'https://example.test/'),
  );
  await paste(extension, popup, TRAILING_COMMAS);
  await button(popup, 'Zip 3 × 3').click();
  await movesIn(popup).toHaveLength(8);

  const options = { kind: 'zip', rows: 5, cols: 5, difficulty: 'easy', edition: 2, seed: 'a' };
  await paste(extension, popup, formatCaption({ ...generate(options), options }));
  await movesIn(popup).toHaveLength(24);
  await paste(extension, popup, 'Pearl 6 × 6 · easy · long loop · edition 2 · seed a');
  await statusIn(popup).toBe('Exactly one answer');
  await countOf(popup.getByRole('gridcell')).toBe(36);
  await popup.getByLabel('Puzzle', { exact: true }).selectOption('zip');
  await movesIn(popup).toHaveLength(24);
});

const PEARL = generate({ kind: 'pearl', rows: 6, cols: 6, difficulty: 'easy', seed: 'pasted' });

test('a grid in a message is shown, with what was left out, before it is played', async () => {
  const panel = await openPanelTab(extension);
  await paste(extension, panel, 'Try this <b>one</b>\n\n1 . .\n. . .\n. . 2\n\nGood luck!');
  await textOf(panel.getByRole('group', { name: 'Left out' })).toMatch(/<b>one<\/b>\s+Good luck!/);
  expect(await axeViolations(panel)).toEqual([]);
  await button(panel, 'Play it').click();
  await textOf(titleIn(panel)).toContain('Zip 3 × 3');
});

test('a code is played at once, even from the Seed field, and is copied back the same', async () => {
  const panel = await openPanelTab(extension);
  await fillGenerator(panel, 'zip', 5, '');
  await paste(extension, panel, formatCode(PEARL.puzzle));
  await textOf(titleIn(panel)).toContain('Pearl 6 × 6');
  await panel.evaluate(() => navigator.clipboard.writeText(''));
  for (const name of ['Share', 'Copy code']) await button(panel, name).click();
  await expect.poll(() => readClipboard(extension, panel)).toBe(formatCode(PEARL.puzzle));
});

test('the lines in a pzprv3 file come along', async () => {
  const played = pzprOf(PEARL.puzzle);
  played.board.getb(2, 1).setLine();
  played.board.getb(4, 1).setLine();
  const panel = await openPanelTab(extension);
  await paste(extension, panel, played.getFileData());
  await button(panel, 'Play it').click();
  await expect.poll(() => linesIn(panel)).toBe(2);
});

test('a caption with words after its bare seed asks which seed is meant', async () => {
  const panel = await openPanelTab(extension);
  await paste(
    extension,
    panel,
    'Pearl 6 × 6 · easy · long loop · edition 2 · seed ff39 good luck!',
  );
  await button(panel, 'ff39').click();
  await button(panel, 'Share').click();
  await textOf(panel.locator('.caption')).toContain('seed “ff39”');
});

test('500 puzzles are one write to the library', async () => {
  const zips = Array.from({ length: 500 }, (_, index) => ({
    kind: 'zip',
    rows: 6,
    cols: 6,
    numbers: [index % 16, 16 + ((index >> 4) % 16), 32 + (index >> 8)],
    walls: [],
  }));
  const panel = await openPanelTab(extension);
  await panel.evaluate(() => {
    window.writes = [];
    chrome.storage.onChanged.addListener((changes) => {
      const added = Object.keys(changes).filter(
        (key) => key.startsWith('game/') && !changes[key].oldValue,
      );
      if (added.length > 1) window.writes.push(added.length);
    });
  });
  await paste(extension, panel, zips.map(formatCode).join('\n'));
  await panel.getByText('500 puzzles added.').waitFor();
  await expect.poll(() => panel.evaluate(() => window.writes)).toEqual([500]);
});
