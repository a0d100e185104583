import { describe, expect, test } from 'vitest';
import { generate, solve } from '../../engine';
import { EXAMPLE } from '../../engine/doors/kinds';
import { answerTo } from '../support/answers';
import { ONE_PATH, seeded, solvableZip } from '../support/boards';
import { holdJob } from '../support/held-job';
import { openPanel } from '../support/panel';
import { button, movesIn, statusIn, useExtension } from '../support/suite';

const extension = useExtension();

const FAULTS = {
  'the service worker is stopped': async (job) => {
    await extension.stopServiceWorker();
    await job.release();
  },
  'the offscreen document is closed': () => extension.closeOffscreen(),
  'the worker is killed': (job) => job.killWorker(),
};

/** Brings the fault about once a worker has the held job in hand. */
async function interrupt(fault, job, startJobs) {
  await startJobs();
  await job.started();
  await FAULTS[fault](job);
}

describe.each(Object.keys(FAULTS))('%s', (fault) => {
  test('in the middle of a solve', async () => {
    await extension.closeOffscreen();
    const page = await extension.open({ markup: 'hashed', puzzle: ONE_PATH });
    const overlay = await extension.showOverlay(page);
    await overlay.locator('.badge').waitFor();
    const before = await extension.stored();
    const job = await holdJob(extension, 'solve');
    await interrupt(fault, job, () => page.evaluate((puzzle) => game.load(puzzle), EXAMPLE));
    await movesIn(overlay).toBe(answerTo(EXAMPLE).arrows);
    await button(overlay, 'Hint').click();
    await overlay.getByRole('note').waitFor();
    expect((await extension.stored()).settings).toEqual(before.settings);
  });

  test('in the middle of a booklet', async () => {
    await extension.closeOffscreen();
    const page = await extension.context.newPage();
    await page.goto(extension.urlOf('print.html'));
    await statusIn(page).toBe('12 of 12 puzzles made');
    const figures = () =>
      page.locator('figure').evaluateAll((all) => all.slice(0, 12).map((each) => each.innerHTML));
    const undisturbed = await figures();
    const job = await holdJob(extension, 'generate', { after: 5 });
    await interrupt(fault, job, () => page.reload());
    await statusIn(page).toBe('12 of 12 puzzles made');
    expect(await figures()).toEqual(undisturbed);
  });
});

test('fifty requests at once, from tabs, the popup and the panel, each get their own answer', async () => {
  const panel = await openPanel(extension);
  const tabs = [];
  for (const name of 'abc') {
    const page = await extension.open(
      { markup: 'hashed', puzzle: ONE_PATH },
      `https://example.test/${name}`,
    );
    await extension.showOverlay(page);
    tabs.push(page);
  }
  const popup = await extension.openPopup(tabs.at(-1));
  await extension.closeOffscreen();

  const below = seeded(50);
  const jobs = Array.from({ length: 50 }, (_, index) =>
    index % 4 === 0
      ? { name: 'generate', input: { kind: 'pearl', rows: 6, cols: 6, seed: `job ${index}` } }
      : { name: 'solve', input: { puzzle: solvableZip(below, { rows: 5, cols: 5 }, 6, 4) } },
  );
  const messages = jobs.map((job, index) => ({
    to: 'background',
    request: { type: 'run', id: `job ${index}`, ...job },
  }));
  const sendAll = (batch) =>
    Promise.all(batch.map((message) => chrome.runtime.sendMessage(message)));
  const fromTab = (page, batch) =>
    extension.inWorker(
      async ([url, batch]) => {
        const [{ id: tabId }] = await chrome.tabs
          .query({})
          .then((all) => all.filter((tab) => tab.url === url));
        const func = (batch) =>
          Promise.all(batch.map((message) => chrome.runtime.sendMessage(message)));
        return (await chrome.scripting.executeScript({ target: { tabId }, func, args: [batch] }))[0]
          .result;
      },
      [page.url(), batch],
    );
  const senders = [
    ...tabs.map((page) => (batch) => fromTab(page, batch)),
    ...[popup, panel].map((view) => (batch) => view.evaluate(sendAll, batch)),
  ];
  const replies = await Promise.all(
    senders.map((send, index) => send(messages.slice(index * 10, index * 10 + 10))),
  );
  expect(replies.flat()).toEqual(
    jobs.map(({ name, input }) => ({
      value: name === 'solve' ? solve(input.puzzle) : generate(input),
    })),
  );
});

test('malformed messages are refused by name or ignored, and the next one is served', async () => {
  const popup = await extension.openPopup(
    await extension.open('<p>Any page', 'https://example.test/'),
  );
  const before = await extension.stored();
  const replyTo = (message) =>
    popup.evaluate((message) => chrome.runtime.sendMessage(message), message);
  const run = (name, input) =>
    replyTo({ to: 'background', request: { type: 'run', id: 'x', name, input } });
  for (const message of [null, 7, 'solve', [], { to: 'nobody', request: {} }])
    expect(await replyTo(message)).toBeUndefined();
  for (const request of [null, {}, { type: 'run' }, { type: 'cancel', id: 7 }, { type: 'erase' }]) {
    expect((await replyTo({ to: 'background', request })).error).toMatch(/^Malformed message/);
  }
  expect((await run('constructor', {})).error).toBe('There is no job called “constructor”.');
  expect((await run('solve', { puzzle: { ...ONE_PATH, rows: 1e9 } })).value.status).toBe('invalid');
  for (const name of ['image', 'hint'])
    expect(await run(name, {})).toEqual({ error: expect.any(String) });
  await button(popup, 'Example').click();
  await movesIn(popup).toBe(answerTo(EXAMPLE).arrows);
  expect(await extension.stored()).toMatchObject(before);
});

test('the offscreen document is made on demand and closed when idle', async () => {
  const offscreens = () =>
    extension.inWorker(
      async () =>
        (await chrome.runtime.getContexts({ contextTypes: ['OFFSCREEN_DOCUMENT'] })).length,
    );
  const popup = await extension.openPopup(
    await extension.open('<p>No board here', 'https://example.test/'),
  );
  await button(popup, 'Example').click();
  await statusIn(popup).toBe('Exactly one path');
  expect(await offscreens()).toBe(1);
  await expect.poll(offscreens, { timeout: 45_000, interval: 500 }).toBe(0);
  await popup.getByLabel('Rows').fill('8');
  await statusIn(popup).toMatch(/^(No path|More than one)/);
});
