import { expect, test } from 'vitest';
import { formatPuzzle, generate } from '../../engine';
import { formatCaption } from '../../engine/doors/kinds';
import { GAPPED } from '../support/boards';
import { axeViolations, paste } from '../support/extension';
import { dragPath, openPanelTab, storedGames } from '../support/panel';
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
  await textOf(panel.locator('.caption')).toContain('Zip 3 × 4');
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
