import assert from 'node:assert/strict';
import { generate } from '../../engine';
import { edgesOfSolution, formatEntry, codesOf } from '../../engine/doors/kinds';
import { gameKey, chunkKey, wrap } from '../../platform/shared/storage/game-format';
import { startExtension } from '../support/extension';
import { gameOf } from '../support/logs';
import { generateIn, goTo, openPanelTab, titleIn } from '../support/panel';
import { against, quantile, round } from './measure';

const GAMES = 2000;
const SIZES = { zip: [6, 7, 8, 12], numberlink: [7, 10, 12, 15], pearl: [7, 10, 15, 20] };

/** Each line is drawn, rubbed out and drawn again. */
const samples = Object.entries(SIZES).flatMap(([kind, sides]) =>
  sides.map((side) => {
    const options = { kind, rows: side, cols: side, difficulty: 'easy', seed: 'library' };
    const { puzzle, solution } = generate(options);
    const codes = [...codesOf(puzzle, { lines: edgesOfSolution(puzzle, solution), crosses: [] })];
    const entries = codes.flatMap((code) =>
      ['added', 'removed', 'added'].map((change) =>
        formatEntry({ action: 'move', tenths: 9, [change]: [code] }),
      ),
    );
    return { puzzle, options, log: entries.join('') };
  }),
);
const items = {};
for (let index = 0; index < GAMES; index++) {
  const { puzzle, options, log } = samples[index % samples.length];
  const id = crypto.randomUUID();
  const skills = { found: ['ways-out', 'loop', 'order', 'not-both'], missed: [] };
  items[gameKey(id)] = wrap(
    gameOf(id, puzzle, {
      options,
      skills,
      difficulty: 'easy',
      finishedIn: 60,
      playedAt: Date.now(),
    }),
  );
  items[chunkKey(id)] = wrap(log);
}

const extension = await startExtension();
await extension.store(items);
const bytes = await extension.inWorker(() => chrome.storage.local.getBytesInUse());
const panel = await openPanelTab(extension);
const [starts, openings] = [[], []];
for (let round = 0; round < 7; round++) {
  await goTo(panel, '/');
  await panel.reload();
  await titleIn(panel).waitFor();
  await panel.waitForTimeout(500);
  starts.push(
    await panel.evaluate(() => performance.getEntriesByName('first-contentful-paint')[0].startTime),
  );
  openings.push(
    await panel.getByRole('link', { name: 'Library' }).evaluate(async (button) => {
      const start = performance.now();
      button.click();
      await new Promise((resolve) => addEventListener('hashchange', resolve, { once: true }));
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      return performance.now() - start;
    }),
  );
  assert.equal(await panel.getByRole('status').textContent(), `${GAMES} games`);
}
const opening = round(quantile(openings, 0.5));
console.log(
  `${GAMES} games take ${round(bytes / 1e6)} MB. The panel first paints after ${round(quantile(starts, 0.5))} ms.`,
);
console.log(
  `From a press of Library to its paint is ${opening} ms, which ${against(opening < 200, '200 ms')}.`,
);

await generateIn(panel, 'pearl', 7, 'moves');
const times = await panel.evaluate(async () => {
  const cell = document.querySelectorAll('[role=gridcell]')[8];
  const times = [];
  for (let move = 0; move < 3200; move++) {
    const stored = new Promise((resolve) =>
      chrome.storage.local.onChanged.addListener(function once() {
        chrome.storage.local.onChanged.removeListener(once);
        resolve();
      }),
    );
    const start = performance.now();
    for (const key of ['x', 'ArrowRight'])
      cell.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
    await stored;
    times.push(performance.now() - start);
  }
  return times;
});
const [first, last] = [times.slice(0, 200), times.slice(-200)].map((some) =>
  round(quantile(some, 0.5)),
);
console.log(
  `From a key to storage, the first 200 moves take ${first} ms each, and those after the 3,000th take ${last} ms.`,
);
await extension.context.close();
