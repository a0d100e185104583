import { expect, test } from 'vitest';
import { formatPuzzle } from '../../engine';
import { corpusRows } from '../support/corpus';
import { paste } from '../support/extension';
import { holdJob } from '../support/held-job';
import { goTo, openPanelTab } from '../support/panel';
import { button, statusIn, textOf, useExtension } from '../support/suite';

const extension = useExtension();
const published = (name) =>
  corpusRows('numberlink.jsonl').find(({ id }) => id.endsWith(name)).puzzle;

test('the editor gives a published 20x20’s answer and a hint while its proof is held up', async () => {
  const panel = await openPanelTab(extension);
  await goTo(panel, '/solve');
  const proof = await holdJob(extension, 'prove');
  await paste(extension, panel, formatPuzzle(published('556_20x20')));
  await proof.started();
  await statusIn(panel).toMatch(/^One answer found/);
  await button(panel, 'Show answer').click();
  await panel.getByRole('slider', { name: 'Step' }).waitFor();
  await button(panel, 'Hint').click();
  await textOf(panel.getByRole('note', { name: 'Explanation' })).toMatch(/lit cell/);
  await proof.release();
  await statusIn(panel).toMatch(/^Exactly one answer/);
  // The list of techniques is hidden while a hint shows.
  await panel.locator('.needs').waitFor({ state: 'attached' });
});

test('a game of a published 20x20 gives hints, and says what they assume, while it is assessed', async () => {
  const panel = await openPanelTab(extension);
  const proof = await holdJob(extension, 'assess');
  await paste(extension, panel, formatPuzzle(published('440_20x20')));
  await proof.started();
  const note = panel.getByRole('note', { name: 'Explanation' });
  async function nextHint() {
    await button(panel, 'Hint').click();
    return note.textContent();
  }
  await expect
    .poll(nextHint, { interval: 1 })
    .toMatch(/assumes that the puzzle has only one answer/);
  await extension.closeOffscreen();
});
