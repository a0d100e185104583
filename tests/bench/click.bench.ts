import { resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { EXAMPLE } from '../../engine/kinds/zip/puzzle';
import { startExtension, until } from '../support/extension';
import { against, quantile, round, spread } from './measure';

const [LAUNCHES, TURNS] = [9, 3];
/** Lets a new page, or a closed one, finish its own work before the clock starts. */
const SETTLE_MS = 500;

/** From the toolbar click until the page has painted a frame with the mark in it, by its own clock. */
async function clickToMark(extension, id, prepare) {
  const page = await extension.open({ markup: 'hashed', puzzle: EXAMPLE });
  await page.evaluate(() => {
    const isDrawn = () =>
      document.querySelector('floor-mark') ??
      document.querySelector('throughline-overlay')?.shadowRoot.querySelector('.next .route[d^=M]');
    window.drawnAt = new Promise(function look(resolve) {
      const note = () => resolve(Date.now());
      // A task posted during a frame runs once that frame is painted.
      requestAnimationFrame(() =>
        isDrawn() ? scheduler.postTask(note, { priority: 'user-blocking' }) : look(resolve),
      );
    });
  });
  const { targetInfos } = await extension.session.send('Target.getTargets', {
    filter: [{ type: 'tab' }],
  });
  const { targetId } = targetInfos.find(({ url }) => url === page.url());
  await prepare?.(extension);
  await setTimeout(SETTLE_MS);
  const clickedAt = Date.now();
  await extension.session.send('Extensions.triggerAction', { id, targetId });
  const ms = (await page.evaluate(() => window.drawnAt)) - clickedAt;
  if (id === extension.id) await letJobsEnd(extension, page);
  await extension.reset();
  return ms;
}

/** To close a view in the middle of a job would end the worker that the next click is to find. */
async function letJobsEnd(extension, page) {
  const popup = await until(() => extension.viewAt('popup.html'), 'the popup');
  for (const view of [page, popup]) await view.locator('.badge').waitFor();
}

function requireWorker(extension) {
  if (!extension.viewAt('offscreen.html')?.workers().length)
    throw new Error('No worker is running, so this click would not be a warm one.');
}

/** What half a minute without a request does. */
async function putToSleep(extension) {
  await extension.closeOffscreen();
  await extension.sendServiceWorkerToSleep();
}

const times = { floor: [], cold: [], warm: [], asleep: [] };
for (let launch = 0; launch < LAUNCHES; launch++) {
  const extension = await startExtension();
  const floor = await extension.session.send('Extensions.loadUnpacked', {
    path: resolve('tests/bench/floor'),
  });
  await extension.reset();
  // The browser's own first popup is slow, whoever's it is.
  await clickToMark(extension, floor.id);
  times.cold.push(await clickToMark(extension, extension.id));
  for (let again = 0; again < TURNS; again++) {
    times.floor.push(await clickToMark(extension, floor.id));
    times.warm.push(await clickToMark(extension, extension.id, requireWorker));
    times.asleep.push(await clickToMark(extension, extension.id, putToSleep));
  }
  await extension.context.close();
}

const ratio = (name) => round(quantile(times[name], 0.5) / quantile(times.floor, 0.5));
const row = (name) => ({ ...spread(times[name]), 'times the floor': ratio(name) });
console.table({
  'floor (a popup that injects one element)': row('floor'),
  'warm (worker running)': row('warm'),
  'cold (no worker yet)': row('cold'),
  'asleep (no background either)': row('asleep'),
});
for (const name of ['warm', 'cold', 'asleep'])
  console.log(`When ${name}, it ${against(ratio(name) <= 2, 'twice the floor')}.`);
