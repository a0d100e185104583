import { formatCode, generate } from '../../engine';
import { centresIn } from '../support/panel';
import { serveSite, startPhone, touch } from '../support/web';
import { against, quantile, round } from './measure';

const { puzzle, solution } = generate({ kind: 'zip', rows: 10, cols: 10, seed: 'web' });
const site = await serveSite();
const runs = [];
for (let run = 0; run < 5; run++) {
  const { context } = await startPhone();
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.addInitScript(() =>
    new MutationObserver((_, observer) => {
      if (!document.querySelector('[role=grid]')) return;
      observer.disconnect();
      const fetched = ['navigation', 'resource'].flatMap((type) =>
        performance.getEntriesByType(type),
      );
      const bytes = fetched.reduce((total, { encodedBodySize }) => total + encodedBodySize, 0);
      requestAnimationFrame(() =>
        setTimeout(() => (window.start = { ms: performance.now(), bytes })),
      );
    }).observe(document, { childList: true, subtree: true }),
  );
  await page.goto(`${site.url}#/play/${formatCode(puzzle)}`);
  const start = await (await page.waitForFunction(() => window.start)).jsonValue();
  await page.getByText('Drag from the 1').waitFor();
  await page.waitForFunction(() => navigator.serviceWorker.controller);

  const points = solution[0].slice(0, -1).map(await centresIn(page, puzzle));
  await page.evaluate(() => {
    window.frameTimes = [];
    const note = (time) => [window.frameTimes.push(time), requestAnimationFrame(note)];
    requestAnimationFrame(note);
  });
  await touch(
    page,
    points.map((point) => [point]),
    { lifts: false },
  );
  const times = await page.evaluate(() => window.frameTimes);
  runs.push({ ...start, fps: (1000 * (times.length - 1)) / (times.at(-1) - times[0]) });
  await context.close();
}
site.stop();

const median = (key) =>
  round(
    quantile(
      runs.map((each) => each[key]),
      0.5,
    ),
  );
console.log(
  'A first visit by a link to a 10x10 Zip, as a phone with its CPU slowed four times. Medians of five.',
);
console.log(
  `Before it can be played, ${median('bytes') / 1000} kB come, which ${against(median('bytes') < 2e5, '200 kB')}.`,
);
console.log(`That takes ${median('ms')} ms, which ${against(median('ms') < 1500, '1,500 ms')}.`);
console.log(
  `A drag of a cell a frame runs at ${median('fps')} frames a second, which ${against(median('fps') >= 59, '60')}.`,
);
