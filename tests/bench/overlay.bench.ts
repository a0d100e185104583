import { setTimeout } from 'node:timers/promises';
import { EXAMPLE } from '../../engine/kinds/zip/puzzle';
import { HOPELESS } from '../support/boards';
import { startExtension } from '../support/extension';
import { against, quantile, round } from './measure';

const STILL_MS = 20_000;
const SETTLE_MS = 8000;
const extension = await startExtension();

/** The share of a core that a still page's main thread uses, in per cent. */
async function busyShare(hasOverlay) {
  await extension.reset();
  const page = await extension.open({ markup: 'hashed', puzzle: EXAMPLE });
  if (hasOverlay) await extension.showOverlay(page);
  const session = await extension.context.newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const seconds = async () =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ThreadTime')
      .value;
  await setTimeout(SETTLE_MS);
  const before = await seconds();
  await setTimeout(STILL_MS);
  return round((((await seconds()) - before) / (STILL_MS / 1000)) * 100);
}

/** From the toolbar click to the daily's moves, alone or while another tab's board is searched. */
async function dailyMs(isBehindSearch) {
  await extension.reset();
  if (isBehindSearch)
    await extension.showOverlay(
      await extension.open({ markup: 'hashed', puzzle: HOPELESS }, 'https://example.test/'),
    );
  const page = await extension.open({ markup: 'hashed', puzzle: EXAMPLE });
  const start = performance.now();
  await extension.triggerAction(page);
  // This looks on every frame. A locator soon looks only twice a second.
  await page.waitForFunction(() =>
    document.querySelector('throughline-overlay')?.shadowRoot?.querySelector('.moves'),
  );
  return performance.now() - start;
}

const [bare, overlaid] = [await busyShare(false), await busyShare(true)];
console.table({ 'per cent of a core on a still page': { 'no overlay': bare, overlay: overlaid } });
console.log(`An open overlay ${against(overlaid - bare <= 0.3, '0.3% of a core')}.`);

const [alone, behind] = [[], []];
for (let again = 0; again < 5; again++) {
  alone.push(await dailyMs(false));
  behind.push(await dailyMs(true));
}
const [aloneMs, behindMs] = [alone, behind].map((times) => round(quantile(times, 0.5)));
console.table({
  'median ms to the daily’s path': {
    alone: aloneMs,
    'beside a long search': behindMs,
    ratio: round(behindMs / aloneMs),
  },
});
await extension.context.close();
